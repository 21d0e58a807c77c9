package store

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

// Filter selects stores; a zero field matches all.
type Filter struct {
	OwnerID string
	Status  Status
	// Words must each be part of the name or the id.
	Words string
}

// ListStores returns a page of the stores that viewer keeps, newest first.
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
	found, err := stores.All(ctx, s.db, "WHERE id IN (?)", db.List[string](ids))
	names := make(map[string]string, len(found))
	for _, store := range found {
		names[store.ID] = store.Name
	}
	return names, err
}
