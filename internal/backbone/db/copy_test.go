package db_test

import (
	"context"
	"database/sql"
	"fmt"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

type sample struct {
	label, body *string
	raw         []byte
	noRaw       bool
	flag        *bool
	amount      *int64
	moment      *time.Time
}

func samples(t *testing.T, d *db.DB) []sample {
	t.Helper()
	all, err := db.All(t.Context(), d,
		func(s *sample) []any {
			return []any{&s.label, &s.body, &s.raw, &s.noRaw, &s.flag, &s.amount, &s.moment}
		},
		"SELECT label, body, raw, raw IS NULL, flag, amount, moment FROM samples ORDER BY id")
	require.NoError(t, err)
	for i := range all {
		all[i].raw = append([]byte{}, all[i].raw...) // drivers differ on whether no bytes are nil
	}
	return all
}

func TestCopyCarriesEveryValueAndID(t *testing.T) {
	everyByte := make([]byte, 256)
	for i := range everyByte {
		everyByte[i] = byte(i)
	}
	rows := [][]any{
		{nil, nil, nil, nil, nil, nil},
		{"", "", []byte{}, false, 0, time.Unix(0, 0)},
		{"파발 🐎", "한글 \u1112\u1161\u11ab 👩‍👩‍👧\r\n\t", everyByte, true, int64(math.MaxInt64), time.Time{}},
		{"trailing ", `'"\?$1%`, []byte("NULL"), true, int64(math.MinInt64), time.Date(9999, 12, 31, 23, 59, 59, 999999000, time.UTC)},
		{strings.Repeat("🐎", 255), strings.Repeat("가", 2<<20), []byte(strings.Repeat("\x00\xff", 1<<20)), false, -1, time.UnixMicro(-1)},
		{"007", "2026-01-10 00:00:00", []byte{0}, nil, 7, time.Date(1582, 10, 10, 2, 30, 0, 1000, time.UTC)},
	}
	const items = 5000 // several batches
	eachMove(t, func(t *testing.T, m *move) {
		m.known = append(m.known, schemaOf("samples", createSamples))
		var want []sample
		m.onSource(func(d *db.DB) {
			write(t, d, func(ctx context.Context, tx *db.Tx) error {
				return tx.InsertRows(ctx, "samples (label, body, raw, flag, amount, moment)", rows)
			})
			want = samples(t, d)
			more := make([]string, items)
			for i := range more {
				more[i] = fmt.Sprint("item ", i)
			}
			store(t, d, more...)
			dbtest.Exec(t, d, "DELETE FROM items WHERE id > ?", items)
			dbtest.Exec(t, d, "UPDATE seeded SET n = 9")
		})
		// A later release, and a role that this database has never had.
		m.known[0] = schemaOf("items", createItems, "ALTER TABLE items ADD COLUMN fresh BOOLEAN NOT NULL DEFAULT TRUE;")
		m.known = append(m.known, schemaOf("unused", "CREATE TABLE unused (id {{id}}) {{table}};"))

		copied, err := m.copy()

		require.NoError(t, err)
		assert.Equal(t, []db.CopiedTable{{Name: "items", Rows: items}, {Name: "samples", Rows: len(rows)}, {Name: "seeded", Rows: 1}}, copied.Tables)
		assert.Equal(t, items+len(rows)+1, copied.Rows)
		target := dbtest.Open(t, m.target, db.Options{})
		got := samples(t, target)
		require.Len(t, got, len(rows))
		for i := range want {
			assert.True(t, assert.ObjectsAreEqual(want[i], got[i]), "row %d", i) // a diff of megabytes would not help
		}
		assert.Equal(t, []bool{true, false}, []bool{got[0].noRaw, got[1].noRaw})
		assert.Equal(t, items, dbtest.Count(t, target, "items WHERE fresh"))
		assert.Equal(t, []int{9}, values[int](t, target, "SELECT n FROM seeded"))
		write(t, target, adding("new"))
		assert.Equal(t, []int{items + 3}, values[int](t, target, "SELECT id FROM items WHERE name = 'new'"), "past the two deleted ids")
		schemas, err := target.StoredSchemas(t.Context())
		require.NoError(t, err)
		assert.Equal(t, []string{"items", "samples"}, schemas)
	})
}

func TestAtMostOneSideOpensWhereverACopyDies(t *testing.T) {
	eachMove(t, func(t *testing.T, m *move) {
		want := []string{"a", "b"}
		for _, stage := range []db.CopyStage{db.CopyingRows, db.CreatingTables, db.Verifying, db.MarkingSource} {
			m.dieAt(stage)
			require.ErrorIs(t, opening(t, m.target), db.ErrUnfinishedCopy, stage)
			_, err := m.backDoor.Migrate(t.Context(), m.known...)
			require.ErrorIs(t, err, db.ErrUnfinishedCopy, "a server that had found the target empty")
			// The source is still the installation, and goes on.
			m.onSource(func(d *db.DB) { store(t, d, string(stage)) })
			want = append(want, string(stage))
		}
		dbtest.Exec(t, m.backDoor, "DELETE FROM copy_unfinished") // as MySQL is left between a mark's table and its row
		require.ErrorIs(t, opening(t, m.target), db.ErrUnfinishedCopy)

		m.dieAt(db.OpeningTarget)
		require.ErrorIs(t, opening(t, m.source), db.ErrMoved)
		require.ErrorIs(t, opening(t, m.target), db.ErrUnfinishedCopy)

		stranger := newMove(t, dbtest.NewURL(t, m.backDoor.Dialect()))
		stranger.dieAt(db.Verifying)
		crossed := *m
		crossed.target = stranger.target
		crossed.refuses(db.ErrMoved.Error())
		crossed.source, crossed.target = stranger.source, m.target
		crossed.refuses("an unfinished copy of another database")

		// Even now, a target that has lost something is filled again before it opens.
		dbtest.Exec(t, m.backDoor, "DELETE FROM items WHERE name = 'a'")
		m.dieAt(db.OpeningTarget)
		_, err := m.copyWith(t.Context(), db.CopyingRows, func() { t.Error("a whole target was filled again") })
		require.NoError(t, err)
		target := dbtest.Open(t, m.target, db.Options{})
		assert.Equal(t, want, names(t, target))

		store(t, target, "on the target")
		m.refuses(db.ErrMoved.Error())
		assert.Len(t, names(t, target), len(want)+1)
	})
}

func TestVerificationCatchesAPlantedDifference(t *testing.T) {
	eachMove(t, func(t *testing.T, m *move) {
		seen := time.Date(2026, 1, 10, 0, 0, 0, 0, time.UTC)
		m.execOnSource("UPDATE items SET seen = ?", seen)
		for _, plant := range [][]any{
			{"DELETE FROM items WHERE name = 'a'"},
			{"UPDATE items SET body = '' WHERE name = 'a'"},
			{"UPDATE items SET name = 'a ' WHERE name = 'a'"},
			{"UPDATE items SET n = 1 - n"}, // each column keeps its values, in other rows
			{"UPDATE items SET seen = ? WHERE name = 'a'", seen.Add(time.Microsecond)},
		} {
			_, err := m.copyWith(t.Context(), db.Verifying, func() { dbtest.Exec(t, m.backDoor, plant[0].(string), plant[1:]...) })
			require.ErrorIs(t, err, db.ErrCopyDiffers, plant)
			assert.ErrorContains(t, err, "items")
			assert.NoError(t, opening(t, m.source))
			assert.ErrorIs(t, opening(t, m.target), db.ErrUnfinishedCopy)
		}
		assert.Equal(t, []string{"a", "b"}, names(t, m.finish()))
	})
}

func TestCopyRefusesWhatItWouldLoseOrOverwrite(t *testing.T) {
	eachMove(t, func(t *testing.T, m *move) {
		dbtest.Exec(t, m.backDoor, "CREATE TABLE theirs (n INTEGER)")
		m.refuses("the target is not empty (its tables: theirs)")
		dbtest.Exec(t, m.backDoor, "DROP TABLE theirs")

		for _, c := range []struct{ do, message, undo string }{
			{"CREATE TABLE notes (n)", "table notes", "DROP TABLE notes"},
			{"ALTER TABLE items ADD COLUMN note", "column items.note", "ALTER TABLE items DROP COLUMN note"},
			{"CREATE TABLE schema_future (n)", "does not know: future", "DROP TABLE schema_future"},
		} {
			m.execOnSource(c.do)
			m.refuses(c.message)
			m.execOnSource(c.undo)
		}
		require.NoError(t, opening(t, m.target), "the target was left alone")

		unfit := map[db.Dialect]string{db.Postgres: "body = 'a' || char(0)", db.MySQL: "seen = 300000000000000000"}[m.backDoor.Dialect()]
		for _, set := range []string{"body = CAST(x'ff' AS TEXT)", "n = 'many'", "seen = 'noon'", unfit} {
			m.execOnSource("UPDATE items SET " + set + " WHERE id = 2")
			m.refuses("copy the table items: " + strings.Fields(set)[0] + " of the row with id = 2")
			m.execOnSource("UPDATE items SET body = NULL, n = 0, seen = NULL")
		}

		dbtest.Exec(t, m.backDoor, "CREATE TABLE theirs (n INTEGER)")
		m.refuses("its tables: theirs")
		dbtest.Exec(t, m.backDoor, "DROP TABLE theirs")
		assert.Equal(t, []string{"a", "b"}, names(t, m.finish()))
	})
}

func TestCopyHasTheSourceToItselfAndLeavesItMarked(t *testing.T) {
	t.Parallel()
	m := newMove(t, dbtest.NewURL(t, db.Postgres))
	path, _ := db.SQLitePath(m.source)
	link := filepath.Join(t.TempDir(), "link.db")
	require.NoError(t, os.Symlink(path, link))
	// Unless the server asks for a password, any will do.
	target, err := url.Parse(m.target)
	require.NoError(t, err)
	secret, isSet := target.User.Password()
	if !isSet {
		secret = password
	}
	target.User = url.UserPassword(target.User.Username(), secret)
	m.target = target.String() + "&password=" + url.QueryEscape(secret)

	idle := dbtest.Open(t, "sqlite:"+link, db.Options{MaxConnections: -1}) // keeps no reader open
	_, err = m.copy()
	require.ErrorIs(t, err, db.ErrInUse)
	store(t, idle, "c")
	require.NoError(t, idle.Close())

	copied, err := m.copyWith(t.Context(), db.Verifying, func() {
		assert.ErrorContains(t, opening(t, "sqlite:"+link), "pabal db copy")
		_, err := m.copy()
		assert.ErrorIs(t, err, db.ErrInUse)
	})
	require.NoError(t, err)

	err = opening(t, "sqlite:"+link)
	require.ErrorIs(t, err, db.ErrMoved)
	assert.ErrorContains(t, err, "postgres://"+target.Host+target.Path)
	assert.ErrorContains(t, err, "DROP TABLE copy_moved")
	assert.NotContains(t, err.Error()+copied.Target, secret+"@")
	assert.NotContains(t, err.Error()+copied.Target, "password")
	_, err = db.Backup(t.Context(), m.source, filepath.Join(t.TempDir(), "backup.db"))
	assert.ErrorIs(t, err, db.ErrMoved)

	byHand, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	_, err = byHand.Exec("DROP TABLE copy_moved")
	require.NoError(t, err)
	require.NoError(t, byHand.Close())
	assert.Equal(t, []string{"a", "b", "c"}, names(t, openItems(t, m.source)))
}
