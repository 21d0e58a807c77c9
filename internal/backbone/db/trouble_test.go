package db_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestADeadlockIsRetriedWhateverTheWorkMakesOfIt(t *testing.T) {
	dbtest.EachOf(t, dbtest.Servers(), func(t *testing.T, url string) {
		d := openItems(t, url)
		store(t, d, "a", "b")
		for name, report := range map[string]func(error) error{
			"returned":  func(err error) error { return err },
			"swallowed": func(error) error { return nil },
			"reworded":  func(error) error { return errRefused },
		} {
			dbtest.Exec(t, d, "UPDATE items SET n = 0")
			var runs atomic.Int32
			var bothHoldOne sync.WaitGroup
			bothHoldOne.Add(2)
			var group errgroup.Group
			for _, order := range [][2]string{{"a", "b"}, {"b", "a"}} {
				meet := sync.OnceFunc(func() {
					bothHoldOne.Done()
					bothHoldOne.Wait()
				})
				group.Go(func() error {
					return d.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
						runs.Add(1)
						first := tx.Exec(ctx, "UPDATE items SET n = n + 1 WHERE name = ?", order[0])
						meet()
						if err := errors.Join(first, tx.Exec(ctx, "UPDATE items SET n = n + 1 WHERE name = ?", order[1])); err != nil {
							return report(err)
						}
						return nil
					})
				})
			}
			assert.NoError(t, group.Wait(), name)
			assert.Greater(t, runs.Load(), int32(2), name)
			assert.Equal(t, []int{2, 2}, values[int](t, d, "SELECT n FROM items"), name)
		}
	})
}

func TestAnOutageIsUnavailableAndEndsByItself(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		openItems(t, url)
		outage := dbtest.NewOutage(t, url)
		d := dbtest.Open(t, outage.URL, db.Options{LockWait: 20 * time.Millisecond})

		end := outage.Begin()
		assert.ErrorIs(t, d.Ping(t.Context()), db.ErrUnavailable)
		assert.ErrorIs(t, d.Write(t.Context(), adding("during")), db.ErrUnavailable)
		end()

		dbtest.Until(t, "the database is back", func() bool { return d.Ping(t.Context()) == nil })
		write(t, d, adding("after"))
		assert.Equal(t, []string{"after"}, names(t, d))
	})
}

func TestForUpdateLosesNoIncrementAmongProcesses(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		processes := []*db.DB{openItems(t, url), openItems(t, url)}
		store(t, processes[0], "counter")
		var group errgroup.Group
		for i := range 20 {
			group.Go(func() error {
				return processes[i%2].Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
					n, err := db.Value[int](ctx, tx, "SELECT n FROM items FOR UPDATE")
					return errors.Join(err, tx.Exec(ctx, "UPDATE items SET n = ?", n+1))
				})
			})
		}
		require.NoError(t, group.Wait())
		assert.Equal(t, []int{20}, values[int](t, processes[0], "SELECT n FROM items"))
	})
}
