package webhook

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook/post"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Create adds a hook, which gets every event of its topics that commits after tx.
func (s *Service) Create(ctx context.Context, tx *db.Tx, draft Draft) (Created, error) {
	checked, err := Change{Name: &draft.Name, URL: &draft.URL}.checked()
	if err != nil {
		return Created{}, err
	}
	name, url := *checked.Name, *checked.URL
	topics, err := chooseTopics(draft.Topics, s.Topics())
	if err != nil {
		return Created{}, err
	}
	secret := post.NewSecret()
	hook := Hook{
		Name: db.NullIfZero(name), URL: post.ShownURL(url), Topics: topics, Status: Active, State: Healthy,
		CreatedAt: tx.Now(),
	}
	hook.ID, err = tx.InsertID(ctx, `INSERT INTO webhooks (name, url, secret, topics, status, created_at)
		VALUES (?, ?, ?, ?, ?, ?)`, hook.Name, url, secret, db.JSON(&topics), hook.Status, hook.CreatedAt)
	if err != nil {
		return Created{}, err
	}
	hook.Subscription = s.subscriptions.NameOf(hook.ID)
	return Created{Hook: hook, Secret: secret}, s.subscriptions.Join(ctx, tx, hook.ID, topics)
}

var storedHooks = db.Source[Hook]{
	From: "webhooks", Columns: "id, name, url, topics, status, paused_until, last_error, last_success_at, created_at",
	Fields: func(h *Hook) []any {
		return []any{&h.ID, &h.Name, &h.URL, db.JSON(&h.Topics), &h.Status,
			&h.PausedUntil, &h.LastError, &h.LastSuccessAt, &h.CreatedAt}
	},
}

// find returns hooks as they may be shown, newest first.
func (s *Service) find(ctx context.Context, filter db.Filter) ([]Hook, error) {
	hooks, err := storedHooks.All(ctx, s.db, filter.Where()+" ORDER BY id DESC", filter.Args()...)
	if err != nil || len(hooks) == 0 {
		return nil, err
	}
	names := make([]string, len(hooks))
	for i, h := range hooks {
		names[i] = s.subscriptions.NameOf(h.ID)
		hooks[i].URL, hooks[i].Subscription = post.ShownURL(h.URL), names[i]
	}
	queues, err := bus.QueueStates(ctx, s.db, names)
	for i, name := range names {
		hooks[i].describe(queues[name], s.db.Now())
	}
	return hooks, err
}

// List returns a page of hooks, newest first. It searches only what is shown, so that no search
// can spell out the hidden parts of a URL.
func (s *Service) List(ctx context.Context, filter Filter, paging db.Paging) (db.Page[Hook], error) {
	hooks, err := s.find(ctx, db.Filter{})
	return db.PageOf(slices.DeleteFunc(hooks, func(h Hook) bool { return !filter.matches(h) }), paging), err
}

// CountStuck counts the hooks that are switched on, and yet have events that they have not taken.
func (s *Service) CountStuck(ctx context.Context) (int64, error) {
	hooks, err := s.find(ctx, db.Filter{})
	return int64(len(slices.DeleteFunc(hooks, func(h Hook) bool { return !h.Stuck() }))), err
}

// Get returns one hook.
func (s *Service) Get(ctx context.Context, id int64) (Hook, error) {
	hooks, err := s.find(ctx, db.Filter{}.And("id = ?", id))
	if err != nil {
		return Hook{}, err
	}
	if len(hooks) == 0 {
		return Hook{}, notFound(id)
	}
	return hooks[0], nil
}

func notFound(id int64) error {
	return apperr.New(apperr.NotFound, "WEBHOOK_NOT_FOUND", "there is no webhook %d", id)
}

// Edit changes a hook. A new URL, or switching it on (even if it is on), retries its pending events at once.
func (s *Service) Edit(ctx context.Context, id int64, change Change) (Hook, error) {
	change, err := change.checked()
	if err != nil {
		return Hook{}, err
	}
	err = s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		// Once a statement fails, the later ones and tx.Err return its error.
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

// endWaits ends a hook's pause, and makes its failed events due now. That uses none of their retries.
func (s *Service) endWaits(ctx context.Context, tx *db.Tx, id int64) error {
	if err := tx.Exec(ctx, "UPDATE webhooks SET paused_until = NULL WHERE id = ?", id); err != nil {
		return err
	}
	return s.subscriptions.RetryNow(ctx, tx, id, math.MaxInt32)
}

// RetryNow retries everything that a hook has not accepted: its failed and paused events, and its dead letters.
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
			"deleting webhook %d would lose events (events not yet sent: %d, dead letters: %d); "+
				"retry them first, or add ?drop=true", id, hook.Backlog, hook.DeadLetters)
	}
	return s.subscriptions.Leave(ctx, id, func(ctx context.Context, tx *db.Tx) error {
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
