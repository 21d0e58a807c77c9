// Package db gives SQLite, PostgreSQL and MySQL one behaviour.
//
// Queries are written once, with ? for arguments. A locking clause, such as FOR UPDATE SKIP LOCKED,
// is dropped on SQLite, whose single writer makes it needless. Times are UTC, to the microsecond.
package db

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// Dialect names a kind of database.
type Dialect string

// The supported databases.
const (
	SQLite   Dialect = "sqlite"
	Postgres Dialect = "postgres"
	MySQL    Dialect = "mysql"
)

// Options configure a DB. The zero value is usable.
type Options struct {
	// Now is the clock of everything built on this database.
	Now func() time.Time
	// MaxConnections must be at least 2: a migration holds its lock on one.
	MaxConnections int
	// LockWait is how long SQLite's writer waits for another process's write to end.
	LockWait time.Duration
}

// DB is an open database, safe for concurrent use.
type DB struct {
	dialect    Dialect
	pool       *sql.DB          // on SQLite, the readers
	readers    *preparedReaders // nil on a server
	writer     *sqliteWriter    // nil on a server
	size       poolSize
	now        func() time.Time
	commits    atomic.Int64
	translated sync.Map // query as written -> query in this dialect
}

// Open connects to sqlite:PATH, postgres://... or mysql://... . No error shows the password.
// It refuses a database that Copy has moved away, or has not finished filling.
func Open(ctx context.Context, url string, options Options) (*DB, error) {
	d, err := connect(ctx, url, options)
	if err != nil {
		return nil, err
	}
	if err := d.refuseIfMarked(ctx); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

func connect(ctx context.Context, url string, options Options) (*DB, error) {
	if options.Now == nil {
		options.Now = time.Now
	}
	d := &DB{now: options.Now}
	var err error
	switch scheme, _, _ := strings.Cut(url, ":"); scheme {
	case "sqlite":
		d.dialect = SQLite
		path, _ := SQLitePath(url)
		err = d.openSQLite(ctx, path, cmp.Or(options.LockWait, 10*time.Second))
	case "postgres", "postgresql":
		d.dialect = Postgres
		d.pool, err = openPostgres(url)
	case "mysql":
		d.dialect = MySQL
		d.pool, err = openMySQL(url)
	default:
		err = badURLError("it must start with sqlite:, postgres:// or mysql://")
	}
	if err != nil {
		return nil, err
	}
	d.size.wanted = cmp.Or(options.MaxConnections, 16)
	d.size.apply(d.pool)
	d.pool.SetConnMaxIdleTime(idleTime)
	if err := d.connected(ctx, func() error { return d.pool.PingContext(ctx) }); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot connect to the %s database: %w", d.dialect, err), d.Close())
	}
	return d, nil
}

// Close finishes the writes under way and disconnects.
func (d *DB) Close() error {
	err := d.pool.Close()
	if d.writer != nil {
		err = errors.Join(err, d.writer.close())
	}
	return err
}

// Dialect says which kind of database this is.
func (d *DB) Dialect() Dialect { return d.dialect }

// Now reads the clock at the precision that is stored.
func (d *DB) Now() time.Time { return d.now().UTC().Truncate(time.Microsecond) }

// Ping reports whether a write could be stored now. If it times out while other writes commit, the database is
// only busy, and Ping succeeds.
func (d *DB) Ping(ctx context.Context) error {
	before := d.commits.Load()
	err := d.Write(ctx, requireWritable)
	if errors.Is(err, context.DeadlineExceeded) && d.commits.Load() > before {
		err = nil
	}
	if err == nil && d.writer != nil {
		return d.writer.checkDiskSpace()
	}
	return err
}

// Location describes a database for people: a file's absolute path, or a URL with no secret in it.
func Location(url string) string {
	path, isFile := SQLitePath(url)
	if !isFile {
		return withoutCredentials(url)
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// withoutCredentials keeps only what says where a database is: an option may be a password too.
func withoutCredentials(rawURL string) string {
	parsed, err := url.Parse(rawURL)
	if err != nil {
		scheme, _, _ := strings.Cut(rawURL, ":")
		return "a " + scheme + " database"
	}
	where := url.Values{}
	for _, option := range []string{"host", "port", "dbname", "search_path"} {
		if value := parsed.Query().Get(option); value != "" {
			where.Set(option, value)
		}
	}
	return (&url.URL{Scheme: parsed.Scheme, Host: parsed.Host, Path: parsed.Path, RawQuery: where.Encode()}).String()
}
