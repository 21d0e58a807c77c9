package user

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// followApplication makes an approved customer an owner. It does so once for each application, so that a repeated
// event cannot undo a later demotion.
func (s *Service) followApplication(ctx context.Context, tx *db.Tx, a event.Application) error {
	if a.Status != event.ApplicationApproved {
		return nil
	}
	account, err := lockAccount(ctx, tx, a.UserID)
	if apperr.Is(err, apperr.NotFound) { // they have left
		return nil
	}
	if err != nil {
		return err
	}
	first, err := tx.InsertIfNew(ctx,
		"INSERT INTO user_approvals (user_id, application_id) VALUES (?, ?)", a.UserID, a.ApplicationID)
	if err != nil || !first || account.Role != token.Customer {
		return err
	}
	_, err = s.apply(ctx, tx, account, change{role: token.Owner})
	return err
}
