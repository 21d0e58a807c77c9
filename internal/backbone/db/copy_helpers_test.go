package db_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

const createSamples = `CREATE TABLE samples (
	id     {{id}},
	label  {{key}},
	body   {{text}},
	raw    {{bytes}},
	flag   BOOLEAN,
	amount BIGINT,
	moment {{time}}
) {{table}};
CREATE TABLE seeded (id INTEGER PRIMARY KEY, n INTEGER NOT NULL) {{table}};
DELETE FROM seeded;
INSERT INTO seeded (id, n) VALUES (1, 0);`

// move is a SQLite database, closed, and an empty one on a server.
type move struct {
	t              *testing.T
	source, target string
	// known are the schemas of the binary that copies.
	known []db.Schema
	// backDoor was opened on the target before any mark could refuse it.
	backDoor *db.DB
}

// newMove starts with the items a and b.
func newMove(t *testing.T, target string) *move {
	m := &move{
		t: t, source: dbtest.NewURL(t, db.SQLite), target: target, known: []db.Schema{schemaOf("items", createItems)},
		backDoor: dbtest.Open(t, target, db.Options{}),
	}
	m.onSource(func(d *db.DB) { store(t, d, "a", "b") })
	return m
}

func eachMove(t *testing.T, test func(t *testing.T, m *move)) {
	t.Helper()
	dbtest.EachOf(t, dbtest.Servers(), func(t *testing.T, url string) { test(t, newMove(t, url)) })
}

func (m *move) onSource(use func(d *db.DB)) {
	m.t.Helper()
	d := dbtest.Open(m.t, m.source, db.Options{}, m.known...)
	use(d)
	require.NoError(m.t, d.Close())
}

func (m *move) execOnSource(query string, args ...any) {
	m.t.Helper()
	m.onSource(func(d *db.DB) { dbtest.Exec(m.t, d, query, args...) })
}

func (m *move) copy() (db.Copied, error) { return m.copyWith(m.t.Context(), "", nil) }

// copyWith calls act as a stage begins.
func (m *move) copyWith(ctx context.Context, at db.CopyStage, act func()) (db.Copied, error) {
	return db.Copy(ctx, m.source, m.target, db.CopyOptions{
		LockWait: time.Nanosecond,
		Schemas: func(names []string) []db.Schema {
			return slices.DeleteFunc(slices.Clone(m.known), func(s db.Schema) bool { return !slices.Contains(names, s.Name) })
		},
		Progress: func(stage db.CopyStage, _, _ int) {
			if stage == at {
				at = ""
				act()
			}
		},
	})
}

// dieAt stands for a crash, since Copy cleans nothing up after itself.
func (m *move) dieAt(stage db.CopyStage) {
	m.t.Helper()
	ctx, die := context.WithCancel(m.t.Context())
	defer die()
	_, err := m.copyWith(ctx, stage, die)
	require.ErrorIs(m.t, err, context.Canceled, stage)
}

// finish copies, and returns the target.
func (m *move) finish() *db.DB {
	m.t.Helper()
	_, err := m.copy()
	require.NoError(m.t, err)
	require.ErrorIs(m.t, opening(m.t, m.source), db.ErrMoved)
	return dbtest.Open(m.t, m.target, db.Options{}, m.known...)
}

func (m *move) refuses(message string) {
	m.t.Helper()
	_, err := m.copy()
	require.ErrorContains(m.t, err, message)
}

// opening returns what a process that starts on the database is told.
func opening(t *testing.T, url string) error {
	d, err := db.Open(t.Context(), url, db.Options{LockWait: time.Nanosecond})
	if err != nil {
		return err
	}
	return d.Close()
}
