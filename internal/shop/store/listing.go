package store

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

// Filter selects stores; a zero field matches all.
type Filter struct {
	OwnerID string `query:"ownerUserId"`
	Status  Status `query:"status" enum:"ACTIVE,DELETED" default:"ACTIVE"`
	// Words must each be part of the name or the id.
	Words string
}

// ListStores returns a page of the stores that viewer manages, newest first.
func (s *Service) ListStores(ctx context.Context, viewer token.User, f Filter, paging db.Paging) (db.Page[Store], error) {
	ownerID, err := web.OptionalUUIDField("ownerUserId", f.OwnerID)
	if err != nil {
		return db.Page[Store]{}, err
	}
	filter := db.Filter{}.AndIf(f.Status != "", "status = ?", f.Status).AndIf(ownerID != "", "owner_id = ?", ownerID).
		AndIf(!viewer.IsAdmin(), "owner_id = ?", viewer.OwnerID()).AndSearch(f.Words, "name", "id")
	return stores.Page(ctx, s.db, filter, "id DESC", paging)
}

// Names returns the names of those stores that exist, by id.
func (s *Service) Names(ctx context.Context, ids []string) (map[string]string, error) {
	return db.Pairs[string, string](ctx, s.db, "SELECT id, name FROM stores WHERE id IN (?)", db.List[string](ids))
}
