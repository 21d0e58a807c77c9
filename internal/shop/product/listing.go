package product

import (
	"cmp"
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
)

// ListProducts returns a page of the products that are on sale or that viewer manages.
func (s *Service) ListProducts(ctx context.Context, viewer token.User, f Filter,
	paging db.Paging) (db.Page[Product], error) {
	filter, err := f.sql()
	if err != nil {
		return db.Page[Product]{}, err
	}
	switch {
	case viewer.IsAdmin():
	case viewer.OwnerID() == "":
		filter = filter.And(onSaleToSearch(f.Words))
	default:
		filter = filter.And("("+onSale+") OR owner_id = ?", viewer.OwnerID())
	}
	// Sorting ids is much quicker than sorting whole rows.
	onlyIDs := db.Source[string]{From: products.From, Columns: "id", Fields: func(id *string) []any { return []any{id} }}
	page, err := onlyIDs.Page(ctx, s.db, filter, f.Sort.sql(), paging)
	if err != nil {
		return db.Page[Product]{}, err
	}
	found, err := products.All(ctx, s.db, "WHERE id IN (?) ORDER BY "+f.Sort.sql(), db.List[string](page.Content))
	if err != nil {
		return db.Page[Product]{}, err
	}
	return db.WithContent(page, found), addDetails(ctx, s.db, found)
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
	return db.Walk(ctx, s.db, products, filter, "id", func(p Product) string { return p.ID }, func(some []Product) error {
		if err := addDetails(ctx, s.db, some); err != nil {
			return err
		}
		return visit(some)
	})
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
