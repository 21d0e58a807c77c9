package db_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestOnlyWorkThatSucceedsIsStoredAndAnnounced(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		var announced []string
		attempt := func(ctx context.Context, name string, end func() error) error {
			return d.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
				tx.AfterCommit(func() { announced = append(announced, name) })
				return errors.Join(add(ctx, tx, name), end())
			})
		}
		cancelled, cancel := context.WithCancel(t.Context())
		defer cancel()

		assert.ErrorIs(t, attempt(t.Context(), "refused", func() error { return errRefused }), errRefused)
		assert.Panics(t, func() { _ = attempt(t.Context(), "panicked", func() error { panic("boom") }) })
		assert.ErrorIs(t, attempt(cancelled, "cancelled", func() error { cancel(); return nil }), context.Canceled)
		assert.NoError(t, attempt(t.Context(), "kept", func() error { return nil }))

		assert.Equal(t, []string{"kept"}, names(t, d))
		assert.Equal(t, []string{"kept"}, announced)
	})
}

func TestASwallowedStatementErrorDoomsTheTransaction(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		err := d.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
			assert.NoError(t, add(ctx, tx, "a"))
			duplicate := add(ctx, tx, "a")
			assert.Equal(t, duplicate, tx.Err())
			assert.Equal(t, duplicate, add(ctx, tx, "b"))
			_, err := tx.InsertIfNew(ctx, "INSERT INTO items (name) VALUES ('a')")
			assert.Equal(t, duplicate, err)
			return nil
		})
		assert.True(t, db.IsDuplicate(err), err)
		assert.NotErrorIs(t, err, db.ErrUnavailable)
		assert.Empty(t, names(t, d))
	})
}

func TestTryUndoesOnlyItsOwnWork(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		late := db.NewBatch(func(ctx context.Context, tx *db.Tx, names []string) error { return add(ctx, tx, names[0]) })
		write(t, d, func(ctx context.Context, tx *db.Tx) error {
			assert.NoError(t, add(ctx, tx, "before"))
			assert.ErrorIs(t, tx.Try(ctx, func(ctx context.Context, tx *db.Tx) error {
				late.Add(tx, "deferred")
				tx.AfterCommit(func() { t.Error("undone work was announced") })
				assert.NoError(t, tx.Try(ctx, adding("inner")))
				return errRefused
			}), errRefused)
			assert.True(t, db.IsDuplicate(tx.Try(ctx, adding("before"))))
			return tx.Try(ctx, adding("after"))
		})
		assert.Equal(t, []string{"before", "after"}, names(t, d))
	})
}

func TestBatchFlushesOnceInOrderBeforeTheCommit(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		var flushes [][]string
		flush := func(ctx context.Context, tx *db.Tx, names []string) error {
			flushes = append(flushes, names)
			return add(ctx, tx, names[0])
		}
		letters, digits := db.NewBatch(flush), db.NewBatch(flush)
		deferAll := func(outcome error) db.Work {
			return func(_ context.Context, tx *db.Tx) error {
				letters.Add(tx, "a")
				digits.Add(tx, "1")
				letters.Add(tx, "b")
				return outcome
			}
		}

		require.ErrorIs(t, d.Write(t.Context(), deferAll(errRefused)), errRefused)
		write(t, d, deferAll(nil))
		assert.Equal(t, [][]string{{"a", "b"}, {"1"}}, flushes)

		err := d.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
			letters.Add(tx, "a")
			return add(ctx, tx, "undone by the failed flush")
		})
		assert.True(t, db.IsDuplicate(err), err)
		assert.Equal(t, []string{"a", "1"}, names(t, d))
	})
}

func TestTheDatabaseRefusesUseInsideATransaction(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		nested := func(ctx context.Context, _ *db.Tx) error {
			assert.True(t, db.InTransaction(ctx))
			_, err := db.Value[int](ctx, d, "SELECT 1")
			assert.ErrorContains(t, err, "inside a transaction")
			assert.ErrorContains(t, d.Write(ctx, adding("nested")), "inside a transaction")
			assert.ErrorContains(t, d.Snapshot(ctx, func(context.Context, *db.Tx) error { return nil }), "inside a transaction")
			return nil
		}
		write(t, d, nested)
		require.NoError(t, d.Snapshot(t.Context(), nested))
	})
}

func TestSnapshotSeesNoLaterCommitAndCannotWrite(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		store(t, d, "old")
		require.NoError(t, d.Snapshot(t.Context(), func(ctx context.Context, tx *db.Tx) error {
			for _, name := range []string{"new", "newer"} {
				seen, err := db.Values[string](ctx, tx, "SELECT name FROM items")
				assert.NoError(t, err)
				assert.Equal(t, []string{"old"}, seen)
				assert.NoError(t, d.Write(t.Context(), adding(name)))
			}
			return nil
		}))
		assert.Error(t, d.Snapshot(t.Context(), adding("forbidden")))
		assert.Equal(t, []string{"old", "new", "newer"}, names(t, d))
	})
}

func TestATransactionHasOneTimestamp(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		start := time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC)
		clock := dbtest.NewClock(start)
		d := dbtest.Open(t, url, db.Options{Now: clock.Now})
		stamp, err := db.Returning(t.Context(), d, func(_ context.Context, tx *db.Tx) (time.Time, error) {
			clock.Advance(time.Hour)
			return tx.Now(), nil
		})
		require.NoError(t, err)
		assert.Equal(t, start, stamp)
		assert.Equal(t, start.Add(time.Hour), d.Now())
	})
}
