package app

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
)

// storedData is the database as the checks find it. db is nil if it could not be opened.
type storedData struct {
	db      *db.DB
	err     error
	schemas []string
	roles   storedRoles
}

func (s storedData) has(schema string) bool { return slices.Contains(s.schemas, schema) }

// DatabaseOf returns the database if it opened and holds a schema, and else nil. It is for the checks of AfterOpening.
func (d *Doctor) DatabaseOf(schema string) *db.DB {
	if !d.stored.has(schema) {
		return nil
	}
	return d.stored.db
}

// AfterOpening is a check that may read the database. All such checks share one attempt to open it.
func (d *Doctor) AfterOpening(ctx context.Context, name string, probe doctor.Probe) doctor.Check {
	return doctor.Check{Name: name, Probe: probe, After: func() { d.opening.Do(func() { d.open(ctx) }) }}
}

func (d *Doctor) open(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, d.Timeout)
	defer cancel()
	s := &d.stored
	if s.db, s.err = OpenAsIs(ctx, d.Config.DatabaseURL.Reveal(), d.Timeout); s.err == nil {
		s.schemas, s.err = s.db.StoredSchemas(ctx)
	}
	if s.err == nil {
		s.roles, s.err = d.Config.readStoredRoles(ctx, s.db)
	}
	if s.err != nil && ctx.Err() != nil {
		s.err = fmt.Errorf("no answer within %s (%w)", d.Timeout, s.err)
	}
}

// onDatabase is a check that applies only to a database that opens, and has a schema if one is named.
func (d *Doctor) onDatabase(ctx context.Context, name, schema string,
	probe func(context.Context, *db.DB) doctor.Result) doctor.Check {
	return d.AfterOpening(ctx, name, func(ctx context.Context) doctor.Result {
		if d.stored.err != nil || (schema != "" && !d.stored.has(schema)) {
			return doctor.Result{}
		}
		return probe(ctx, d.stored.db)
	})
}

// setUp finds what OpenToServe would refuse.
func (d *Doctor) setUp(ctx context.Context) doctor.Check {
	c := d.Config
	return d.AfterOpening(ctx, "set-up", func(context.Context) doctor.Result {
		if err := d.stored.err; err != nil && !errors.Is(err, errNoDatabase) && c.checkPeers() == nil {
			return doctor.Result{} // the rest depends on what the database holds
		}
		if err := c.checkToServe(d.stored.roles); err != nil {
			return doctor.Fail("", err)
		}
		return doctor.Pass("a server can run the roles %s", strings.Join(c.Roles, ","))
	})
}

func (d *Doctor) database(ctx context.Context) []doctor.Check {
	c := d.Config
	checks := []doctor.Check{
		d.AfterOpening(ctx, "database", d.reachDatabase),
		d.onDatabase(ctx, "schema", "", func(ctx context.Context, stored *db.DB) doctor.Result {
			return doctor.Schemas(ctx, stored, c.Schemas(c.ownServices()))
		}),
		d.onDatabase(ctx, "clock", "", func(ctx context.Context, stored *db.DB) doctor.Result {
			return doctor.Clock(ctx, stored, c.Bus.Lease)
		}),
		d.onDatabase(ctx, "connections", "", func(ctx context.Context, stored *db.DB) doctor.Result {
			return doctor.Connections(ctx, stored, c.MaxConnections)
		}),
		d.onDatabase(ctx, "log", "", doctor.Log),
		d.onDatabase(ctx, "space", "", doctor.Space),
	}
	if path, isFile := db.SQLitePath(c.DatabaseURL.Reveal()); isFile {
		checks = append(checks,
			doctor.Check{Name: "disk", Probe: func(context.Context) doctor.Result { return doctor.Folder(path) }},
			doctor.Check{Name: "file-mode", Probe: func(context.Context) doctor.Result { return doctor.FileMode(path) }})
	}
	return checks
}

func (d *Doctor) reachDatabase(ctx context.Context) doctor.Result {
	_, isFile := db.SQLitePath(d.Config.DatabaseURL.Reveal())
	switch err := d.stored.err; {
	case err == nil:
		return doctor.Writable(ctx, d.stored.db, d.stored.has("bus"))
	case errors.Is(err, errNoDatabase):
		return doctor.Warn("`pabal serve` creates it; if you have one elsewhere, set database.url", "%v yet", err)
	case needsNoHint(err):
		return doctor.Fail("", err)
	case isFile:
		return doctor.Fail(
			"check that database.url names Pabal's file, and that this user may write to it and its folder", err)
	default:
		return doctor.Fail("check database.url, and that the database exists and can be reached from here", err)
	}
}

// storedProblems are the checks for stored data that needs an operator.
func (d *Doctor) storedProblems(ctx context.Context) []doctor.Check {
	return []doctor.Check{
		d.onDatabase(ctx, "proxy", "alert", func(ctx context.Context, stored *db.DB) doctor.Result {
			return doctor.Proxy(ctx, stored, d.Config.HTTP.TrustedProxies)
		}),
		d.onDatabase(ctx, "alerts", "alert", doctor.Alerts),
		d.onDatabase(ctx, "dead-letters", "bus", doctor.DeadLetters),
		d.onDatabase(ctx, "backlog", "bus", doctor.Backlog),
	}
}
