package db_test

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// group gathers writes into one SQLite commit. It needs synctest, whose clock stands still, so
// that a slow machine cannot end the group early.
type group struct {
	db      *db.DB
	release chan struct{}
}

func inOneGroup(t *testing.T, test func(t *testing.T, g group)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		g := group{db: openItems(t, dbtest.NewURL(t, db.SQLite)), release: make(chan struct{})}
		g.join(t.Context(), func(context.Context, *db.Tx) error {
			<-g.release
			return nil
		})
		test(t, g)
	})
}

// join queues work behind what has joined so far, and returns where its answer will arrive.
func (g group) join(ctx context.Context, work db.Work) chan error {
	answer := make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				answer <- fmt.Errorf("panicked in the caller: %v", cause)
			}
		}()
		answer <- g.db.Write(ctx, work)
	}()
	synctest.Wait()
	return answer
}

// run lets the writer go as far as it can.
func (g group) run() {
	close(g.release)
	synctest.Wait()
}

func TestG10TheWriterRunsWALWithFullSync(t *testing.T) {
	d := dbtest.Open(t, dbtest.NewURL(t, db.SQLite), db.Options{})
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "fullfsync": "1", "foreign_keys": "1"} {
		got, err := db.Returning(t.Context(), d, func(ctx context.Context, tx *db.Tx) (string, error) {
			return db.Value[string](ctx, tx, "PRAGMA "+pragma)
		})
		require.NoError(t, err)
		assert.Equal(t, want, got, pragma)
	}
}

func TestG10NobodyIsAnsweredBeforeTheCommit(t *testing.T) {
	inOneGroup(t, func(t *testing.T, g group) {
		announced, commit := make(chan struct{}, 1), make(chan struct{})
		lastStep := db.NewBatch(func(context.Context, *db.Tx, []int) error {
			<-commit
			return nil
		})
		stored := g.join(t.Context(), func(ctx context.Context, tx *db.Tx) error {
			lastStep.Add(tx, 0)
			tx.AfterCommit(func() { announced <- struct{}{} })
			return add(ctx, tx, "a")
		})
		refused := g.join(t.Context(), adding("a"))

		g.run()
		assert.Empty(t, stored)
		assert.Empty(t, announced)
		assert.Empty(t, refused, "the refusal rests on a row that is not yet durable")
		assert.Empty(t, names(t, g.db))

		close(commit)
		assert.NoError(t, <-stored)
		assert.Len(t, announced, 1)
		assert.True(t, db.IsDuplicate(<-refused))
		assert.Equal(t, []string{"a"}, names(t, g.db))
	})
}

func TestG10OneCallersTroubleLeavesTheRestOfItsGroupAlone(t *testing.T) {
	inOneGroup(t, func(t *testing.T, g group) {
		var flushes [][]string
		shared := db.NewBatch(func(_ context.Context, _ *db.Tx, names []string) error {
			flushes = append(flushes, names)
			return nil
		})
		join := func(ctx context.Context, name string, end func() error) chan error {
			return g.join(ctx, func(ctx context.Context, tx *db.Tx) error {
				shared.Add(tx, name)
				assert.NoError(t, add(ctx, tx, name))
				return end()
			})
		}
		succeed := func() error { return nil }
		waiting, cancelWaiting := context.WithCancel(t.Context())
		running, cancelRunning := context.WithCancel(t.Context())

		first := join(t.Context(), "first", succeed)
		failed := join(t.Context(), "failed", func() error { return errRefused })
		panicked := join(t.Context(), "panicked", func() error { panic("boom") })
		gaveUp := join(waiting, "gave up", succeed)
		cancelled := join(running, "cancelled", func() error { cancelRunning(); return nil })
		last := join(t.Context(), "last", succeed)
		cancelWaiting()
		assert.ErrorIs(t, <-gaveUp, context.Canceled)
		g.run()

		assert.NoError(t, <-first)
		assert.ErrorIs(t, <-failed, errRefused)
		assert.ErrorContains(t, <-panicked, "panicked in the caller: boom")
		assert.ErrorIs(t, <-cancelled, context.Canceled)
		assert.NoError(t, <-last)
		assert.Equal(t, []string{"first", "last"}, names(t, g.db))
		assert.Equal(t, [][]string{{"first", "last"}}, flushes, "they shared one commit")
	})
}

func TestG10ARefusedCommitFailsOnlyTheCallerWhoCausedIt(t *testing.T) {
	inOneGroup(t, func(t *testing.T, g group) {
		broken := db.NewBatch(func(context.Context, *db.Tx, []int) error { return errRefused })
		before := g.join(t.Context(), adding("before"))
		culprit := g.join(t.Context(), func(ctx context.Context, tx *db.Tx) error {
			broken.Add(tx, 0)
			return add(ctx, tx, "contested")
		})
		after := g.join(t.Context(), adding("contested"))
		g.run()

		assert.NoError(t, <-before)
		assert.ErrorIs(t, <-culprit, errRefused)
		assert.NoError(t, <-after)
		assert.Equal(t, []string{"before", "contested"}, names(t, g.db))
	})
}

func TestG10CloseFinishesTheWritesUnderWay(t *testing.T) {
	inOneGroup(t, func(t *testing.T, g group) {
		queued := g.join(t.Context(), adding("queued"))
		closed := make(chan error)
		go func() { closed <- g.db.Close() }()
		synctest.Wait()
		g.run()

		assert.NoError(t, <-queued)
		assert.NoError(t, <-closed)
		assert.ErrorContains(t, g.db.Write(t.Context(), adding("late")), "closed")
	})
}
