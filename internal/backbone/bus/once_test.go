package bus_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
)

// patient keeps the lease from being renewed, and handlers from being cancelled, during a test.
func patient(o *bus.Options) { o.Lease, o.Drain = time.Hour, time.Minute }

func TestG2CompetingProcessesTakeEffectExactlyOnce(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		for range 2 {
			p := w.another(func(o *bus.Options) { o.BatchSize = 4 })
			subscribe(p, bus.Subscription{Name: "reader", Concurrency: 4}, succeed)
			p.run()
		}
		w.write(w.publishing(bus.Meta{}, upTo(120)...))

		w.drain()
		assert.ElementsMatch(t, upTo(120), w.effects("reader"))
		assert.Equal(t, 120, w.count("bus_attempts"))
	})
}

func TestG2WritesEventsAndAcknowledgementCommitTogether(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		var runs atomic.Int32
		notes.Handle(w.Bus, plain, func(ctx context.Context, tx *db.Tx, e note) error {
			err := errors.Join(effect("reader", e)(ctx, tx), echoes.Publish(ctx, w.Bus, tx, e, bus.Meta{}))
			if runs.Add(1) == 1 {
				return errBroken
			}
			return err
		})
		w.run()
		id := w.publish(1, "")

		w.drain()
		assert.Equal(t, []string{"FAILED: broken", "SUCCESS"}, w.history(id))
		assert.Equal(t, []int{1}, w.effects("reader"))
		assert.Equal(t, 1, w.count("bus_events WHERE topic = 'echoes'"))
	})
}

func TestG2AWorkerThatLostItsLeaseCommitsNothing(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		stale, heir := w.another(patient), w.another(patient)
		frozen, working := newGate(t), newGate(t)
		notes.HandleCall(stale.Bus, plain, func(ctx context.Context, lease *bus.Lease, e note) (db.Work, error) {
			assert.NoError(t, lease.Write(ctx, effect("in-time", e)))
			err := frozen.hold(ctx, e)
			assert.ErrorIs(t, lease.Write(ctx, effect("stale", e)), bus.ErrLeaseLost)
			return effect("stale", e), err
		})
		handleCall(heir, plain, working.hold)
		stopStale := stale.run()
		id := w.publish(1, "")
		frozen.untilReached()

		// The heir still holds the row when the stale worker comes back, so only the token tells them apart.
		heir.run()
		w.clock.Advance(stale.options.Lease)
		working.untilReached()
		frozen.open()
		stopStale()
		working.open()

		w.drain()
		assert.Equal(t, []string{"in-time", "reader"}, values[string](w.process, "SELECT subscription FROM effects ORDER BY id"))
		assert.Equal(t, []string{"INTERRUPTED: the worker's lease lapsed", "SUCCESS"}, w.history(id))
	})
}

func TestG3TheIdempotencyKeyIsTheSameOverRetriesAndReplays(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		keys := make(chan string, 10)
		notes.HandleCall(w.Bus, bus.Subscription{Name: "reader", RetryDelays: []time.Duration{0}},
			func(_ context.Context, lease *bus.Lease, _ note) (db.Work, error) {
				keys <- lease.EventID()
				return nil, errBroken
			})
		w.run()
		id := w.publish(1, "")
		w.drain()
		w.replay()
		w.retry(w.onlyLetter().ID)

		require.Len(t, keys, 4)
		for range 4 {
			assert.Equal(t, id, <-keys)
		}
	})
}

// outside is a server that notes one header of each call.
type outside struct {
	url    string
	client *fetch.Client
	seen   chan string
}

func newOutside(t *testing.T, header string) *outside {
	o := &outside{client: fetch.New(fetch.Options{Timeout: time.Minute}), seen: make(chan string, 100)}
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { o.seen <- r.Header.Get(header) }))
	t.Cleanup(server.Close)
	o.url = server.URL
	return o
}

func (o *outside) call(ctx context.Context, _ note) error {
	_, err := o.client.Get(ctx, o.url, nil)
	return err
}

func TestG3NoOutsideCallIsMadeInsideATransaction(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		server := newOutside(t, "")
		handle(w.process, bus.Subscription{Name: "a-handle", RetryDelays: oneTry.RetryDelays}, server.call)
		notes.HandleCall(w.Bus, bus.Subscription{Name: "b-work", RetryDelays: oneTry.RetryDelays},
			func(_ context.Context, _ *bus.Lease, e note) (db.Work, error) {
				return func(ctx context.Context, _ *db.Tx) error { return server.call(ctx, e) }, nil
			})
		handleCall(w.process, bus.Subscription{Name: "c-call"}, server.call)
		w.run()
		id := w.publish(1, "")

		w.drain()
		refused := "DEAD_LETTER: " + fetch.ErrInTransaction.Error()
		assert.Equal(t, []string{refused, refused, "SUCCESS"}, w.history(id))
		assert.Len(t, server.seen, 1)
	})
}

func TestG2AHandlerMayAcknowledgeInItsOwnTransactionWhileItHoldsTheLease(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		var overtaken bool
		notes.HandleCall(w.Bus, ordered, func(ctx context.Context, lease *bus.Lease, e note) (db.Work, error) {
			finish := func(ctx context.Context, tx *db.Tx) error {
				if err := bus.HoldLeases(ctx, tx, lease); err != nil {
					return err
				}
				return errors.Join(effect(ordered.Name, e)(ctx, tx), lease.Acknowledge(ctx, tx))
			}
			if e.N == 2 && !overtaken {
				// Another worker's lease, which has lapsed in its turn.
				w.write(func(ctx context.Context, tx *db.Tx) error {
					return tx.Exec(ctx, "UPDATE bus_deliveries SET lease_token = 'another', lease_until = ? WHERE event_id = ?",
						tx.Now(), lease.EventID())
				})
				overtaken = true
				err := w.db.Write(ctx, finish)
				assert.ErrorIs(t, err, bus.ErrLeaseLost)
				return nil, err
			}
			return nil, errors.Join(w.db.Write(ctx, finish), errBroken)
		})
		w.register()
		ids := []string{w.publish(1, "key"), w.publish(2, "key"), w.publish(3, "key")}
		w.run()
		w.drain()

		assert.Equal(t, upTo(3), w.effects(ordered.Name))
		assert.Equal(t, []string{"SUCCESS"}, w.history(ids[0]))
		assert.Equal(t, []string{"INTERRUPTED: the worker's lease lapsed", "SUCCESS"}, w.history(ids[1]))
	})
}
