package doctor

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Log tells of a read that keeps SQLite's write-ahead log from starting over.
func Log(ctx context.Context, d *db.DB) Result {
	if d.Dialect() != db.SQLite {
		return Result{}
	}
	log, err := d.InspectLog(ctx)
	switch {
	case err != nil:
		return Fail(MendUnreadable, err)
	case log.Held():
		return Warn("end that read: look for a sqlite3 shell, a database browser or a stuck export; never delete the -wal file",
			"a program holds a read open, so the log has grown to %d MiB and keeps growing", log.Bytes/mebibyte)
	}
	return Pass("%d MiB, and no open read is making it grow", log.Bytes/mebibyte)
}

// worthCompacting is the least free space that deserves stopping a server.
const worthCompacting = 16 * mebibyte

// Space tells of a SQLite file that is mostly free space.
func Space(ctx context.Context, d *db.DB) Result {
	if d.Dialect() != db.SQLite {
		return Result{}
	}
	space, err := d.Space(ctx)
	switch {
	case err != nil:
		return Fail(MendUnreadable, err)
	case space.FreeBytes >= max(worthCompacting, space.Bytes/2):
		return Warn("to return it to the disk, stop the server and run `pabal db compact`",
			"%d MiB of the file's %d MiB is free space", space.FreeBytes/mebibyte, space.Bytes/mebibyte)
	}
	return Pass("the file has %d MiB, of which %d MiB is free", space.Bytes/mebibyte, space.FreeBytes/mebibyte)
}

// Connections compares what a database server allows this user with what one process would take.
func Connections(ctx context.Context, d *db.DB, wanted int) Result {
	query, isServer := map[db.Dialect]string{
		// No limit is -1 on PostgreSQL, where LEAST passes over NULL, and 0 on MySQL.
		db.Postgres: `SELECT LEAST(current_setting('max_connections')::int, NULLIF(r.rolconnlimit, -1), NULLIF(d.datconnlimit, -1))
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
