package shoptest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Holding searches every text column of every table, ignoring case. It returns each "table.column" that holds one of
// the texts, sorted.
func (w *World) Holding(texts ...string) (places []string) {
	w.T.Helper()
	type column struct{ table, name string }
	const ofServer = `SELECT table_name, column_name FROM information_schema.columns
		WHERE table_schema = %s AND (data_type LIKE '%%char%%' OR data_type LIKE '%%text')`
	columns, err := db.All(w.T.Context(), w.DB, func(c *column) []any { return []any{&c.table, &c.name} },
		map[db.Dialect]string{
			db.SQLite: `SELECT t.name, c.name FROM sqlite_master t JOIN pragma_table_info(t.name) c
				WHERE t.type = 'table' AND (LOWER(c.type) LIKE '%char%' OR LOWER(c.type) LIKE '%text')`,
			db.Postgres: fmt.Sprintf(ofServer, "current_schema()"),
			db.MySQL:    fmt.Sprintf(ofServer, "DATABASE()"),
		}[w.DB.Dialect()])
	require.NoError(w.T, err)
	require.NotEmpty(w.T, columns)
	for _, c := range columns {
		place := c.table + "." + c.name
		values, err := db.Values[string](w.T.Context(), w.DB,
			fmt.Sprintf("SELECT %[1]s FROM %[2]s WHERE %[1]s IS NOT NULL", place, c.table))
		require.NoError(w.T, err, place)
		all := strings.ToLower(strings.Join(values, "\n"))
		if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(all, strings.ToLower(text)) }) {
			places = append(places, place)
		}
	}
	slices.Sort(places)
	return places
}
