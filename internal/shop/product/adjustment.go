package product

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// StockChange adds units to a product's stock, or takes some away.
type StockChange struct {
	Delta  int64   `json:"delta" minimum:"-1000000000" maximum:"1000000000"`
	Reason *string `json:"reason,omitempty" nullable:"true"`
}

// Adjust changes a product's stock by a delta, so that it cannot erase a concurrent sale.
func (s *Service) Adjust(ctx context.Context, tx *db.Tx, user token.User, id string, change StockChange) (Product, error) {
	if change.Delta == 0 {
		return Product{}, apperr.InvalidField("delta", "ZERO", "must not be 0")
	}
	reason, err := optionalName("reason", change.Reason, maxReasonLength)
	if err != nil {
		return Product{}, err
	}
	p, err := lockForChange(ctx, tx, user, id)
	if err != nil {
		return p, err
	}
	if err := p.checkAdjustment(change.Delta); err != nil {
		return p, err
	}
	adjustment := p.move(Movement{Kind: Adjustment, Delta: change.Delta, UserID: &user.ID, Reason: reason}, tx.Now())
	return p, s.record(ctx, tx, adjustment)
}
