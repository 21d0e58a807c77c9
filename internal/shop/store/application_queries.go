package store

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

var applications = db.Source[Application]{
	From: "store_applications", Columns: "id, user_id, status, proposal, note, store_id, created_at, answered_at",
	Fields: func(a *Application) []any {
		return []any{&a.ID, &a.UserID, &a.Status, db.JSON(&a.Proposal), &a.Note, &a.StoreID, &a.CreatedAt, &a.AnsweredAt}
	},
}

func findApplication(ctx context.Context, q db.Querier, id string) (Application, error) {
	return oneApplication(ctx, q, "WHERE id = ?", id)
}

func lockApplication(ctx context.Context, tx *db.Tx, id string) (Application, error) {
	return oneApplication(ctx, tx, "WHERE id = ? FOR UPDATE", id)
}

func oneApplication(ctx context.Context, q db.Querier, clause, given string) (Application, error) {
	id, _ := event.ParseID(given) // an invalid id matches nothing
	found, err := applications.One(ctx, q, clause, id)
	return found, db.IfMissing(err, apperr.New(apperr.NotFound, "APPLICATION_NOT_FOUND", "there is no such application"))
}

func hasPendingApplication(ctx context.Context, q db.Querier, userID string) (bool, error) {
	count, err := db.Value[int](ctx, q, "SELECT COUNT(*) FROM store_applications WHERE user_id = ? AND status = ?",
		userID, event.ApplicationPending)
	return count > 0, err
}

func insertApplication(ctx context.Context, tx *db.Tx, a Application) error {
	return tx.InsertRows(ctx, "store_applications (id, user_id, status, proposal, note, created_at)",
		[][]any{{a.ID, a.UserID, a.Status, db.JSON(&a.Proposal), a.Note, a.CreatedAt}})
}

func updateApplication(ctx context.Context, tx *db.Tx, a Application) error {
	return tx.Exec(ctx, "UPDATE store_applications SET status = ?, note = ?, store_id = ?, answered_at = ? WHERE id = ?",
		a.Status, a.Note, a.StoreID, a.AnsweredAt, a.ID)
}

// ListApplications returns a page of the viewer's applications, or for an admin of all, newest first. An empty status
// matches any.
func (s *Service) ListApplications(ctx context.Context, viewer token.User, status event.ApplicationStatus,
	paging db.Paging,
) (db.Page[Application], error) {
	filter := db.Filter{}.AndIf(status != "", "status = ?", status).AndIf(!viewer.IsAdmin(), "user_id = ?", viewer.ID)
	return applications.Page(ctx, s.db, filter, "id DESC", paging)
}
