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

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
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

// OpenToServe is Open, but first refuses a set-up in which events or calls would never arrive.
func OpenToServe(ctx context.Context, c Config, log *slog.Logger, now func() time.Time) (*App, error) {
	return opener((*Config).checkToServe)(ctx, c, log, now)
}

// OpenForCommand returns the Opener of a command that needs some roles. It adds them to the roles of the settings or,
// if those are "all", to the roles whose tables the database holds. Otherwise a command would give one service's
// database the tables and subscriptions of all the others. Needing "all" counts only in a database with no service.
func OpenForCommand(needs ...string) Opener {
	named := slices.DeleteFunc(slices.Clone(needs), func(role string) bool { return role == roleAll })
	return opener(func(c *Config, stored storedRoles) error {
		foreign := func(role string) bool { return !stored.has(role) && !slices.Contains(c.Roles, role) }
		switch {
		case stored.split && slices.ContainsFunc(named, foreign):
			return stored.refuse("this command is for another one; set database.url")
		case !slices.Contains(c.Roles, roleAll):
			c.Roles = slices.Concat(c.Roles, named)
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

// opener returns an Opener that lets prepare change or refuse the settings before anything is migrated.
func opener(prepare func(*Config, storedRoles) error) Opener {
	return func(ctx context.Context, c Config, log *slog.Logger, now func() time.Time) (*App, error) {
		d, err := db.Open(ctx, c.DatabaseURL.Reveal(), db.Options{Now: now, MaxConnections: c.MaxConnections})
		if needsNoHint(err) || errors.Is(err, db.ErrDiskFull) {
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

// needsNoHint reports whether an error of db.Open says by itself what to do.
func needsNoHint(err error) bool {
	return errors.Is(err, db.ErrBadURL) || errors.Is(err, db.ErrMoved) || errors.Is(err, db.ErrUnfinishedCopy) ||
		errors.Is(err, db.ErrOverwritten) || errors.Is(err, db.ErrFileLost)
}

var errNoDatabase = errors.New("there is no database")

// OpenAsIs connects to a database without creating or migrating it.
func OpenAsIs(ctx context.Context, url string, lockWait time.Duration) (*db.DB, error) {
	if path, isFile := db.SQLitePath(url); isFile && path != "" && !strings.Contains(path, ":memory:") {
		file, err := os.Stat(path)
		if (errors.Is(err, fs.ErrNotExist) || err == nil && file.Size() == 0) && db.RefuseUntrusted(path) == nil {
			return nil, fmt.Errorf("%w at %s", errNoDatabase, path)
		}
	}
	return db.Open(ctx, url, db.Options{MaxConnections: 4, LockWait: lockWait})
}

// storedRoles says which services a database holds, before it is migrated.
type storedRoles struct {
	// empty means that it has no table of Pabal's at all.
	empty bool
	roles []string
	// split means that it has only some of an application's services, and reaches the others over Kafka.
	split bool
}

func (c Config) readStoredRoles(ctx context.Context, d *db.DB) (stored storedRoles, err error) {
	// Subscriptions are registered after the last migration. Reading them before the tables keeps a database that
	// another process is just creating from being taken for a split one.
	subscriptions, _ := bus.Registered(ctx, d) // a database with no bus yet has none
	schemas, err := d.StoredSchemas(ctx)
	services := namesOf(c.services())
	stored.empty = len(schemas) == 0
	stored.roles = slices.DeleteFunc(schemas, func(name string) bool { return !slices.Contains(services, name) })
	hasOnlyPart := func(application Description) bool {
		absent := slices.DeleteFunc(namesOf(application.Services), stored.has)
		return len(absent) > 0 && len(absent) < len(application.Services)
	}
	stored.split = slices.Contains(subscriptions, kafka.Subscription) && slices.ContainsFunc(c.descriptions(), hasOnlyPart)
	return stored, err
}

func (s storedRoles) has(role string) bool { return slices.Contains(s.roles, role) }

func (s storedRoles) refuse(reason string) error {
	return RefuseSetUp("this is the database of %s alone: %s", strings.Join(s.roles, ","), reason)
}

// RefuseSetUp is the error of settings that are each valid, but cannot work together.
func RefuseSetUp(format string, args ...any) error {
	return apperr.New(apperr.Invalid, "SET_UP_REFUSED", format, args...)
}

// checkToServe refuses a set-up in which events or calls would never arrive.
func (c Config) checkToServe(stored storedRoles) error {
	if stored.split && slices.Contains(c.Roles, roleAll) {
		return stored.refuse(
			"with every role it would grow empty copies of the other services, which would refuse good orders; set roles")
	}
	faults := []error{c.checkPeers()}
	for _, d := range c.descriptions() {
		// A service whose tables are in this database shares its bus, wherever it runs.
		apart := slices.DeleteFunc(c.otherServices(d), stored.has)
		if len(apart) > 0 && len(c.Kafka.Brokers) == 0 {
			faults = append(faults, RefuseSetUp("events would be stranded: "+
				"nothing carries them between this database and %s. Set kafka.brokers; or, if all services share this "+
				"database, first run `pabal db migrate --roles %s` on it", strings.Join(apart, ", "), d.Name))
		}
		if len(apart) > 0 && c.AuthSecret == "" {
			faults = append(faults, RefuseSetUp("auth_secret is empty: "+
				"services on separate databases must be given the same one, or each would refuse the others' tokens"))
		}
		if d.CheckSetUp != nil {
			faults = append(faults, d.CheckSetUp(c))
		}
	}
	return errors.Join(faults...)
}

func (c Config) checkPeers() error {
	if len(c.Peers) > 0 && c.AuthSecret == "" {
		return RefuseSetUp(
			"auth_secret is empty: this process and its peers must be given the same one, or they would refuse its calls")
	}
	return nil
}
