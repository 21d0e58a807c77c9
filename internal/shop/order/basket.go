package order

import (
	"cmp"
	"fmt"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/contact"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Basket is what a customer orders. It has no prices: those come from Product.
type Basket struct {
	StoreID string       `json:"storeId"`
	Items   []BasketItem `json:"items" nullable:"false" minItems:"1" maxItems:"100"`

	Shipping      *contact.Address `json:"shipping,omitempty" doc:"Required by a store that has shipping terms."`
	ExpectedTotal *int64           `json:"expectedTotal,omitempty" minimum:"0" doc:"The total that the buyer was shown, with shipping. If the order costs anything else, it is cancelled as PRICE_CHANGED."`
}

// BasketItem is one line of a basket.
type BasketItem struct {
	ProductID string `json:"productId"`
	Qty       int64  `json:"qty,omitempty" minimum:"1" maximum:"10000"`
	Quantity  int64  `json:"quantity,omitempty" minimum:"1" maximum:"10000" doc:"Another name for qty."`
}

// purchase is a basket that has been checked.
type purchase struct {
	storeID       string
	items         []event.Item
	address       *contact.Address
	expectedTotal *int64
}

// checked validates and normalises the basket. The schema has already checked the bounds.
func (b Basket) checked() (p purchase, err error) {
	if p.storeID, err = web.UUIDField("storeId", b.StoreID); err != nil {
		return p, err
	}
	if p.items, err = checkItems(b.Items); err != nil {
		return p, err
	}
	if p.expectedTotal = b.ExpectedTotal; b.Shipping != nil {
		p.address = new(contact.Address)
		*p.address, err = b.Shipping.Checked("shipping.")
	}
	return p, err
}

// checkItems returns one item for each product.
func checkItems(lines []BasketItem) (items []event.Item, err error) {
	for i, given := range lines {
		field := fmt.Sprintf("items[%d].", i)
		item := event.Item{Qty: cmp.Or(given.Qty, given.Quantity)}
		if item.ProductID, err = web.UUIDField(field+"productId", given.ProductID); err != nil {
			return nil, err
		}
		switch {
		case item.Qty < 1:
			return nil, apperr.InvalidField(field+"qty", "REQUIRED", "is required")
		case given.Quantity != 0 && given.Quantity != item.Qty:
			return nil, apperr.InvalidField(field+"quantity", "TWO_QUANTITIES", "differs from qty; send one of them")
		}
		items = append(items, item)
	}
	return event.Merge(items), nil
}
