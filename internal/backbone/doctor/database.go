package doctor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/pressly/goose/v3"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Writable checks that the database takes writes, by one that matches no row.
func Writable(ctx context.Context, d *db.DB, hasTables bool) Result {
	err := d.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		if hasTables {
			return tx.Exec(ctx, "UPDATE bus_subscriptions SET ordered = ordered WHERE 1 = 0")
		}
		mayCreate, err := db.Value[bool](ctx, tx, map[db.Dialect]string{
			db.SQLite: "SELECT TRUE", // the transaction has the file's write lock
			db.Postgres: `SELECT current_setting('transaction_read_only') = 'off'
				AND COALESCE(has_schema_privilege(current_schema(), 'CREATE'), FALSE)`,
			db.MySQL: "SELECT NOT (@@read_only OR @@transaction_read_only)",
		}[d.Dialect()])
		if err == nil && !mayCreate {
			return errors.New("it is read-only, or this user may create no table")
		}
		return err
	})
	if err == nil {
		err = d.Ping(ctx) // MySQL lets an administrator write to a read-only server
	}
	if err != nil {
		return Fail("point database.url at the primary, as a user who may write; "+
			"for SQLite, check the file's owner and mode",
			fmt.Errorf("the %s database answers, but takes no write: %w", d.Dialect(), err))
	}
	return Pass("%s answers and takes writes", d.Dialect())
}

// Schemas compares the stored versions of the wanted schemas with this binary's.
func Schemas(ctx context.Context, d *db.DB, wanted []db.Schema) Result {
	const unreadable = "give the user of database.url all rights on Pabal's tables"
	const migrate = "`pabal serve` or `pabal db migrate` does it"
	present, err := d.StoredSchemas(ctx)
	if err != nil {
		return Fail(unreadable, err)
	}
	if len(present) == 0 {
		return Warn("if this is the right database, "+migrate, "the tables are yet to be created")
	}
	var behind, ahead []string
	for _, schema := range wanted {
		var stored int64
		if slices.Contains(present, schema.Name) {
			stored, err = db.Value[int64](ctx, d, "SELECT COALESCE(MAX(version_id), 0) FROM schema_"+schema.Name)
			if err != nil {
				return Fail(unreadable, err)
			}
		}
		known := latestVersion(schema)
		switch gap := fmt.Sprintf("%s is at version %d, this binary at %d", schema.Name, stored, known); {
		case stored > known:
			ahead = append(ahead, gap)
		case stored < known:
			behind = append(behind, gap)
		}
	}
	switch {
	case len(ahead) > 0:
		return Fail("upgrade pabal", fmt.Errorf("%w: %s", db.ErrNewerSchema, strings.Join(ahead, "; ")))
	case len(behind) > 0:
		return Warn("back it up; then "+migrate, "the database is yet to be migrated: %s", strings.Join(behind, "; "))
	}
	return Pass("all %d schemas are up to date", len(wanted))
}

// latestVersion ignores a file without a number; the migration itself refuses it.
func latestVersion(schema db.Schema) (latest int64) {
	names, _ := fs.Glob(schema.Files, "migrations/*.sql")
	for _, name := range names {
		version, _ := goose.NumericComponent(name)
		latest = max(latest, version)
	}
	return latest
}

const harmlessSkew = 2 * time.Second

// Clock compares this machine's clock with a database server's. Each process times leases by its own clock, so one that
// is a whole lease ahead would take messages from workers that are alive.
func Clock(ctx context.Context, d *db.DB, lease time.Duration) Result {
	query, isServer := map[db.Dialect]string{
		db.Postgres: "SELECT clock_timestamp()", db.MySQL: "SELECT UTC_TIMESTAMP(6)",
	}[d.Dialect()]
	if !isServer {
		return Result{}
	}
	before := d.Now()
	theirs, err := db.Value[time.Time](ctx, d, query)
	if err != nil {
		return Fail("check the database server", err)
	}
	// The server read its clock at some moment of the call, so only what lies outside it is skew.
	skew, side := before.Sub(theirs), "ahead of"
	if behind := theirs.Sub(d.Now()); behind > skew {
		skew, side = behind, "behind"
	}
	const fix = "keep both machines' clocks by NTP"
	found := fmt.Sprintf("this machine's clock is %s %s the database's", skew.Round(time.Second), side)
	switch {
	case skew <= harmlessSkew:
		return Pass("within %s of the database's", harmlessSkew)
	case skew < lease:
		return Warn(fix, "%s", found)
	}
	return Fail(fix, errors.New(found+", which passes bus.lease, so processes would take each other's work"))
}

// Connections compares what a database server allows this user with what one process would take.
func Connections(ctx context.Context, d *db.DB, wanted int) Result {
	query, isServer := map[db.Dialect]string{
		// No limit is -1 on PostgreSQL, where LEAST ignores NULL, and 0 on MySQL.
		db.Postgres: `SELECT LEAST(current_setting('max_connections')::int,
				NULLIF(r.rolconnlimit, -1), NULLIF(d.datconnlimit, -1))
			FROM pg_roles r, pg_database d WHERE r.rolname = session_user AND d.datname = current_database()`,
		db.MySQL: "SELECT LEAST(@@max_connections, COALESCE(NULLIF(@@max_user_connections, 0), @@max_connections))",
	}[d.Dialect()]
	if !isServer {
		return Result{}
	}
	allowed, err := db.Value[int](ctx, d, query)
	switch {
	case err != nil:
		return Fail("check the database server", err)
	case allowed < wanted:
		return Warn("allow more, or lower database.max_connections so that commands and other processes get some",
			"the server allows this user %d, and database.max_connections is %d, so work will wait for one", allowed, wanted)
	}
	return Pass("the server allows this user %d, and each process takes up to %d", allowed, wanted)
}
