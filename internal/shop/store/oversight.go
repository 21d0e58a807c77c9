package store

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// FindApplication returns anybody's application.
func (s *Service) FindApplication(ctx context.Context, id string) (Application, error) {
	return findApplication(ctx, s.db, id)
}

// Approve opens an applicant's store. The caller must be an admin.
func (s *Service) Approve(ctx context.Context, id string, terms ApplicationApproval) (Application, error) {
	percent, err := parseCommission(terms.CommissionPercent)
	if err != nil {
		return Application{}, err
	}
	return s.approve(ctx, id, percent)
}

// Reject turns an application down. The caller must be an admin.
func (s *Service) Reject(ctx context.Context, id string, why ApplicationRejection) (Application, error) {
	note, err := web.OptionalNameField("note", why.Note, maxNoteLength)
	if err != nil {
		return Application{}, err
	}
	return s.reject(ctx, id, note)
}

// Oversee changes what only an admin sets of a store.
func (s *Service) Oversee(ctx context.Context, admin token.User, id string, o Oversight) (Store, error) {
	return s.edit(ctx, admin, id, Edit{Oversight: o})
}

// inheritedOversight keeps sellers from shedding a commission or a suspension by opening another store.
func inheritedOversight(ctx context.Context, q db.Querier, ownerID string) (Oversight, error) {
	theirs, err := stores.All(ctx, q, "WHERE owner_id = ?", ownerID)
	var highest float64
	for _, store := range theirs {
		if store.Suspended {
			return Oversight{}, apperr.New(apperr.Forbidden, "SELLER_SUSPENDED",
				"a store of yours is suspended, so only an admin can open another for you")
		}
		highest = max(highest, store.CommissionPercent)
	}
	return Oversight{CommissionPercent: &highest}, err
}
