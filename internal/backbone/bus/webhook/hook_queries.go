package webhook

import (
	"context"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Create adds a hook, which is owed every event of its topics that commits after tx.
func (s *Service) Create(ctx context.Context, tx *db.Tx, draft Draft) (Created, error) {
	name, err := checkName(draft.Name)
	if err != nil {
		return Created{}, err
	}
	url := strings.TrimSpace(draft.URL)
	if err := checkURL(url); err != nil {
		return Created{}, err
	}
	topics, err := chooseTopics(draft.Topics, s.Topics())
	if err != nil {
		return Created{}, err
	}
	secret := newSecret()
	hook := Hook{Name: db.NullIfZero(name), URL: shownURL(url), Topics: topics, Status: Active, State: Healthy, CreatedAt: tx.Now()}
	hook.ID, err = tx.InsertID(ctx, "INSERT INTO webhooks (name, url, secret, topics, status, created_at) VALUES (?, ?, ?, ?, ?, ?)",
		hook.Name, url, secret, db.JSON(&topics), hook.Status, hook.CreatedAt)
	if err != nil {
		return Created{}, err
	}
	hook.Subscription = s.family.NameOf(hook.ID)
	return Created{Hook: hook, Secret: secret}, s.family.Join(ctx, tx, hook.ID, topics)
}

var storedHooks = db.Source[Hook]{
	From: "webhooks", Columns: "id, name, url, topics, status, paused_until, last_error, last_success_at, created_at",
	Fields: func(h *Hook) []any {
		return []any{&h.ID, &h.Name, &h.URL, db.JSON(&h.Topics), &h.Status, &h.PausedUntil, &h.LastError, &h.LastSuccessAt, &h.CreatedAt}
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
		names[i] = s.family.NameOf(h.ID)
		hooks[i].URL, hooks[i].Subscription = shownURL(h.URL), names[i]
	}
	standings, err := bus.Standings(ctx, s.db, names)
	for i, name := range names {
		hooks[i].describe(standings[name], s.db.Now())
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
