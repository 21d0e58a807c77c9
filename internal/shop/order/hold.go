package order

import (
	"cmp"
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const causeHold = "books-held"

// Hold says whether the books are held. A restored backup has forgotten the shipments, refunds and payouts that came
// after it, so each of them could be made again. They wait until a person has brought the books up to date.
type Hold struct {
	Held         bool       `json:"held" doc:"New refunds, customers' cancellations of paid orders, payouts and automatic closing wait."`
	HeldAt       *time.Time `json:"heldAt"`
	ReconciledAt *time.Time `json:"reconciledAt" doc:"When the payments were compared with Toss since. Until then the books cannot be confirmed."`
}

func findHold(ctx context.Context, q db.Querier) (Hold, error) {
	hold, err := db.One(ctx, q, func(h *Hold) []any { return []any{&h.HeldAt, &h.ReconciledAt} },
		"SELECT held_at, reconciled_at FROM order_holds")
	hold.Held = err == nil
	return hold, db.IfMissing(err, nil)
}

// errBooksHeld is Unavailable, which no idempotency key remembers: the same request works once they are confirmed.
func errBooksHeld() error {
	return apperr.New(apperr.Unavailable, "BOOKS_HELD",
		"the shop's records are being checked after a restore, so this must wait until an admin has confirmed them").
		WithRetryAfter(10 * time.Minute)
}

func checkBooks(ctx context.Context, q db.Querier) error {
	hold, err := findHold(ctx, q)
	if hold.Held {
		return errBooksHeld()
	}
	return err
}

// HoldRestoredBooks holds the books of a SQLite backup that is being restored. The backup is not migrated, so it may
// lack the table. One without orders has nothing that could be repeated.
func HoldRestoredBooks(ctx context.Context, tx *db.Tx) error {
	some, err := db.Values[string](ctx, tx, "SELECT id FROM orders LIMIT 1")
	if err != nil || len(some) == 0 {
		return err
	}
	return cmp.Or(tx.Exec(ctx, `CREATE TABLE IF NOT EXISTS order_holds (
		id INTEGER PRIMARY KEY, held_at INTEGER NOT NULL, reconciled_at INTEGER)`), holdBooks(ctx, tx))
}

func holdBooks(ctx context.Context, tx *db.Tx) error {
	return tx.UpsertRows(ctx, "order_holds (id, held_at)", [][]any{{1, tx.Now()}},
		db.Upsert{Key: "id", Set: "held_at = excluded.held_at, reconciled_at = NULL"})
}

// Books returns the hold. It counts a reconciliation whose event still waits, as it does when no server runs.
func (s *Service) Books(ctx context.Context) (Hold, error) {
	hold, err := findHold(ctx, s.db)
	if err != nil || !hold.Held || hold.ReconciledAt != nil {
		return hold, err
	}
	if err := s.bus.CatchUp(ctx, event.Subscription(Name, event.PaymentsReconciled).Name); err != nil {
		return hold, err
	}
	return findHold(ctx, s.db)
}

// HoldBooks holds the books after a restore that Pabal did not make, such as that of a database server.
func (s *Service) HoldBooks(ctx context.Context) (Hold, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Hold, error) {
		return Hold{Held: true, HeldAt: new(tx.Now())}, cmp.Or(holdBooks(ctx, tx), AlertOfHold(ctx, tx))
	})
}

// AlertOfHold raises the alert that the books are held, if they are.
func AlertOfHold(ctx context.Context, tx *db.Tx) error {
	if hold, err := findHold(ctx, tx); err != nil || !hold.Held {
		return err
	}
	return alert.Raise(ctx, tx, causeHold, alert.High,
		"The shop's books are held after a restore: refunds, buyers' cancellations of paid orders and payouts wait. "+
			"Record the shipments and payouts that the backup lacks, and then run `pabal shop books confirm`.")
}

func noteReconciled(ctx context.Context, tx *db.Tx, e event.Reconciled) error {
	return tx.Exec(ctx, "UPDATE order_holds SET reconciled_at = ? WHERE held_at <= ?", e.ComparedAt, e.ComparedAt)
}

// ConfirmBooks ends the hold, on an admin's word that the books are up to date.
func (s *Service) ConfirmBooks(ctx context.Context) (Hold, error) {
	if hold, err := s.Books(ctx); err != nil {
		return hold, err
	}
	return Hold{}, s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		if err := tx.Exec(ctx, "DELETE FROM order_holds WHERE reconciled_at IS NOT NULL"); err != nil {
			return err
		}
		hold, err := findHold(ctx, tx)
		if hold.Held {
			return apperr.New(apperr.Conflict, "NOT_RECONCILED",
				"the payments have not been compared with Toss since the restore; run the job payment-reconcile first")
		}
		return cmp.Or(err, alert.Resolve(ctx, tx, causeHold))
	})
}
