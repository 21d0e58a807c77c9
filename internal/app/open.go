package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/pabal-dev/pabal/internal/config"
	"github.com/pabal-dev/pabal/internal/db"
	"github.com/pabal-dev/pabal/internal/ops"
)

// Opener connects, migrates, and registers subscriptions and jobs. now is the clock.
type Opener func(ctx context.Context, settings config.Config, log *slog.Logger, now func() time.Time) (*App, error)

// Open is the Opener that takes the settings' roles as they are.
func Open(ctx context.Context, settings config.Config, log *slog.Logger, now func() time.Time) (*App, error) {
	return opener(func(*config.Config, []string) error { return nil })(ctx, settings, log, now)
}

// OpenToServe is Open, but first refuses a set-up that would strand events or calls.
func OpenToServe(ctx context.Context, settings config.Config, log *slog.Logger, now func() time.Time) (*App, error) {
	return opener(func(c *config.Config, stored []string) error {
		return errors.Join(checkPeers(*c), checkSetUp(*c, stored))
	})(ctx, settings, log, now)
}

// OpenForCommand returns the Opener of a command that needs some roles. Unless the settings narrow
// the roles, it has just those and the ones whose tables the database holds: a command must not give
// one service's database the tables and subscriptions of all the others. Needing "all" is for a
// database that holds none yet.
func OpenForCommand(needs ...string) Opener {
	return opener(func(c *config.Config, stored []string) error {
		switch {
		case !slices.Contains(c.Roles, "all"):
			c.Roles = slices.Concat(c.Roles, slices.DeleteFunc(slices.Clone(needs), func(role string) bool { return role == "all" }))
		case slices.Contains(needs, "all") && len(stored) > 0:
			c.Roles = stored
		default:
			c.Roles = slices.Concat(stored, needs)
		}
		return nil
	})
}

func opener(prepare func(c *config.Config, storedRoles []string) error) Opener {
	return func(ctx context.Context, settings config.Config, log *slog.Logger, now func() time.Time) (*App, error) {
		d, err := db.Open(ctx, settings.Database.URL.Reveal(), db.Options{Now: now, MaxConnections: settings.Database.MaxConnections})
		if errors.Is(err, db.ErrBadURL) || errors.Is(err, db.ErrMoved) || errors.Is(err, db.ErrUnfinishedCopy) {
			return nil, err
		}
		if err != nil {
			return nil, fmt.Errorf("%w\ncheck the setting database.url, and that the database can be reached from here", err)
		}
		a := &App{Backbone: ops.Backbone{DB: d}, Config: settings, log: log, metrics: prometheus.NewRegistry()}
		stored, err := storedRoles(ctx, d)
		if err == nil {
			err = prepare(&a.Config, stored)
		}
		if err == nil {
			err = a.assemble(ctx)
		}
		if err != nil {
			return nil, errors.Join(err, a.Close())
		}
		return a, nil
	}
}

func storedRoles(ctx context.Context, d *db.DB) ([]string, error) {
	names, err := d.StoredSchemas(ctx)
	return slices.DeleteFunc(names, func(name string) bool {
		return !slices.ContainsFunc(roleSchemas(), func(s db.Schema) bool { return s.Name == name })
	}), err
}
