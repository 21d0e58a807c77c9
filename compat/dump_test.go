package compat_test

import (
	"database/sql"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-sql-driver/mysql"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// rawDB goes straight to the driver, so that a fixture owes nothing to the code that it tests.
type rawDB struct {
	t       *testing.T
	dialect db.Dialect
	pool    *sql.DB
}

func dialectOf(address string) db.Dialect {
	scheme, _, _ := strings.Cut(address, ":")
	return db.Dialect(strings.Replace(scheme, "postgresql", "postgres", 1))
}

func openRaw(t *testing.T, address string) rawDB {
	r, driver := rawDB{t: t, dialect: dialectOf(address)}, "pgx"
	switch r.dialect {
	case db.SQLite:
		driver, address = "sqlite", strings.TrimPrefix(address, "sqlite:")+"?_pragma=busy_timeout(60000)&_pragma=synchronous(off)"
	case db.MySQL:
		parsed, err := url.Parse(address)
		require.NoError(t, err)
		c := mysql.NewConfig()
		c.Net, c.Addr, c.DBName, c.User, c.MultiStatements = "tcp", parsed.Host, parsed.Path[1:], parsed.User.Username(), true
		c.Passwd, _ = parsed.User.Password()
		driver, address = "mysql", c.FormatDSN()
	}
	var err error
	r.pool, err = sql.Open(driver, address)
	require.NoError(t, err)
	r.pool.SetMaxIdleConns(1)
	t.Cleanup(func() { require.NoError(t, r.pool.Close()) })
	return r
}

// each returns a query's rows, as text.
func (r rawDB) each(query string, args ...any) (all [][]string) {
	r.t.Helper()
	rows, err := r.pool.QueryContext(r.t.Context(), query, args...)
	require.NoError(r.t, err, query)
	defer rows.Close()
	columns, err := rows.Columns()
	require.NoError(r.t, err)
	for rows.Next() {
		row, targets := make([]string, len(columns)), make([]any, len(columns))
		for i := range row {
			targets[i] = &row[i]
		}
		require.NoError(r.t, rows.Scan(targets...))
		all = append(all, row)
	}
	require.NoError(r.t, rows.Err())
	return all
}

func (r rawDB) values(query string, args ...any) []string {
	return slices.Concat(r.each(query, args...)...)
}

// table is the rows of a table as SQL literals, with the query that reads them.
type table struct {
	name, columns, literals string
	rows                    []string
}

func (r rawDB) tableNames() []string {
	return slices.Sorted(slices.Values(r.values(map[db.Dialect]string{
		db.SQLite:   "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'",
		db.Postgres: "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()",
		db.MySQL:    "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE()",
	}[r.dialect])))
}

func (r rawDB) tables() (tables []table) {
	for _, name := range r.tableNames() {
		var columns, literals []string
		for _, column := range r.each(map[db.Dialect]string{
			db.SQLite: "SELECT name, 'quote(' || name || ')' FROM pragma_table_info(?) ORDER BY cid",
			db.Postgres: `SELECT quote_ident(attname), format('quote_nullable(%I)', attname) FROM pg_attribute
				WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum`,
			db.MySQL: `SELECT column_name, REPLACE(IF(data_type LIKE '%blob', 'IFNULL(CONCAT("x''", HEX(@), "''"), "NULL")', 'QUOTE(CAST(@ AS CHAR))'), '@', column_name)
				FROM information_schema.columns WHERE table_schema = DATABASE() AND table_name = ? ORDER BY ordinal_position`,
		}[r.dialect], name) {
			columns, literals = append(columns, column[0]), append(literals, column[1])
		}
		t := table{name: name, columns: strings.Join(columns, ", "), literals: strings.Join(literals, ", ")}
		t.rows = r.rows(t.literals, name)
		tables = append(tables, t)
	}
	return tables
}

func (r rawDB) rows(literals, from string) (rows []string) {
	for _, row := range r.each("SELECT " + literals + " FROM " + from) {
		rows = append(rows, "("+strings.Join(row, ",")+")")
	}
	slices.Sort(rows)
	return rows
}

// dump returns a script that rebuilds the database: its schema, rows and next generated ids.
func (r rawDB) dump() string {
	statements := r.schema()
	for _, t := range r.tables() {
		if len(t.rows) > 0 {
			statements = append(statements, fmt.Sprintf("INSERT INTO %s (%s) VALUES\n%s", t.name, t.columns, strings.Join(t.rows, ",\n")))
		}
	}
	switch r.dialect { // MySQL's counters are in its schema
	case db.SQLite:
		statements = append(statements, "DELETE FROM sqlite_sequence",
			"INSERT INTO sqlite_sequence (name, seq) VALUES\n"+strings.Join(r.rows("quote(name), seq", "sqlite_sequence"), ",\n"))
	case db.Postgres:
		statements = append(statements, r.values(`SELECT format('SELECT setval(%L, %s)', sequencename, last_value) FROM pg_sequences
			WHERE schemaname = current_schema() AND last_value IS NOT NULL ORDER BY sequencename`)...)
	}
	return strings.Join(statements, ";\n") + ";\n"
}

// MySQL spells out a column's character set once a statement has named its collation.
var incidental = regexp.MustCompile(` AUTO_INCREMENT=\d+| CHARACTER SET utf8mb4`)

// shape is the schema, without what depends on the rows or on the way in which it was made.
func (r rawDB) shape() string {
	return incidental.ReplaceAllString(strings.Join(r.schema(), ";\n"), "")
}
