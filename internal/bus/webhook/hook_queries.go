package webhook

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/alert"
	"github.com/pabal-dev/pabal/internal/bus"
	"github.com/pabal-dev/pabal/internal/db"
	"github.com/pabal-dev/pabal/internal/fault"
)

// Create adds a hook, which is owed every event of its topics that commits after tx.
func (s *Service) Create(ctx context.Context, tx *db.Tx, url string, topics []string) (Created, error) {
	url = strings.TrimSpace(url)
	if err := checkURL(url); err != nil {
		return Created{}, err
	}
	topics, err := chooseTopics(topics, s.Topics())
	if err != nil {
		return Created{}, err
	}
	secret := newSecret()
	id, err := tx.InsertID(ctx, "INSERT INTO webhooks (url, secret, topics, status, created_at) VALUES (?, ?, ?, ?, ?)",
		url, secret, db.JSON(&topics), Active, tx.Now())
	if err != nil {
		return Created{}, err
	}
	hook := Hook{ID: id, URL: shownURL(url), Topics: topics, Status: Active, Subscription: s.family.NameOf(id), CreatedAt: tx.Now()}
	return Created{Hook: hook, Secret: secret}, s.family.Join(ctx, tx, id, topics)
}

// find returns hooks without their backlogs, newest first.
func (s *Service) find(ctx context.Context, filter db.Filter) ([]Hook, error) {
	hooks, err := db.All(ctx, s.db, func(h *Hook) []any {
		return []any{&h.ID, &h.URL, db.JSON(&h.Topics), &h.Status, &h.LastError, &h.LastSuccessAt, &h.CreatedAt}
	}, "SELECT id, url, topics, status, last_error, last_success_at, created_at FROM webhooks"+filter.Where()+" ORDER BY id DESC", filter.Args()...)
	for i, h := range hooks {
		hooks[i].URL, hooks[i].Subscription = shownURL(h.URL), s.family.NameOf(h.ID)
	}
	return hooks, err
}

func (s *Service) countBacklogs(ctx context.Context, hooks []Hook) error {
	if len(hooks) == 0 {
		return nil
	}
	names := make([]string, len(hooks))
	for i, h := range hooks {
		names[i] = h.Subscription
	}
	backlogs, err := bus.Backlogs(ctx, s.db, names)
	for i, name := range names {
		hooks[i].Backlog = backlogs[name]
	}
	return err
}

// List returns a page of hooks, newest first. It searches only what is shown, so that no search
// can spell out the hidden parts of a URL.
func (s *Service) List(ctx context.Context, filter Filter, paging db.Paging) (db.Page[Hook], error) {
	hooks, err := s.find(ctx, db.Filter{})
	page := db.PageOf(slices.DeleteFunc(hooks, func(h Hook) bool { return !filter.matches(h) }), paging)
	return page, errors.Join(err, s.countBacklogs(ctx, page.Content))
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
	err = s.countBacklogs(ctx, hooks)
	return hooks[0], err
}

func notFound(id int64) error {
	return fault.New(fault.NotFound, "WEBHOOK_NOT_FOUND", "there is no webhook %d", id)
}

// SetStatus switches a hook on or off. Switching it on, even if it is, tries what it is owed at once.
func (s *Service) SetStatus(ctx context.Context, id int64, status Status) (Hook, error) {
	if status != Active && status != Disabled {
		return Hook{}, fault.InvalidField("status", "NEITHER_OF_TWO", "must be %s or %s", Active, Disabled)
	}
	err := s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		if err := tx.Exec(ctx, "UPDATE webhooks SET status = ?, paused_until = NULL WHERE id = ?", status, id); err != nil || status == Disabled {
			return err
		}
		if err := s.family.Hurry(ctx, tx, id, math.MaxInt32); err != nil {
			return err
		}
		return alert.Resolve(ctx, tx, goneCause(id))
	})
	if err != nil {
		return Hook{}, err
	}
	return s.Get(ctx, id)
}

// Delete removes a hook with all that it is owed, its dead letters and its alerts.
func (s *Service) Delete(ctx context.Context, id int64) error {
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
