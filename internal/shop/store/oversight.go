package store

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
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
