package product

import (
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const (
	maxNameLength        = 200
	maxSKULength         = 64
	maxReasonLength      = 200
	maxCategoryLength    = 100
	maxDescriptionLength = 10_000
	maxPurchaseLimit     = 1_000_000
	maxStock             = 1_000_000_000
)

// Product is something that a store sells.
type Product struct {
	ID        string              `json:"productId"`
	StoreID   string              `json:"storeId"`
	SKU       *string             `json:"sku"`
	Name      string              `json:"name"`
	Price     int64               `json:"price"`
	Stock     int64               `json:"stock" doc:"Units that no order holds."`
	Status    event.ProductStatus `json:"status" enum:"SELLING,DISCONTINUED,DRAFT"`
	Hidden    bool                `json:"hidden" doc:"Its store is deleted."`
	Version   int64               `json:"version"`
	CreatedAt time.Time           `json:"createdAt"`
	UpdatedAt time.Time           `json:"updatedAt"`

	Description    string    `json:"description" doc:"Plain text, with lines."`
	Category       *string   `json:"category"`
	Group          *string   `json:"group" doc:"A store's products that share it are one item to a buyer."`
	Options        Variant   `json:"options" doc:"What sets it apart within its group, in the seller's order."`
	MaxPerCustomer *int64    `json:"maxPerCustomer"`
	Pictures       []Picture `json:"pictures" nullable:"false" doc:"The main one first."`
	Suspended      bool      `json:"suspended" doc:"An admin has stopped its sale."`
	StoreSuspended bool      `json:"storeSuspended" doc:"An admin has stopped its store's sales."`

	ownerID   string
	movements int64
}

func (p Product) asEvent() event.Product {
	return event.Product{
		ProductID: p.ID, StoreID: p.StoreID, Name: p.Name, Price: p.Price, Status: p.Status, Version: p.Version,
		SKU: valueOf(p.SKU),
	}
}

// isPublic reports whether anybody may look at it.
func (p Product) isPublic() bool {
	return !p.Hidden && !p.Suspended && !p.StoreSuspended && p.Status != event.Drafted
}

// IsOnSale reports whether it can be ordered, given stock.
func (p Product) IsOnSale() bool { return p.isPublic() && p.Status == event.Selling }

// searchText has a line for each thing that is searched, so that no word matches across two.
func (p Product) searchText() string {
	lines := []string{p.Name, valueOf(p.SKU), valueOf(p.Category), valueOf(p.Group)}
	for _, option := range p.Options {
		lines = append(lines, option.Name+option.Value)
	}
	return squeeze(strings.TrimRight(strings.Join(lines, "\n"), "\n"))
}

// valueOf returns the zero value in place of nil.
func valueOf[T any](optional *T) (value T) {
	if optional != nil {
		value = *optional
	}
	return value
}

func errNoProduct() error {
	return apperr.New(apperr.NotFound, "PRODUCT_NOT_FOUND", "there is no such product")
}

func errStoreDeleted() error {
	return apperr.New(apperr.Conflict, "STORE_DELETED", "the store is deleted; an admin can restore it")
}

func checkAccess(user token.User, ownerID string) error {
	if !user.Manages(ownerID) {
		return apperr.New(apperr.Forbidden, "FORBIDDEN", "only the store's owner may do this")
	}
	return nil
}

func (p Product) checkChangeBy(user token.User) error {
	err := checkAccess(user, p.ownerID)
	if err == nil && p.Hidden {
		err = errStoreDeleted()
	}
	return err
}

// MovementKind says what moved stock.
type MovementKind string

// The kinds of movement.
const (
	Opening    MovementKind = "OPENING"
	Adjustment MovementKind = "ADJUSTMENT"
	Reserve    MovementKind = "RESERVE"
	Release    MovementKind = "RELEASE"
	Return     MovementKind = "RETURN"
)

// Movement is one row of a product's ledger. The product's stock is the sum of the deltas.
type Movement struct {
	ProductID  string       `json:"productId"`
	Sequence   int64        `json:"sequence"`
	Kind       MovementKind `json:"kind" enum:"OPENING,ADJUSTMENT,RESERVE,RELEASE,RETURN"`
	Delta      int64        `json:"delta"`
	StockAfter int64        `json:"stockAfter"`
	OrderID    *string      `json:"orderId"`
	UserID     *string      `json:"userId" doc:"Who set or adjusted the stock."`
	Reason     *string      `json:"reason"`
	CreatedAt  time.Time    `json:"createdAt"`
}

// move is the only way in which stock changes. It returns m as a row of the ledger.
func (p *Product) move(m Movement, now time.Time) Movement {
	p.Stock, p.movements, p.UpdatedAt = p.Stock+m.Delta, p.movements+1, now
	m.ProductID, m.Sequence, m.StockAfter, m.CreatedAt = p.ID, p.movements, p.Stock, now
	return m
}

func (p Product) checkAdjustment(delta int64) error {
	switch {
	case delta < -p.Stock:
		return apperr.New(apperr.Conflict, "INSUFFICIENT_STOCK",
			"only %d units are in stock, so %d cannot be taken", p.Stock, -delta)
	case delta > 0 && delta > maxStock-p.Stock:
		return apperr.InvalidField("delta", "STOCK_OVER_LIMIT", "would take the stock over the limit of 1,000,000,000")
	}
	return nil
}
