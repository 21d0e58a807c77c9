package bus_test

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func quiet(o *bus.Options) { o.Log = slog.New(slog.DiscardHandler) }

func TestG4EachKeyKeepsItsOrderAmongPublishersProcessesAndFailures(t *testing.T) {
	const seed, keys, publishers, eachPublishes = 4, 5, 4, 25
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		// Note n is the (n / keys)th of key n % keys. Some fail once or twice before they succeed.
		var failuresLeft [keys * publishers * eachPublishes]atomic.Int32
		random := rand.New(rand.NewPCG(seed, 0))
		for n := range failuresLeft {
			failuresLeft[n].Store(random.Int32N(8) - 5)
		}
		var processes []*process
		for range 2 {
			p := w.another(quiet, func(o *bus.Options) { o.BatchSize = 8 })
			subscribe(p, bus.Subscription{Name: "reader", Ordered: true, Concurrency: 4, RetryDelays: []time.Duration{0, 0}},
				func(_ context.Context, e note) error {
					if failuresLeft[e.N].Add(-1) >= 0 {
						return errBroken
					}
					return nil
				})
			p.run()
			processes = append(processes, p)
		}

		// A key's counter is locked until the commit, so its numbers are in commit order.
		dbtest.Exec(t, w.db, "CREATE TABLE counters (k INTEGER PRIMARY KEY, n INTEGER NOT NULL)")
		for key := range keys {
			dbtest.Exec(t, w.db, "INSERT INTO counters (k, n) VALUES (?, ?)", key, key)
		}
		var group errgroup.Group
		for publisher := range publishers {
			p, random := processes[publisher%2], rand.New(rand.NewPCG(seed, uint64(publisher)))
			group.Go(func() (err error) {
				for range eachPublishes {
					key := random.IntN(keys)
					// Ids that are made before the lock is won need not be in commit order.
					meta := bus.Meta{ID: bus.NewEventID(), Key: strconv.Itoa(key)}
					err = errors.Join(err, p.db.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
						n, err := db.Value[int](ctx, tx, "SELECT n FROM counters WHERE k = ? FOR UPDATE", key)
						return errors.Join(err, tx.Exec(ctx, "UPDATE counters SET n = ? WHERE k = ?", n+keys, key), p.publishing(meta, n)(ctx, tx))
					}))
				}
				return err
			})
		}
		require.NoError(t, group.Wait())

		w.drain()
		effects := w.effects("reader")
		require.Len(t, effects, publishers*eachPublishes)
		var done [keys]int
		for _, n := range effects {
			require.Equal(t, done[n%keys], n/keys, "key %d in %v", n%keys, effects)
			done[n%keys]++
		}
		assert.Positive(t, w.count("bus_attempts WHERE outcome = 'FAILED'"))
	})
}

func TestG4AFailingKeyDelaysOnlyItselfUntilItsDeadLetter(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		subscribe(w.process, bus.Subscription{Name: "reader", Ordered: true, RetryDelays: []time.Duration{time.Minute}}, failOn(2))
		w.run()
		w.write(w.publishing(bus.Meta{Key: "k"}, 1, 2, 3))
		w.untilCount(1, "bus_attempts WHERE outcome = 'FAILED'")
		w.publish(4, "k")
		for i, key := range []string{"K", "k ", "k 2", ""} {
			w.await(w.publish(10+i, key))
		}
		assert.Equal(t, []int{1, 10, 11, 12, 13}, w.effects("reader"))
		assert.Empty(t, w.findings(), "waiting is not being stuck")

		w.clock.Advance(time.Minute)
		w.drain()
		assert.Equal(t, []int{1, 10, 11, 12, 13, 3, 4}, w.effects("reader"))
		assert.Equal(t, "k", w.onlyLetter().Key)
	})
}

func TestG4AHotKeysBacklogDelaysNoOtherKey(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		subscribe(w.process, ordered, succeed)
		w.register()
		w.write(w.publishing(bus.Meta{Key: "hot"}, upTo(30)...))
		w.publish(0, "cold")

		w.clock.Advance(time.Second)
		w.run()
		w.drain()
		assert.Contains(t, w.effects("reader")[:2], 0)
	})
}

func TestG4ARunningHeadHidesItsKeyFromOtherProcesses(t *testing.T) {
	eachKindThatMayWait(t, func(t *testing.T, w *world, subscribe kind) {
		running := newGate(t)
		subscribe(w.process, ordered, running.hold)
		w.run()
		w.write(w.publishing(bus.Meta{Key: "k"}, 1, 2))
		running.untilReached()

		other := w.another()
		subscribe(other, ordered, succeed)
		other.run()
		w.publish(3, "k")
		w.await(w.publish(10, "free"))
		assert.Equal(t, []int{10}, w.effects("reader"))

		running.open()
		w.drain()
		assert.Equal(t, []int{1, 2, 3}, values[int](w.process, "SELECT n FROM effects WHERE n < 10 ORDER BY id"))
	})
}

func TestG4ASlowSubscriptionDelaysNoOther(t *testing.T) {
	eachKindThatMayWait(t, func(t *testing.T, w *world, subscribe kind) {
		// Its neighbours on both sides in the indexes already have rows when it claims.
		slow, others := newGate(t), w.another()
		subscribe(w.process, bus.Subscription{Name: "c-slow", Ordered: true}, slow.hold)
		handleCall(others, bus.Subscription{Name: "a"}, succeed)
		handle(others, bus.Subscription{Name: "b", Ordered: true}, succeed)
		handle(others, bus.Subscription{Name: "d", Ordered: true}, succeed)
		handleCall(others, bus.Subscription{Name: "e"}, succeed)
		others.register()
		w.run()
		w.write(w.publishing(bus.Meta{Key: "k"}, 1, 2))
		slow.untilReached()

		others.run()
		w.publish(3, "k")
		w.untilCount(4*3, "effects")
		assert.Empty(t, w.effects("c-slow"))

		slow.open()
		w.drain()
		assert.Equal(t, upTo(3), w.effects("c-slow"))
	})
}
