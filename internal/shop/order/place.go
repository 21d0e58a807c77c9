package order

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// placeIfAdmitted answers a request to place an order, unless admission control refuses it.
func (s *Service) placeIfAdmitted(ctx context.Context, in *placeRequest) (placed WholeOrder, err error) {
	checked, err := in.Body.checked()
	if err != nil {
		return placed, err
	}
	p := &placing{purchase: checked, userID: web.UserOf(ctx).ID}
	err = s.admit(ctx, func() error { return s.syncStore(ctx, p.storeID) }, func() (err error) {
		placed, err = idempotency.Do(ctx, s.placing.For(p.userID, p), in.Keys(ctx),
			func(ctx context.Context, tx *db.Tx) (WholeOrder, error) {
				o, err := s.place(ctx, tx, p)
				return s.baseView(o, ""), err
			})
		return err
	})
	// Only now, so that the answer which is stored for repeats holds no address.
	placed.Shipping, placed.Refunds, placed.Returns = p.address, []Refund{}, []Return{}
	return placed, err
}

// placing is an order about to be stored.
type placing struct {
	purchase
	userID string

	// lockToPlace fills these. store is nil if the gate could not be had.
	store    *gate
	customer customer
}

type customer struct {
	id     string
	closed bool
	unpaid int
}

// lockToPlace holds the orders' gates as they are, and locks their customers, until tx ends.
func (s *Service) lockToPlace(ctx context.Context, tx *db.Tx, all []*placing) error {
	var storeIDs, userIDs db.List[string]
	for _, p := range all {
		storeIDs, userIDs = append(storeIDs, p.storeID), append(userIDs, p.userID)
	}
	stores, err := gates.All(ctx, tx, "WHERE id IN (?) FOR SHARE"+db.SkipLockedIfShared(all), storeIDs)
	if err != nil {
		return err
	}
	if err := lockCustomers(ctx, tx, userIDs...); err != nil {
		return err
	}
	// The count stops at the limit. Without a limit, it is not made.
	customers, err := db.All(ctx, tx, func(c *customer) []any { return []any{&c.id, &c.closed, &c.unpaid} },
		`SELECT c.id, c.closed,
		(SELECT COUNT(*) FROM (SELECT 1 AS one FROM orders WHERE user_id = c.id AND unpaid = TRUE LIMIT ?) counted)
		FROM order_customers c WHERE c.id IN (?)`, s.options.MaxUnpaid, userIDs)
	if err != nil {
		return err
	}
	storeOf := db.ByKey(stores, func(g gate) string { return g.id })
	customerOf := db.ByKey(customers, func(c customer) string { return c.id })
	for _, p := range all {
		p.store, p.customer = storeOf[p.storeID], *customerOf[p.userID]
	}
	return nil
}

// place takes an order without asking Product, so it works while Product is down.
func (s *Service) place(ctx context.Context, tx *db.Tx, p *placing) (Order, error) {
	o := Order{ID: event.NewID(), UserID: p.userID, StoreID: p.storeID, CreatedAt: tx.Now(), asked: p.items}
	o.become(Created, asCustomer, tx.Now())
	if err := p.check(s.options.MaxUnpaid); err != nil {
		return o, err
	}
	o.storeOwnerID = p.store.ownerID
	o.placement = placement{Terms: p.store.terms, StoreName: p.store.name, ExpectedTotal: p.expectedTotal}
	if p.address != nil {
		o.placement.HasAddress, o.placement.Remote = true, event.IsRemote(p.address.Postcode)
		queueAddress(tx, o.ID, *p.address)
	}
	queueOrder(tx, o)
	return o, event.Publish(ctx, s.bus, tx, event.OrderCreated,
		event.NewOrder{Order: o.ref(), StoreID: p.storeID, Items: p.items})
}

// check refuses what the store does not take and a customer who is leaving, and keeps one from holding all the stock.
func (p *placing) check(maxUnpaid int) error {
	if p.store == nil {
		return errNoStore()
	}
	switch err := p.store.checkOpen(); {
	case err != nil:
		return err
	case p.address == nil && p.store.terms.Shipping != nil:
		return apperr.InvalidField("shipping", "ADDRESS_REQUIRED", "is required, because this store sends its goods")
	case p.customer.closed:
		return apperr.New(apperr.Forbidden, "ACCOUNT_CLOSED", "this account is being deleted, and can place no order")
	case maxUnpaid > 0 && p.customer.unpaid >= maxUnpaid:
		return apperr.New(apperr.TooMany, "TOO_MANY_UNPAID_ORDERS",
			"you have %d unpaid orders, the limit of shop.max_unpaid_orders; pay or cancel one", p.customer.unpaid).
			WithRetryAfter(time.Minute)
	}
	return nil
}
