package order

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Basket is what a customer orders. It has no prices: those come from Product.
type Basket struct {
	StoreID string       `json:"storeId"`
	Items   []BasketItem `json:"items" nullable:"false" minItems:"1" maxItems:"100"`
}

// BasketItem is one line of a basket.
type BasketItem struct {
	ProductID string `json:"productId"`
	Qty       int64  `json:"qty,omitempty" minimum:"1" maximum:"10000"`
	Quantity  int64  `json:"quantity,omitempty" minimum:"1" maximum:"10000" doc:"Another name for qty."`
}

// checked validates and normalises the basket. The schema has already checked the bounds.
func (b Basket) checked() (storeID string, items []event.Item, err error) {
	if storeID, err = web.UUIDField("storeId", b.StoreID); err != nil {
		return "", nil, err
	}
	for i, given := range b.Items {
		field := fmt.Sprintf("items[%d].", i)
		item := event.Item{Qty: cmp.Or(given.Qty, given.Quantity)}
		if item.ProductID, err = web.UUIDField(field+"productId", given.ProductID); err != nil {
			return "", nil, err
		}
		switch {
		case item.Qty == 0:
			return "", nil, apperr.InvalidField(field+"qty", "REQUIRED", "is required")
		case given.Quantity != 0 && given.Quantity != item.Qty:
			return "", nil, apperr.InvalidField(field+"quantity", "TWO_QUANTITIES", "differs from qty; send one of them")
		}
		items = append(items, item)
	}
	return storeID, event.Merge(items), nil
}

// placeIfAdmitted answers a request to place an order, unless admission control refuses it.
func (s *Service) placeIfAdmitted(ctx context.Context, api *web.API, in *placeRequest) (placed WholeOrder, err error) {
	storeID, items, err := in.Body.checked()
	if err != nil {
		return placed, err
	}
	err = s.admit(ctx, func() error { return s.syncStore(ctx, storeID) }, func() (err error) {
		placed, err = web.Idempotently(ctx, api, in.Idempotent, func(ctx context.Context, tx *db.Tx) (WholeOrder, error) {
			o, err := s.place(ctx, tx, web.UserOf(ctx).ID, storeID, items)
			return s.baseView(o, ""), err
		})
		return err
	})
	return placed, err
}

// place takes an order without asking Product, so it works while Product is down.
func (s *Service) place(ctx context.Context, tx *db.Tx, userID, storeID string, items []event.Item) (o Order, err error) {
	o = Order{ID: event.NewID(), UserID: userID, StoreID: storeID, CreatedAt: tx.Now(), asked: items}
	o.become(Created, "customer", tx.Now())
	if o.storeOwnerID, err = passGate(ctx, tx, storeID); err != nil {
		return o, err
	}
	if err := s.checkUnpaid(ctx, tx, userID); err != nil {
		return o, err
	}
	if err := insertOrder(ctx, tx, o); err != nil {
		return o, err
	}
	return o, event.Publish(ctx, s.bus, tx, event.OrderCreated,
		event.NewOrder{Order: o.ref(), StoreID: storeID, Items: items})
}

// checkUnpaid keeps one customer from holding all the stock.
func (s *Service) checkUnpaid(ctx context.Context, tx *db.Tx, userID string) error {
	if s.options.MaxUnpaid == 0 {
		return nil
	}
	err := tx.UpsertRows(ctx, "order_customers (id, last_order_at)", [][]any{{userID, tx.Now()}},
		db.Upsert{Key: "id", Set: "last_order_at = excluded.last_order_at"})
	if err != nil {
		return err
	}
	unpaid, err := db.Value[int](ctx, tx, "SELECT COUNT(*) FROM orders WHERE user_id = ? AND unpaid = TRUE", userID)
	if err == nil && unpaid >= s.options.MaxUnpaid {
		err = apperr.New(apperr.TooMany, "TOO_MANY_UNPAID_ORDERS",
			"you have %d unpaid orders, the limit of shop.max_unpaid_orders; pay or cancel one", unpaid).
			WithRetryAfter(time.Minute)
	}
	return err
}
