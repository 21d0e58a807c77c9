// Package dbtest runs one test on SQLite, PostgreSQL and MySQL, each time in a database of its own.
package dbtest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Dialects lists the supported databases.
func Dialects() []db.Dialect { return []db.Dialect{db.SQLite, db.Postgres, db.MySQL} }

// Servers lists the databases on which transactions run side by side.
func Servers() []db.Dialect { return []db.Dialect{db.Postgres, db.MySQL} }

// Each runs test, in parallel, with the URL of an empty database of each dialect.
func Each(t *testing.T, test func(t *testing.T, url string)) {
	t.Helper()
	EachOf(t, Dialects(), test)
}

// EachOf is Each for some of the dialects.
func EachOf(t *testing.T, dialects []db.Dialect, test func(t *testing.T, url string)) {
	t.Helper()
	inParallel(t, dialects, NewURL, test)
}

func inParallel(t *testing.T, dialects []db.Dialect, newURL func(testing.TB, db.Dialect) string, test func(*testing.T, string)) {
	t.Parallel()
	for _, dialect := range dialects {
		t.Run(string(dialect), func(t *testing.T) {
			t.Parallel()
			test(t, newURL(t, dialect))
		})
	}
}

// Folder returns an empty folder that goes with the test. It is in memory where that is possible, since waiting for the
// disk would take a third of the tests' time. A benchmark's folder is always on the disk.
func Folder(t testing.TB) string {
	t.Helper()
	if _, isTest := t.(*testing.T); !isTest || memoryFolder() == "" {
		return t.TempDir()
	}
	folder, err := os.MkdirTemp(memoryFolder(), "pabal-test-")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, os.RemoveAll(folder)) })
	return folder
}

// NewURL creates an empty database that goes with the test. It skips the test if
// PABAL_TEST_POSTGRES_URL or PABAL_TEST_MYSQL_URL is needed and not set.
func NewURL(t testing.TB, dialect db.Dialect) string {
	t.Helper()
	if dialect == db.SQLite {
		return "sqlite:" + filepath.Join(Folder(t), "test.db")
	}
	admin, name := Open(t, serverURL(t, dialect), db.Options{}), "test_"+strings.ToLower(rand.Text())
	Exec(t, admin, "CREATE SCHEMA "+name)
	t.Cleanup(func() { dropSchema(t, admin, name) })
	return schemaURL(t, dialect, name)
}

func serverURL(t testing.TB, dialect db.Dialect) string {
	variable := "PABAL_TEST_" + strings.ToUpper(string(dialect)) + "_URL"
	if os.Getenv(variable) == "" {
		t.Skip(variable + " is not set")
	}
	return os.Getenv(variable)
}

func schemaURL(t testing.TB, dialect db.Dialect, name string) string {
	own, err := url.Parse(serverURL(t, dialect))
	require.NoError(t, err)
	if dialect == db.Postgres {
		query := own.Query()
		query.Set("search_path", name)
		own.RawQuery = query.Encode()
	} else {
		own.Path = "/" + name
	}
	return own.String()
}

func dropSchema(t testing.TB, admin *db.DB, name string) {
	if admin.Dialect() == db.Postgres {
		name += " CASCADE"
	}
	Exec(t, admin, "DROP SCHEMA "+name)
}

// Open opens a database, migrates it and closes it with the test. Opening one URL twice
// stands for two processes.
func Open(t testing.TB, url string, options db.Options, schemas ...db.Schema) *db.DB {
	t.Helper()
	d, err := db.Open(t.Context(), url, options)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, d.Close()) })
	if len(schemas) > 0 {
		_, err = d.Migrate(t.Context(), schemas...)
		require.NoError(t, err)
	}
	return d
}

// Exec runs one statement in a transaction of its own.
func Exec(t testing.TB, d *db.DB, query string, args ...any) {
	t.Helper()
	require.NoError(t, d.Write(context.Background(), func(ctx context.Context, tx *db.Tx) error {
		return tx.Exec(ctx, query, args...)
	}))
}

// Count returns the number of rows in from: a table, with or without a WHERE clause.
func Count(t testing.TB, d *db.DB, from string, args ...any) int {
	t.Helper()
	count, err := db.Value[int](t.Context(), d, "SELECT COUNT(*) FROM "+from, args...)
	require.NoError(t, err)
	return count
}

// Until waits for a condition that other goroutines or processes bring about. The limit only
// keeps a broken test from hanging.
func Until(t testing.TB, what string, holds func() bool) {
	t.Helper()
	limit := time.After(2 * time.Minute)
	for pause := time.Millisecond; !holds(); pause = min(2*pause, 25*time.Millisecond) {
		select {
		case <-limit:
			require.FailNow(t, "gave up waiting until "+what)
		case <-time.After(pause):
		}
	}
}

// Clock stands still until it is moved, so that nothing comes due behind a test's back.
type Clock struct {
	micros atomic.Int64
}

// NewClock returns a clock that shows start.
func NewClock(start time.Time) *Clock {
	c := &Clock{}
	c.micros.Store(start.UnixMicro())
	return c
}

// Now reads the clock.
func (c *Clock) Now() time.Time { return time.UnixMicro(c.micros.Load()).UTC() }

// Advance moves the clock on.
func (c *Clock) Advance(by time.Duration) { c.micros.Add(by.Microseconds()) }
