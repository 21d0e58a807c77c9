package order

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Filter selects orders; a zero field matches all.
type Filter struct {
	StoreID       string           `query:"storeId"`
	UserID        string           `query:"userId"`
	Status        Status           `query:"status" enum:"ORDER_CREATED,ORDER_CONFIRMED,PAYMENT_WAIT,PAYMENT_COMPLETED,ORDER_CANCELLED"`
	RefundPending bool             `query:"refundPending" doc:"Only those whose customer awaits a refund."`
	Words         string           `query:"q" maxLength:"200" doc:"The id of the order or its customer; part of the order's id; words of a product's name or sku, or of the recipient's name; the phone number or its last four digits; the tracking number; or the day it was placed."`
	Fulfilment    event.Fulfilment `query:"fulfilment" enum:"UNSHIPPED,SHIPPED,DELIVERED,CLOSED"`
	OldestFirst   bool             `query:"oldestFirst" doc:"Lists those that have waited longest first, as an export always does."`
	// Period selects by the day on which they were placed.
	web.Period
	// Since selects those that changed then or later.
	Since time.Time
	// Customers are those whom User has found for Words. Their orders match too.
	Customers []string
}

func (s *Service) sqlFilter(ctx context.Context, f Filter) (db.Filter, error) {
	storeID, badStore := web.OptionalUUIDField("storeId", f.StoreID)
	userID, badUser := web.OptionalUUIDField("userId", f.UserID)
	if err := cmp.Or(badStore, badUser); err != nil {
		return db.Filter{}, err
	}
	filter := db.Filter{}.AndIf(userID != "", "user_id = ?", userID).AndIf(!f.Since.IsZero(), "updated_at >= ?", f.Since).
		AndIf(f.Status != "", "status = ?", f.Status).AndIf(f.RefundPending, "refund_pending = TRUE").
		AndIf(f.Status != "" && Order{Status: f.Status}.Unpaid(), "unpaid = TRUE") // to use its index

	filter = filter.AndIf(f.Fulfilment != "", "fulfilment = ?", f.Fulfilment).
		AndIf(Order{fulfilment: f.Fulfilment}.fulfilling(), "fulfilling = TRUE") // likewise
	filter, err := f.Narrow(filter, "created_at", s.db.Now(), s.options.Zone)
	if err != nil {
		return filter, err
	}
	if words := text.Name(f.Words); words != "" {
		if filter, err = s.andFoundBy(ctx, filter, words, f.Customers); err != nil {
			return filter, err
		}
	}
	if storeID == "" {
		return filter, nil
	}
	store, err := gates.One(ctx, s.db, "WHERE id = ?", storeID)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return filter, err
	}
	return filter.And("store_owner_id = ? AND store_id = ?", store.ownerID, storeID), nil // to use the owner's index
}

func visibleTo(viewer token.User, filter db.Filter) db.Filter {
	return filter.AndIf(!viewer.IsAdmin(), "user_id = ? OR store_owner_id = ?", viewer.ID, viewer.OwnerID())
}

// ListOrders returns a page of the orders that viewer may see, by default newest first.
func (s *Service) ListOrders(ctx context.Context, viewer token.User, f Filter,
	paging db.Paging) (db.Page[WholeOrder], error) {
	filter, err := s.sqlFilter(ctx, f)
	if err != nil {
		return db.Page[WholeOrder]{}, err
	}
	sort := "created_at DESC, id DESC"
	if f.OldestFirst {
		sort = "created_at, id"
	}
	page, err := orders.Page(ctx, s.db, visibleTo(viewer, filter), sort, paging)
	if err != nil {
		return db.Page[WholeOrder]{}, err
	}
	for i, o := range page.Content {
		page.Content[i] = o.seenBy(viewer)
	}
	wholes, err := s.whole(ctx, page.Content, lang.Code(viewer.Language))
	return db.WithContent(page, wholes), err
}

// FindOrder returns any customer's order.
func (s *Service) FindOrder(ctx context.Context, id string, language lang.Code) (WholeOrder, error) {
	o, err := s.find(ctx, id)
	if err != nil {
		return WholeOrder{}, err
	}
	return s.wholeOne(ctx, o, language)
}

// FindOrders returns those of any customers' orders that exist.
func (s *Service) FindOrders(ctx context.Context, ids []string, language lang.Code) ([]WholeOrder, error) {
	found, err := Among(ctx, s.db, ids)
	if err != nil {
		return nil, err
	}
	return s.whole(ctx, found, language)
}

// Workload is what waits for the sellers of all stores.
type Workload struct {
	HasOrders              bool
	Unshipped, OpenReturns int64
}

// Workload counts it.
func (s *Service) Workload(ctx context.Context) (Workload, error) {
	return db.One(ctx, s.db, func(w *Workload) []any { return []any{&w.HasOrders, &w.Unshipped, &w.OpenReturns} },
		`SELECT EXISTS (SELECT 1 FROM orders), (SELECT COUNT(*) FROM orders WHERE fulfilling = TRUE AND fulfilment = ?),
		(SELECT COUNT(*) FROM order_returns WHERE status = ?)`, event.Unshipped, event.ReturnRequested)
}
