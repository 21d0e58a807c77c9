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
	held    holdings
}

func (s storedData) has(schema string) bool { return slices.Contains(s.schemas, schema) }

// afterOpening is a check that reads e.stored. All of them share one try at the database.
func (e *Examination) afterOpening(ctx context.Context, name string, probe doctor.Probe) doctor.Check {
	return doctor.Check{Name: name, Probe: probe, After: func() { e.opening.Do(func() { e.open(ctx) }) }}
}

func (e *Examination) open(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, e.timeout)
	defer cancel()
	s := &e.stored
	if s.db, s.err = OpenAsIs(ctx, e.app.Config.Database.URL.Reveal(), e.timeout); s.err == nil {
		s.schemas, s.err = s.db.StoredSchemas(ctx)
	}
	if s.err == nil {
		s.held, s.err = readHoldings(ctx, s.db)
	}
	if s.err != nil && ctx.Err() != nil {
		s.err = fmt.Errorf("no answer within %s (%w)", e.timeout, s.err)
	}
}

// onDatabase is a check that applies only to a database that opens, and has a schema if one is named.
func (e *Examination) onDatabase(ctx context.Context, name, schema string, probe func(context.Context, *db.DB) doctor.Result) doctor.Check {
	return e.afterOpening(ctx, name, func(ctx context.Context) doctor.Result {
		if e.stored.err != nil || (schema != "" && !e.stored.has(schema)) {
			return doctor.Result{}
		}
		return probe(ctx, e.stored.db)
	})
}

// setUp finds what OpenToServe would refuse.
func (e *Examination) setUp(ctx context.Context) doctor.Check {
	c := e.app.Config
	return e.afterOpening(ctx, "set-up", func(context.Context) doctor.Result {
		if err := e.stored.err; err != nil && !errors.Is(err, ErrNoDatabase) && checkPeers(c) == nil {
			return doctor.Result{} // the rest depends on what the database holds
		}
		if err := checkToServe(c, e.stored.held); err != nil {
			return doctor.Fail("", err)
		}
		return doctor.Pass("a server can run the roles %s", strings.Join(c.Roles, ","))
	})
}

func (e *Examination) database(ctx context.Context) []doctor.Check {
	c := e.app.Config
	checks := []doctor.Check{
		e.afterOpening(ctx, "database", e.reachDatabase),
		e.onDatabase(ctx, "schema", "", func(ctx context.Context, d *db.DB) doctor.Result { return doctor.Schemas(ctx, d, schemasOf(c.HasRole)) }),
		e.onDatabase(ctx, "clock", "", func(ctx context.Context, d *db.DB) doctor.Result { return doctor.Clock(ctx, d, c.Bus.Lease) }),
		e.onDatabase(ctx, "connections", "", func(ctx context.Context, d *db.DB) doctor.Result {
			return doctor.Connections(ctx, d, c.Database.MaxConnections)
		}),
		e.onDatabase(ctx, "log", "", doctor.Log),
		e.onDatabase(ctx, "space", "", doctor.Space),
	}
	if path, isFile := db.SQLitePath(c.Database.URL.Reveal()); isFile {
		checks = append(checks, doctor.Check{Name: "disk", Probe: func(context.Context) doctor.Result { return doctor.Folder(path) }})
		checks = append(checks, doctor.Check{Name: "file-mode", Probe: func(context.Context) doctor.Result { return doctor.FileMode(path) }})
	}
	return checks
}

func (e *Examination) reachDatabase(ctx context.Context) doctor.Result {
	_, isFile := db.SQLitePath(e.app.Config.Database.URL.Reveal())
	switch err := e.stored.err; {
	case err == nil:
		return doctor.Writable(ctx, e.stored.db, e.stored.has("bus"))
	case errors.Is(err, ErrNoDatabase):
		return doctor.Warn("`pabal serve` creates it; if you have one elsewhere, set database.url", "%v yet", err)
	case errors.Is(err, db.ErrBadURL), errors.Is(err, db.ErrMoved), errors.Is(err, db.ErrUnfinishedCopy), errors.Is(err, db.ErrOverwritten),
		errors.Is(err, db.ErrFileLost):
		return doctor.Fail("", err)
	case isFile:
		return doctor.Fail("check that database.url names Pabal's file, and that this user may write to it and its folder", err)
	default:
		return doctor.Fail("check database.url, and that the database exists and can be reached from here", err)
	}
}

// attention is what needs a person in the stored data.
func (e *Examination) attention(ctx context.Context) []doctor.Check {
	return []doctor.Check{
		e.onDatabase(ctx, "proxy", "alert", func(ctx context.Context, d *db.DB) doctor.Result {
			return doctor.Proxy(ctx, d, e.app.Config.HTTP.TrustedProxies)
		}),
		e.onDatabase(ctx, "alerts", "alert", doctor.Alerts),
		e.onDatabase(ctx, "dead-letters", "bus", doctor.DeadLetters),
		e.onDatabase(ctx, "backlog", "bus", doctor.Backlog),
	}
}
