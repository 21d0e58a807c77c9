package db_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestTimesComeBackInUTCToTheMicrosecond(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		seoul := time.FixedZone("KST", 9*60*60)
		for i, moment := range []any{
			time.Date(2026, 3, 1, 8, 59, 59, 999_999_999, seoul),
			new(time.Date(2100, 1, 1, 0, 0, 0, 0, time.UTC)),
			time.Time{},
			db.NullIfZero(time.Time{}),
		} {
			dbtest.Exec(t, d, "INSERT INTO items (name, seen) VALUES (?, ?)", strings.Repeat("x", i), moment)
		}

		truncated := time.Date(2026, 2, 28, 23, 59, 59, 999_999_000, time.UTC)
		assert.Equal(t, []*time.Time{&truncated, new(time.Date(2100, 1, 1, 0, 0, 0, 0, time.UTC)), {}, nil},
			values[*time.Time](t, d, "SELECT seen FROM items ORDER BY id"))
		assert.Equal(t, []time.Time{truncated}, values[time.Time](t, d, "SELECT MIN(seen) FROM items WHERE seen > ?", time.Time{}))
		assert.Equal(t, 1, dbtest.Count(t, d, "items WHERE seen = ?", truncated.In(seoul)))
	})
}

func TestJSONColumnsShareNothingBetweenRows(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		stored := []map[string]any{{"상품": "가방 👜", "nul": "\x00"}, {"price": 1.5}}
		dbtest.Exec(t, d, "INSERT INTO items (name, body) VALUES ('a', ?), ('b', ?), ('c', NULL)", db.JSON(&stored[0]), db.JSON(&stored[1]))

		read, err := db.All(t.Context(), d, func(m *map[string]any) []any { return []any{db.JSON(m)} }, "SELECT body FROM items ORDER BY name")
		require.NoError(t, err)
		assert.Equal(t, append(stored, nil), read)
	})
}

func TestTextIsKeptAsItIs(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		key, body := strings.Repeat("👜", 255), strings.Repeat(`파발 𠮷 ' " \ ? $1 %`+"\r\n", 5000)
		dbtest.Exec(t, d, "INSERT INTO items (name, body) VALUES (?, ?)", key, body)
		assert.Equal(t, []string{body}, values[string](t, d, "SELECT body FROM items WHERE name = ?", key))
	})
}

func TestKeysAreComparedByTheirBytes(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		sorted := []string{"1", "1.0", "A", "B", "a", "a ", "á", "\u1100\u1161", "가", "👛", "👜"}
		store(t, d, sorted...)
		assert.Equal(t, sorted, values[string](t, d, "SELECT name FROM items ORDER BY name"))
		for _, key := range sorted {
			assert.Equal(t, []string{key}, matching(t, d, db.Filter{}.And("name = ?", key)))
		}
	})
}

func TestListsExpandInPlace(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		store(t, d, "a", "b", "c", "d", "e")
		filter := db.Filter{}.And("n > ?", 0).And("name IN (?)", db.List[string]{"a", "b", "c", "d", "e"}).
			And("name <> ?", "c").And("n IN (?)", db.List[int]{1, 2, 4})
		assert.Equal(t, []string{"b", "e"}, matching(t, d, filter))
		assert.Equal(t, []string{}, matching(t, d, db.Filter{}.And("name IN (?)", db.List[string]{})))
	})
}

func TestValueReportsAMissingRow(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		_, err := db.Value[string](t.Context(), d, "SELECT name FROM items")
		assert.ErrorIs(t, err, db.ErrNotFound)
	})
}

func TestATimeAtTheEndOfTheCalendarCanBeCompared(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		d := dbtest.Open(t, url, db.Options{}, alert.Schema())
		require.NoError(t, d.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error { return alert.Raise(ctx, tx, "now", alert.High, "now") }))
		first := time.Date(1, 1, 1, 0, 0, 0, 0, time.FixedZone("east", 9*3600))
		last := time.Date(9999, 12, 31, 23, 59, 59, 0, time.FixedZone("west", -9*3600))
		assert.Equal(t, 1, dbtest.Count(t, d, "alerts WHERE first_at > ? AND first_at < ?", first, last))
	})
}
