package db_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestQueuedUpdatesLeaveWhatTheyWouldOneByOne(t *testing.T) {
	type row struct {
		id    string
		note  *string
		total int64
		at    time.Time
	}
	eachDB(t, func(t *testing.T, d *db.DB) {
		moment := map[db.Dialect]string{db.SQLite: "INTEGER", db.Postgres: "TIMESTAMPTZ", db.MySQL: "DATETIME(6)"}[d.Dialect()]
		dbtest.Exec(t, d, "CREATE TABLE sums (id VARCHAR(8) PRIMARY KEY, note TEXT, total BIGINT, at "+moment+")")
		random, start := rand.New(rand.NewPCG(1, 2)), time.Date(2026, 3, 10, 3, 0, 0, 0, time.UTC)
		want := make([]row, 10)
		for i := range want {
			want[i] = row{id: fmt.Sprint(i), at: start}
			dbtest.Exec(t, d, "INSERT INTO sums VALUES (?, NULL, 0, ?)", want[i].id, start)
		}
		notes := []*string{nil, new("it's"), new("007"), new("?")}

		write(t, d, func(ctx context.Context, tx *db.Tx) (err error) {
			tx.QueueExecs()
			for step := 0; step < 400 && err == nil; step++ {
				switch r := &want[random.IntN(len(want))]; random.IntN(12) {
				case 0:
					r.total++
					err = tx.Exec(ctx, "UPDATE sums SET total = total + 1 WHERE id = ?", r.id)
				case 1:
					r.at = start.Add(time.Duration(step) * time.Microsecond)
					err = tx.UpdateRow(ctx, "sums", r.id, "at", r.at)
				case 2:
					seen, failure := db.Value[int64](ctx, tx, "SELECT total FROM sums WHERE id = ?", r.id)
					assert.Equal(t, r.total, seen, "step %d", step)
					err = failure
				default:
					r.note, r.total, r.at = notes[random.IntN(len(notes))], random.Int64N(1<<62), r.at.Add(time.Microsecond)
					err = tx.UpdateRow(ctx, "sums", r.id, "note, total, at", r.note, r.total, r.at)
				}
			}
			assert.ErrorIs(t, tx.Try(ctx, func(ctx context.Context, tx *db.Tx) error {
				return errors.Join(tx.UpdateRow(ctx, "sums", "0", "total", -1), errRefused)
			}), errRefused)
			return err
		})

		stored, err := db.All(t.Context(), d, func(r *row) []any { return []any{&r.id, &r.note, &r.total, &r.at} },
			"SELECT id, note, total, at FROM sums ORDER BY id")
		require.NoError(t, err)
		assert.Equal(t, want, stored)
	})
}
