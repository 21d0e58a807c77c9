package product

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const exportIDLength = 12

// ExportedProduct is a row of an export. A new column goes last.
type ExportedProduct struct {
	ID        string              `json:"productId"`
	StoreID   string              `json:"storeId"`
	SKU       *string             `json:"sku"`
	Name      string              `json:"name"`
	Price     int64               `json:"price"`
	Stock     int64               `json:"stock"`
	Status    event.ProductStatus `json:"status"`
	Hidden    bool                `json:"hidden"`
	Version   int64               `json:"version"`
	CreatedAt time.Time           `json:"createdAt"`
	UpdatedAt time.Time           `json:"updatedAt"`
	// Ref lets an import tell what was edited in the row. JSON Lines have none, as they are not imported.
	Ref string `json:"exportRef,omitempty"`

	Description    string            `json:"description"`
	Category       *string           `json:"category"`
	Group          *string           `json:"group"`
	Options        cellOr[Variant]   `json:"options"`
	MaxPerCustomer *int64            `json:"maxPerCustomer"`
	Pictures       cellOr[[]Picture] `json:"pictures"`
	Suspended      bool              `json:"suspended"`
	StoreSuspended bool              `json:"storeSuspended"`
}

// cellOr is a value that JSON Lines show as the API does, and a sheet as text that a person can edit.
type cellOr[T any] struct {
	value T
	cell  *string
}

func (c cellOr[T]) MarshalJSON() ([]byte, error) {
	if c.cell != nil {
		return json.Marshal(*c.cell)
	}
	return json.Marshal(c.value)
}

func (c *cellOr[T]) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &c.value) }

func (s *Service) picturesCell(shown []Picture) string {
	urls := make([]string, len(shown))
	for i, p := range shown {
		urls[i] = strings.TrimRight(s.options.PublicURL, "/") + p.Large.URL
	}
	return strings.Join(urls, " ")
}

// WalkExport is WalkProducts for a file that may be edited and imported again.
func (s *Service) WalkExport(ctx context.Context, f Filter, format sheet.Format, visit func([]ExportedProduct) error) error {
	exportID := rand.Text()[:exportIDLength]
	return s.WalkProducts(ctx, f, func(some []Product) error {
		rows := make([]ExportedProduct, len(some))
		for i, p := range some {
			rows[i] = ExportedProduct{
				ID: p.ID, StoreID: p.StoreID, SKU: p.SKU, Name: p.Name, Price: p.Price, Stock: p.Stock, Status: p.Status,
				Hidden: p.Hidden, Version: p.Version, CreatedAt: p.CreatedAt, UpdatedAt: p.UpdatedAt,
				Description: p.Description, Category: p.Category, Group: p.Group, MaxPerCustomer: p.MaxPerCustomer,
				Options: cellOr[Variant]{value: p.Options}, Pictures: cellOr[[]Picture]{value: p.Pictures},
				Suspended: p.Suspended, StoreSuspended: p.StoreSuspended,
			}
			if format != sheet.JSONL {
				urls := s.picturesCell(p.Pictures)
				rows[i].Ref = refOf(exportID, p, urls).String()
				rows[i].Options.cell, rows[i].Pictures.cell = new(p.Options.cell()), &urls
			}
		}
		return visit(rows)
	})
}
