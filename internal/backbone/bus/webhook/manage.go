package webhook

import (
	"context"
	"errors"
	"math"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Edit changes a hook. Switching it on, even if it is, tries what it is owed at once, and so does a new URL.
func (s *Service) Edit(ctx context.Context, id int64, change Change) (Hook, error) {
	change, err := change.checked()
	if err != nil {
		return Hook{}, err
	}
	err = s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		// The first failure dooms the transaction, and is what it returns.
		if change.Name != nil {
			_ = tx.Exec(ctx, "UPDATE webhooks SET name = ? WHERE id = ?", db.NullIfZero(*change.Name), id)
		}
		if change.Status != nil {
			_ = tx.Exec(ctx, "UPDATE webhooks SET status = ?, paused_until = NULL WHERE id = ?", *change.Status, id)
		}
		if change.URL != nil { // what the old address answered says nothing of the new one
			_ = tx.Exec(ctx, "UPDATE webhooks SET url = ?, last_error = NULL WHERE id = ?", *change.URL, id)
			_ = alert.Resolve(ctx, tx, failingCause(id))
		}
		switchedOn := change.Status != nil && *change.Status == Active
		if switchedOn {
			_ = alert.Resolve(ctx, tx, goneCause(id))
		}
		if switchedOn || change.URL != nil {
			return s.endWaits(ctx, tx, id)
		}
		return tx.Err()
	})
	if err != nil {
		return Hook{}, err
	}
	return s.Get(ctx, id)
}

// endWaits ends a hook's pause, and makes its failed events due now. That uses up none of their tries.
func (s *Service) endWaits(ctx context.Context, tx *db.Tx, id int64) error {
	if err := tx.Exec(ctx, "UPDATE webhooks SET paused_until = NULL WHERE id = ?", id); err != nil {
		return err
	}
	return s.family.RetryNow(ctx, tx, id, math.MaxInt32)
}

// RetryNow tries at once all that a hook has not taken: what waits for a retry or for the end of a
// pause, and its dead letters.
func (s *Service) RetryNow(ctx context.Context, id int64) (Hook, error) {
	hook, err := s.Get(ctx, id)
	if err != nil {
		return hook, err
	}
	if hook.Status == Disabled {
		return hook, apperr.New(apperr.Conflict, "WEBHOOK_DISABLED", "webhook %d is switched off; switch it on first", id)
	}
	err = errors.Join(
		s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return s.endWaits(ctx, tx, id) }),
		s.bus.RetryDeadLettersOf(ctx, hook.Subscription))
	if err != nil {
		return hook, err
	}
	return s.Get(ctx, id)
}

// Delete removes a hook and its alerts. Unless drop is set, it refuses if that would lose events.
func (s *Service) Delete(ctx context.Context, id int64, drop bool) error {
	hook, err := s.Get(ctx, id)
	if err != nil {
		return err
	}
	if hook.Undelivered() > 0 && !drop {
		return apperr.New(apperr.Conflict, "WEBHOOK_IS_OWED",
			"deleting webhook %d would lose events (events not yet sent: %d, dead letters: %d); retry them first, or add ?drop=true",
			id, hook.Backlog, hook.DeadLetters)
	}
	return s.family.Leave(ctx, id, func(ctx context.Context, tx *db.Tx) error {
		deleted, err := tx.Affect(ctx, "DELETE FROM webhooks WHERE id = ?", id)
		if err != nil {
			return err
		}
		if deleted == 0 {
			return notFound(id)
		}
		return alert.Resolve(ctx, tx, goneCause(id), failingCause(id))
	})
}
