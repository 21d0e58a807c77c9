package order

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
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

// placeIfAdmitted answers a request to place an order, unless admission control refuses it.
func (s *Service) placeIfAdmitted(ctx context.Context, api *web.API, in *placeRequest) (placed WholeOrder, err error) {
	p, err := in.Body.checked()
	if err != nil {
		return placed, err
	}
	err = s.admit(ctx, func() error { return s.syncStore(ctx, p.storeID) }, func() (err error) {
		placed, err = web.Idempotently(ctx, api, in.Idempotent, func(ctx context.Context, tx *db.Tx) (WholeOrder, error) {
			o, err := s.place(ctx, tx, web.UserOf(ctx).ID, p)
			return s.baseView(o, ""), err
		})
		return err
	})
	// Only now, so that the answer which is stored for repeats holds no address.
	placed.Shipping, placed.Refunds, placed.Returns = p.address, []Refund{}, []Return{}
	return placed, err
}

// place takes an order without asking Product, so it works while Product is down.
func (s *Service) place(ctx context.Context, tx *db.Tx, userID string, p purchase) (Order, error) {
	o := Order{ID: event.NewID(), UserID: userID, StoreID: p.storeID, CreatedAt: tx.Now(), asked: p.items}
	o.become(Created, asCustomer, tx.Now())
	store, err := passGate(ctx, tx, p.storeID)
	if err != nil {
		return o, err
	}
	o.storeOwnerID = store.ownerID
	o.placement = placement{Terms: store.terms, StoreName: store.name, ExpectedTotal: p.expectedTotal}
	if p.address != nil {
		o.placement.HasAddress, o.placement.Remote = true, event.IsRemote(p.address.Postcode)
		err = insertAddress(ctx, tx, o.ID, *p.address)
	} else if store.terms.Shipping != nil {
		err = apperr.InvalidField("shipping", "ADDRESS_REQUIRED", "is required, because this store sends its goods")
	}
	if err := cmp.Or(err, s.checkCustomer(ctx, tx, userID)); err != nil {
		return o, err
	}
	if err := insertOrder(ctx, tx, o); err != nil {
		return o, err
	}
	return o, event.Publish(ctx, s.bus, tx, event.OrderCreated,
		event.NewOrder{Order: o.ref(), StoreID: p.storeID, Items: p.items})
}

// checkCustomer refuses a customer who is leaving, and keeps one from holding all the stock.
func (s *Service) checkCustomer(ctx context.Context, tx *db.Tx, userID string) error {
	if err := lockCustomer(ctx, tx, userID); err != nil {
		return err
	}
	type customer struct {
		closed bool
		unpaid int
	}
	c, err := db.One(ctx, tx, func(c *customer) []any { return []any{&c.closed, &c.unpaid} }, `SELECT closed,
		(SELECT COUNT(*) FROM (SELECT 1 AS one FROM orders WHERE user_id = ? AND unpaid = TRUE LIMIT ?) counted)
		FROM order_customers WHERE id = ?`, userID, s.options.MaxUnpaid, userID)
	switch {
	case c.closed:
		return apperr.New(apperr.Forbidden, "ACCOUNT_CLOSED", "this account is being deleted, and can place no order")
	case s.options.MaxUnpaid > 0 && c.unpaid >= s.options.MaxUnpaid:
		return apperr.New(apperr.TooMany, "TOO_MANY_UNPAID_ORDERS",
			"you have %d unpaid orders, the limit of shop.max_unpaid_orders; pay or cancel one", c.unpaid).
			WithRetryAfter(time.Minute)
	}
	return err
}
