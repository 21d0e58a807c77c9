package product

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const exportIDLength = 12

// ExportedProduct is a row of an export.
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
			}
			if format != sheet.JSONL {
				rows[i].Ref = exportRef{exportedRow{exportID, p.ID}, p.Stock, p.Price, nameDigest(p.Name), p.Status}.String()
			}
		}
		return visit(rows)
	})
}

// exportedRow identifies one row of one export.
type exportedRow struct{ exportID, productID string }

// exportRef is an exported row and the values that it showed. It is one cell of text, so that a
// spreadsheet neither converts it nor sorts its parts apart.
type exportRef struct {
	exportedRow
	stock, price int64
	name         uint32
	status       event.ProductStatus
}

// nameDigest only has to tell an edited name from the exported one.
func nameDigest(name string) uint32 { return crc32.ChecksumIEEE([]byte(name)) }

var exportRefForm = regexp.MustCompile(`^([0-9]{1,18})/([0-9]{1,18})/([0-9a-f]{8})([SD])/([A-Z2-7]{12})/([0-9a-f-]{36})$`)

func (r exportRef) String() string {
	return fmt.Sprintf("%d/%d/%08x%.1s/%s/%s", r.stock, r.price, r.name, r.status, r.exportID, r.productID)
}

func parseExportRef(text string) (_ exportRef, ok bool) {
	parts := exportRefForm.FindStringSubmatch(text)
	if parts == nil {
		return exportRef{}, false
	}
	stock, badStock := strconv.ParseInt(parts[1], 10, 64)
	price, badPrice := strconv.ParseInt(parts[2], 10, 64)
	name, badName := strconv.ParseUint(parts[3], 16, 32)
	status := map[string]event.ProductStatus{"S": event.Selling, "D": event.Discontinued}[parts[4]]
	ref := exportRef{exportedRow{parts[5], parts[6]}, stock, price, uint32(name), status}
	return ref, errors.Join(badStock, badPrice, badName) == nil
}
