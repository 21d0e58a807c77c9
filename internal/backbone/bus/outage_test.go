package bus_test

import (
	"context"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// troubleWatch is a log that notices when a worker has run into the outage.
type troubleWatch struct{ seen atomic.Bool }

func (w *troubleWatch) Write(line []byte) (int, error) {
	if strings.Contains(string(line), "failed; trying again") {
		w.seen.Store(true)
	}
	return len(line), nil
}

// fragile is a process whose database can be taken away.
type fragile struct {
	*process
	outage  dbtest.Outage
	trouble troubleWatch
}

func newFragile(t *testing.T, w *world) *fragile {
	f := &fragile{outage: dbtest.NewOutage(t, w.url)}
	d := dbtest.Open(t, f.outage.URL, db.Options{Now: w.clock.Now, LockWait: 20 * time.Millisecond})
	f.process = newProcess(t, d, func(o *bus.Options) { o.Log = slog.New(slog.NewTextHandler(&f.trouble, nil)) })
	return f
}

func (f *fragile) untilTrouble() {
	dbtest.Until(f.t, "the outage is noticed", f.trouble.seen.Load)
}

func TestG7WorkWaitsOutAnOutageAndResumes(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		f := newFragile(t, w)
		subscribe(f.process, oneTry, succeed)
		f.run()
		id := bus.NewEventID()
		w.write(w.publishing(bus.Meta{ID: id, Delay: time.Second}, 1))

		end := f.outage.Begin()
		w.clock.Advance(time.Second)
		f.untilTrouble()
		assert.ErrorIs(t, f.db.Ping(t.Context()), db.ErrUnavailable)
		end()

		w.drain()
		assert.Equal(t, []string{"SUCCESS"}, w.history(id))
		assert.Equal(t, []int{1}, w.effects("reader"))
	})
}

// SQLite cannot lose its lock in the middle of a transaction, but its disk can fill up.
func TestG7AnOutageInsideAHandlersTransactionUsesNoTry(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		f := newFragile(t, w)
		midway := newGate(t)
		var full atomic.Bool
		full.Store(w.db.Dialect() == db.SQLite)
		notes.Handle(f.Bus, oneTry, func(ctx context.Context, tx *db.Tx, e note) error {
			_ = effect("reader", e)(ctx, tx)
			_ = midway.hold(ctx, e)
			if full.Swap(false) {
				_ = tx.Exec(ctx, "PRAGMA max_page_count = 1")
				_ = tx.Exec(ctx, "INSERT INTO effects (subscription, n) VALUES (hex(zeroblob(1000000)), 0)")
			}
			if tx.Exec(ctx, "UPDATE effects SET n = n") != nil {
				return errBroken // hides the cause, as a careless handler might
			}
			return nil
		})
		f.run()
		id := w.publish(1, "")
		midway.untilReached()

		end := func() { dbtest.Exec(t, f.db, "PRAGMA max_page_count = 1000000") }
		if w.db.Dialect() != db.SQLite {
			end = f.outage.Begin()
		}
		midway.open()
		f.untilTrouble()
		end()

		w.drain()
		assert.Equal(t, []string{"SUCCESS"}, w.history(id))
		assert.Equal(t, []int{1}, w.effects("reader"))
	})
}

func TestG7ACallsOutcomeWaitsOutAnOutageLongerThanItsLease(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		f := newFragile(t, w)
		midway := newGate(t)
		var calls atomic.Int32
		handleCall(f.process, bus.Subscription{Name: "reader", RetryDelays: oneTry.RetryDelays, Concurrency: 2},
			func(ctx context.Context, e note) error {
				calls.Add(1)
				return midway.hold(ctx, e)
			})
		f.run()
		id := w.publish(1, "")
		midway.untilReached()

		end := f.outage.Begin()
		midway.open()
		w.clock.Advance(time.Hour)
		f.untilTrouble()
		end()

		w.drain()
		assert.Equal(t, []int{1}, w.effects("reader"))
		assert.Equal(t, []string{"SUCCESS"}, w.history(id))
		assert.EqualValues(t, 1, calls.Load())
	})
}

func TestG7ACallThatFailsForWantOfTheDatabaseUsesNoTry(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		f := newFragile(t, w)
		midway, refused := newGate(t), newGate(t)
		notes.HandleCall(f.Bus, oneTry, func(ctx context.Context, lease *bus.Lease, e note) (db.Work, error) {
			_ = midway.hold(ctx, e)
			defer refused.arrive()
			return nil, lease.Write(ctx, effect("reader", e))
		})
		f.run()
		id := w.publish(1, "")
		midway.untilReached()

		end := f.outage.Begin()
		midway.open()
		refused.untilReached()
		end()

		w.drain()
		assert.Contains(t, w.history(id)[0], "POSTPONED: the database is unavailable")
		assert.Equal(t, []int{1}, w.effects("reader"))
		assert.Zero(t, w.count("bus_dead_letters"))
	})
}
