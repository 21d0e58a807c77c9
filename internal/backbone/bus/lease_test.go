package bus_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// freeze starts a process that leases one message and then neither finishes nor renews it.
func (w *world) freeze(changes ...func(*bus.Options)) {
	w.t.Helper()
	p, frozen := w.another(append(changes, patient, quiet)...), newGate(w.t)
	handleCall(p, oneTry, frozen.hold)
	p.run()
	frozen.untilReached()
}

func TestG8StoppingLetsRunningHandlersFinishAndTakesNoMore(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		p, running := w.another(patient, func(o *bus.Options) { o.BatchSize = 1 }), newGate(t)
		subscribe(p, plain, running.hold)
		p.register()
		w.write(w.publishing(bus.Meta{}, 1, 2))
		stopping, stop := context.WithCancel(t.Context())
		wait := bustest.Background(t, func(context.Context) { p.Run(stopping, p.Subscriptions()) })
		running.untilReached()

		stop()
		running.open()
		wait()
		assert.Equal(t, []int{1}, w.effects("reader"))
		assert.Equal(t, 1, w.count("bus_deliveries WHERE attempts = 0 AND due_at IS NOT NULL"))
	})
}

func TestG8StoppingHandsBackWhatDoesNotFinishWithNoTryOrDeath(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		p, running := w.another(), newGate(t)
		subscribe(p, oneTry, running.hold)
		stop := p.run()
		w.publish(1, "")
		running.untilReached()

		stop()
		assert.Equal(t, 1, w.count("bus_deliveries WHERE failures = 0 AND deaths = 0 AND lease_token IS NULL AND due_at <= ?", epoch))
		subscribe(w.process, oneTry, succeed)
		w.run()
		w.drain()
		assert.Equal(t, []int{1}, w.effects("reader"))
	})
}

func TestG8ALapsedLeaseGoesAheadOfTheBacklog(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		handleCall(w.process, oneTry, succeed)
		w.register()
		w.publish(0, "")
		w.freeze()
		// The backlog was due earlier, so only its lease puts the message first.
		w.clock.Advance(-time.Hour)
		w.write(w.publishing(bus.Meta{}, upTo(5)...))

		w.clock.Advance(2 * time.Hour)
		w.run()
		w.drain()
		assert.Equal(t, []int{0, 1, 2, 3, 4, 5}, w.effects("reader"))
	})
}

func TestG8AMessageThatKillsEveryWorkerBecomesADeadLetter(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		twoDeaths := func(o *bus.Options) { o.MaxDeaths = 2 }
		survivor := w.another(twoDeaths)
		handleCall(survivor, oneTry, succeed)
		survivor.register()
		id := w.publish(1, "")
		for range 2 {
			w.freeze(twoDeaths)
			w.clock.Advance(time.Hour)
		}

		survivor.run()
		w.drain()
		assert.Equal(t, []string{"INTERRUPTED: the worker's lease lapsed", "DEAD_LETTER: its worker died 2 times"}, w.history(id))
		assert.Empty(t, w.effects("reader"))
	})
}

func shortLease(o *bus.Options) { o.Lease = 600 * time.Millisecond }

func TestG8ALeaseIsRenewedWhileItsHandlerRuns(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		p, running := w.another(shortLease), newGate(t)
		handleCall(p, plain, running.hold)
		p.run()
		id := w.publish(1, "")
		running.untilReached()
		handleCall(w.process, plain, succeed)
		w.run()

		for range 3 {
			w.clock.Advance(p.options.Lease * 2 / 5)
			w.untilCount(1, "bus_deliveries WHERE lease_until = ?", w.clock.Now().Add(p.options.Lease))
		}
		w.await(w.publish(2, ""))
		running.open()
		w.drain()
		assert.Equal(t, []int{2, 1}, w.effects("reader"))
		assert.Equal(t, []string{"SUCCESS"}, w.history(id))
	})
}

func TestG8AHandlerIsCancelledWhenItsLeaseIsLost(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		p, running, cancelled := w.another(shortLease), newGate(t), newGate(t)
		handleCall(p, plain, func(ctx context.Context, e note) error {
			defer cancelled.arrive()
			err := running.hold(ctx, e)
			assert.ErrorIs(t, context.Cause(ctx), bus.ErrLeaseLost)
			return err
		})
		stop := p.run()
		id := w.publish(1, "")
		running.untilReached()

		dbtest.Exec(t, w.db, "UPDATE bus_deliveries SET lease_token = 'of another worker'")
		cancelled.untilReached()
		stop()
		assert.Empty(t, w.history(id))
	})
}

// It is not parallel, so every new goroutine is its own. A server's driver would add one for
// each connection, and the bus starts the same ones on every database.
func TestG8NoGoroutineOutlivesRun(t *testing.T) {
	w := newWorld(t, databases.NewURL(t, db.SQLite))
	before := goleak.IgnoreCurrent()
	p, running := w.another(func(o *bus.Options) { o.Drain = time.Millisecond }), newGate(t)
	handle(p, bus.Subscription{Name: "quick"}, failOn(1))
	handleCall(p, bus.Subscription{Name: "held", Concurrency: 2}, running.hold)
	stop := p.run()
	w.write(w.publishing(bus.Meta{}, upTo(3)...))
	running.untilReached()
	w.untilCount(2, "effects")

	stop()
	require.NoError(t, p.db.Close())
	goleak.VerifyNone(t, before)
}
