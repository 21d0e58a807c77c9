package dbtest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Template gives tests databases that are migrated already, since migrating takes longer than most tests do.
// On SQLite each test gets a copy of one file. On a server it gets a database that an earlier test has finished with,
// put back as the migrations left it.
type Template struct {
	schemas []db.Schema

	mu    sync.Mutex
	file  []byte
	idle  map[db.Dialect][]*reusable
	users int
}

// NewTemplate returns a Template with some schemas. It makes no database until a test needs one.
func NewTemplate(schemas ...db.Schema) *Template {
	return &Template{schemas: schemas, idle: map[db.Dialect][]*reusable{}}
}

// Each runs test, in parallel, with the URL of a migrated database of each dialect.
func (m *Template) Each(t *testing.T, test func(t *testing.T, url string)) {
	t.Helper()
	m.EachOf(t, Dialects(), test)
}

// EachOf is Each for some of the dialects.
func (m *Template) EachOf(t *testing.T, dialects []db.Dialect, test func(t *testing.T, url string)) {
	t.Helper()
	m.use(t) // before the test waits for its turn, so that the idle databases are kept for it
	inParallel(t, dialects, m.NewURL, test)
}

// use drops the idle databases once the last test that may need them has ended.
func (m *Template) use(t testing.TB) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.users++
	t.Cleanup(func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		if m.users--; m.users == 0 {
			for _, r := range slices.Concat(m.idle[db.Postgres], m.idle[db.MySQL]) {
				r.drop(t)
			}
			clear(m.idle)
		}
	})
}

// NewURL returns a migrated database that is the test's alone.
func (m *Template) NewURL(t testing.TB, dialect db.Dialect) string {
	t.Helper()
	if dialect == db.SQLite {
		path := filepath.Join(Folder(t), "test.db")
		require.NoError(t, os.WriteFile(path, m.sqliteFile(t), 0o600))
		return "sqlite:" + path
	}
	m.use(t)
	r := m.take(dialect)
	if r == nil {
		r = newReusable(t, dialect, m.schemas)
	}
	t.Cleanup(func() {
		if t.Failed() || !r.reset(t) {
			r.drop(t)
			return
		}
		m.mu.Lock()
		defer m.mu.Unlock()
		m.idle[dialect] = append(m.idle[dialect], r)
	})
	return r.url
}

func (m *Template) take(dialect db.Dialect) (r *reusable) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if idle := m.idle[dialect]; len(idle) > 0 {
		r, m.idle[dialect] = idle[0], idle[1:]
	}
	return r
}

func (m *Template) sqliteFile(t testing.TB) []byte {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.file == nil {
		path := filepath.Join(Folder(t), "template.db")
		migrate(t, "sqlite:"+path, m.schemas)
		var err error
		m.file, err = os.ReadFile(path)
		require.NoError(t, err)
	}
	return m.file
}

func migrate(t testing.TB, url string, schemas []db.Schema) {
	d, err := db.Open(t.Context(), url, db.Options{})
	require.NoError(t, err)
	_, err = d.Migrate(t.Context(), schemas...)
	require.NoError(t, errors.Join(err, d.Close()))
}

// reusable is a migrated database on a server. A second one, NAME_seed, holds the rows that the migrations inserted.
type reusable struct {
	admin          *db.DB
	name, url      string
	tables, seeded []string
	columns        []string
}

func newReusable(t testing.TB, dialect db.Dialect, schemas []db.Schema) *reusable {
	admin, err := db.Open(t.Context(), serverURL(t, dialect), db.Options{})
	require.NoError(t, err)
	r := &reusable{admin: admin, name: "test_" + strings.ToLower(rand.Text())}
	r.url = schemaURL(t, dialect, r.name)
	Exec(t, admin, "CREATE SCHEMA "+r.name)
	Exec(t, admin, "CREATE SCHEMA "+r.name+"_seed")
	migrate(t, r.url, schemas)
	r.columns = r.listColumns(t)
	r.tables = r.list(t, "SELECT table_name FROM information_schema.tables WHERE table_schema = ? AND table_name NOT LIKE 'schema%'", r.name)
	r.seeded = r.filledTables(t)
	for _, table := range r.seeded {
		Exec(t, admin, fmt.Sprintf("CREATE TABLE %[1]s_seed.%[2]s AS SELECT * FROM %[1]s.%[2]s", r.name, table))
	}
	return r
}

func (r *reusable) list(t testing.TB, query string, args ...any) []string {
	found, err := db.Values[string](context.Background(), r.admin, query, args...)
	require.NoError(t, err)
	return found
}

func (r *reusable) listColumns(t testing.TB) []string {
	return r.list(t, `SELECT CONCAT(table_name, '.', column_name) FROM information_schema.columns
		WHERE table_schema = ? ORDER BY 1`, r.name)
}

func (r *reusable) filledTables(t testing.TB) []string {
	var queries []string
	for _, table := range r.tables {
		queries = append(queries, fmt.Sprintf("(SELECT '%[2]s' FROM %[1]s.%[2]s LIMIT 1)", r.name, table))
	}
	return r.list(t, strings.Join(queries, " UNION ALL "))
}

// reset undoes a test's writes, and starts generated ids from 1 again. It fails if the test has changed the columns.
func (r *reusable) reset(t testing.TB) bool {
	if !slices.Equal(r.columns, r.listColumns(t)) {
		return false
	}
	for _, table := range r.filledTables(t) {
		Exec(t, r.admin, "DELETE FROM "+r.name+"."+table)
	}
	for _, table := range r.seeded {
		Exec(t, r.admin, fmt.Sprintf("INSERT INTO %[1]s.%[2]s SELECT * FROM %[1]s_seed.%[2]s", r.name, table))
	}
	for _, restart := range r.list(t, map[db.Dialect]string{
		db.Postgres: `SELECT CONCAT('ALTER SEQUENCE ', schemaname, '.', sequencename, ' RESTART') FROM pg_sequences
			WHERE schemaname = ? AND last_value IS NOT NULL AND sequencename NOT LIKE 'schema%'`,
		db.MySQL: `SELECT CONCAT('ALTER TABLE ', REPLACE(name, '/', '.'), ' AUTO_INCREMENT = 1')
			FROM information_schema.innodb_tablestats WHERE name LIKE CONCAT(?, '/%') AND autoinc > 1 AND name NOT LIKE '%/schema%'`,
	}[r.admin.Dialect()], r.name) {
		Exec(t, r.admin, restart)
	}
	return true
}

func (r *reusable) drop(t testing.TB) {
	dropSchema(t, r.admin, r.name)
	dropSchema(t, r.admin, r.name+"_seed")
	require.NoError(t, r.admin.Close())
}
