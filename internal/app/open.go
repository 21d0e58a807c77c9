package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Opener connects, migrates, and registers subscriptions and jobs. now is the clock.
type Opener func(ctx context.Context, c Config, log *slog.Logger, now func() time.Time) (*App, error)

// Open is the Opener that takes the settings' roles as they are.
func Open(ctx context.Context, c Config, log *slog.Logger, now func() time.Time) (*App, error) {
	return opener(func(*Config, storedRoles) error { return nil })(ctx, c, log, now)
}

// OpenToServe is Open, but first refuses a set-up that would strand events or calls.
func OpenToServe(ctx context.Context, c Config, log *slog.Logger, now func() time.Time) (*App, error) {
	return opener(func(c *Config, stored storedRoles) error { return c.checkToServe(stored) })(ctx, c, log, now)
}

// OpenForCommand returns the Opener of a command that needs some roles. Unless the settings narrow
// the roles, it has just those and the ones whose tables the database holds: a command must not give
// one service's database the tables and subscriptions of all the others. Needing "all" is for a
// database that holds none yet.
func OpenForCommand(needs ...string) Opener {
	return opener(func(c *Config, stored storedRoles) error {
		switch {
		case stored.split && slices.ContainsFunc(needs, func(role string) bool {
			return role != roleAll && !stored.has(role) && !slices.Contains(c.Roles, role)
		}):
			return stored.refuse("this command is for another one; set database.url")
		case !slices.Contains(c.Roles, roleAll):
			c.Roles = slices.Concat(c.Roles, slices.DeleteFunc(slices.Clone(needs), func(role string) bool { return role == roleAll }))
		case slices.Contains(needs, roleAll) && len(stored.roles) > 0:
			c.Roles = stored.roles
		default:
			c.Roles = slices.Concat(stored.roles, needs)
		}
		return nil
	})
}

// OpenToAudit is the Opener that has just the roles that a database holds, and creates no tables in an empty one.
// It uses no broker, since that of the settings may not be this database's own.
func OpenToAudit(ctx context.Context, c Config, log *slog.Logger, now func() time.Time) (*App, error) {
	return opener(func(c *Config, stored storedRoles) error {
		if c.Roles, c.WithoutBrokers = stored.roles, true; stored.empty {
			return apperr.New(apperr.Invalid, "DATABASE_EMPTY", "the database holds no tables of pabal; check its URL")
		}
		return nil
	})(ctx, c, log, now)
}

func opener(prepare func(*Config, storedRoles) error) Opener {
	return func(ctx context.Context, c Config, log *slog.Logger, now func() time.Time) (*App, error) {
		d, err := db.Open(ctx, c.DatabaseURL.Reveal(), db.Options{Now: now, MaxConnections: c.MaxConnections})
		if errors.Is(err, db.ErrBadURL) || errors.Is(err, db.ErrMoved) || errors.Is(err, db.ErrUnfinishedCopy) ||
			errors.Is(err, db.ErrDiskFull) || errors.Is(err, db.ErrOverwritten) || errors.Is(err, db.ErrFileLost) {
			return nil, err
		}
		if err != nil {
			return nil, fmt.Errorf("%w\ncheck the setting database.url, and that the database can be reached from here", err)
		}
		a := &App{Backbone: ops.Backbone{DB: d}, Config: c, Log: log, metrics: prometheus.NewRegistry()}
		stored, err := c.readStoredRoles(ctx, d)
		if a.Created = stored.empty; err == nil {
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

// ErrNoDatabase means that a SQLite file is yet to be made.
var ErrNoDatabase = errors.New("there is no database")

// OpenAsIs connects to a database without creating or migrating it.
func OpenAsIs(ctx context.Context, url string, lockWait time.Duration) (*db.DB, error) {
	if path, isFile := db.SQLitePath(url); isFile && path != "" && !strings.Contains(path, ":memory:") {
		if file, err := os.Stat(path); (errors.Is(err, fs.ErrNotExist) || (err == nil && file.Size() == 0)) && db.RefuseUntrusted(path) == nil {
			return nil, fmt.Errorf("%w at %s", ErrNoDatabase, path)
		}
	}
	return db.Open(ctx, url, db.Options{MaxConnections: 4, LockWait: lockWait})
}
