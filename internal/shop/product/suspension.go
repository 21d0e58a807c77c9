package product

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
)

// Suspend stops a product's sale, or lets it go on. Only an admin may.
func (s *Service) Suspend(ctx context.Context, admin token.User, id string, suspended bool) (Product, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Product, error) {
		return s.edit(ctx, tx, admin, id, Edit{Suspended: &suspended})
	})
}
