package product

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Filter selects products; a zero field matches all.
type Filter struct {
	StoreID string              `query:"storeId"`
	Words   string              `query:"q" maxLength:"200" doc:"Every word must be part of the name or the sku."`
	Status  event.ProductStatus `query:"status" enum:"SELLING,DISCONTINUED,DRAFT"`
	// Since selects those that changed then or later, if only in stock.
	Since time.Time
}

func (f Filter) sql() (db.Filter, error) {
	storeID, err := web.OptionalUUIDField("storeId", f.StoreID)
	filter := db.Filter{}.AndIf(storeID != "", "store_id = ?", storeID).AndIf(f.Status != "", "status = ?", f.Status).
		AndIf(!f.Since.IsZero(), "updated_at >= ?", f.Since)
	for word := range strings.FieldsSeq(text.Fold(f.Words)) {
		filter = filter.AndContains("search_text", word)
	}
	return filter, err
}

// ListProducts returns a page of the products that are on sale or that viewer manages, newest first.
func (s *Service) ListProducts(ctx context.Context, viewer token.User, f Filter,
	paging db.Paging) (db.Page[Product], error) {
	filter, err := f.sql()
	if err != nil {
		return db.Page[Product]{}, err
	}
	filter = filter.AndIf(!viewer.IsAdmin(), "(NOT hidden AND NOT suspended AND NOT store_suspended AND status = ?) OR owner_id = ?",
		event.Selling, viewer.OwnerID())
	page, err := products.Page(ctx, s.db, filter, "id DESC", paging)
	if err != nil {
		return page, err
	}
	return page, addDetails(ctx, s.db, page.Content)
}

// FindProduct returns a product, unless it is hidden from viewer.
func (s *Service) FindProduct(ctx context.Context, viewer token.User, id string) (Product, error) {
	p, err := findProduct(ctx, s.db, id)
	if err == nil && !p.isPublic() && !viewer.Manages(p.ownerID) {
		err = errNoProduct()
	}
	if err != nil {
		return Product{}, err
	}
	return withDetails(ctx, s.db, p)
}

// WalkProducts visits every matching product, a few at a time, oldest first.
func (s *Service) WalkProducts(ctx context.Context, f Filter, visit func([]Product) error) error {
	filter, err := f.sql()
	if err != nil {
		return err
	}
	return db.Walk(ctx, s.db, products, filter, "id", func(p Product) string { return p.ID }, visit)
}

// LedgerFilter selects movements; a zero field matches all.
type LedgerFilter struct {
	Kind MovementKind
	// Words must each be part of the order's id or of the reason.
	Words string
}

// Ledger returns a page of the movements of a product that viewer manages, newest first.
func (s *Service) Ledger(ctx context.Context, viewer token.User, id string, f LedgerFilter,
	paging db.Paging) (db.Page[Movement], error) {
	p, err := findProduct(ctx, s.db, id)
	if err := cmp.Or(err, checkAccess(viewer, p.ownerID)); err != nil {
		return db.Page[Movement]{}, err
	}
	filter := db.Filter{}.And("product_id = ?", p.ID).AndIf(f.Kind != "", "kind = ?", f.Kind).
		AndSearch(f.Words, "order_id", "reason")
	return ledger.Page(ctx, s.db, filter, "seq DESC", paging)
}
