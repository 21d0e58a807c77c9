package bus_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const raw bus.Topic[json.RawMessage] = "raw"

func (p *process) publishRaw(fields string, meta bus.Meta) error {
	return p.db.Write(p.t.Context(), func(ctx context.Context, tx *db.Tx) error {
		return raw.Publish(ctx, p.Bus, tx, json.RawMessage(fields), meta)
	})
}

func TestG1ARollbackLeavesNoEvent(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		handle(w.process, ordered, succeed)
		w.run()
		undone := func(ctx context.Context, tx *db.Tx) error {
			return errors.Join(w.publishing(bus.Meta{Key: "k"}, 1)(ctx, tx), errBroken)
		}

		require.ErrorIs(t, w.db.Write(t.Context(), undone), errBroken)
		w.write(func(ctx context.Context, tx *db.Tx) error {
			assert.ErrorIs(t, tx.Try(ctx, undone), errBroken)
			return w.publishing(bus.Meta{Key: "k"}, 2)(ctx, tx)
		})

		w.drain()
		assert.Equal(t, []int{2}, w.effects("reader"))
		assert.Equal(t, 1, w.count("bus_events"))
	})
}

func TestG1ACommitReachesEverySubscriptionOfItsTopic(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		// With no polling, only the commit can wake the workers.
		p := w.another(func(o *bus.Options) { o.PollInterval = time.Hour })
		handle(p, bus.Subscription{Name: "first"}, succeed)
		handleCall(p, bus.Subscription{Name: "second", Ordered: true}, succeed)
		echoes.Handle(p.Bus, bus.Subscription{Name: "other-topic"}, func(context.Context, *db.Tx, note) error { return nil })
		p.run()

		for n := range 2 {
			p.publish(n, "k")
			w.drain()
		}
		assert.Equal(t, []int{0, 1}, w.effects("first"))
		assert.Equal(t, []int{0, 1}, w.effects("second"))
		assert.Zero(t, w.count("bus_attempts WHERE subscription = 'other-topic'"))
	})
}

func TestG1ASubscriptionThatOnlyAnotherProcessKnowsIsServed(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		w.publish(1, "")
		worker := w.another()
		handle(worker, plain, succeed)
		worker.register()
		w.publish(2, "")

		worker.run()
		w.drain()
		assert.Equal(t, []int{2}, w.effects("reader"))
	})
}

func TestG1AnEventIsFlatJSONWithItsIDAndTime(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		const fields = `"name":"가방 👜","cause":{"eventId":"nested"}`
		require.NoError(t, w.publishRaw("{"+fields+"}", bus.Meta{}))
		require.NoError(t, w.publishRaw("{}", bus.Meta{}))

		ids := values[string](w.process, "SELECT event_id FROM bus_events ORDER BY event_id")
		require.Len(t, ids, 2)
		assert.EqualValues(t, 7, uuid.MustParse(ids[0]).Version())
		assert.Equal(t, []string{
			fmt.Sprintf(`{"eventId":%q,"eventTimestamp":%d,%s}`, ids[0], epoch.UnixMilli(), fields),
			fmt.Sprintf(`{"eventId":%q,"eventTimestamp":%d}`, ids[1], epoch.UnixMilli()),
		}, values[string](w.process, "SELECT payload FROM bus_events ORDER BY event_id"))
	})
}

func TestG1AnEventMayFillOneMiBAndNoMore(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		delivered := make(chan int, 1)
		raw.HandleCall(w.Bus, plain, func(_ context.Context, _ *bus.Lease, e json.RawMessage) (db.Work, error) {
			delivered <- len(e)
			return nil, nil
		})
		w.run()
		envelope := len(fmt.Sprintf(`{"eventId":%q,"eventTimestamp":%d,"x":""}`, bus.NewEventID(), epoch.UnixMilli()))
		ofSize := func(size int) string { return `{"x":"` + strings.Repeat("x", size-envelope) + `"}` }

		var refusal *apperr.Error
		require.ErrorAs(t, w.publishRaw(ofSize(1<<20+1), bus.Meta{}), &refusal)
		assert.Equal(t, apperr.TooLarge, refusal.Kind)
		require.NoError(t, w.publishRaw(ofSize(1<<20), bus.Meta{}))
		w.drain()
		assert.Equal(t, 1<<20, <-delivered)
	})
}

func TestG1AMalformedEventIsRefusedAtOnce(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		for _, fields := range []string{`[1]`, `null`, `{"eventId":""}`, `{"a":1,"eventTimestamp":0}`, "{\"a\":\"\xff\"}"} {
			assert.ErrorContains(t, w.publishRaw(fields, bus.Meta{}), "publish on raw", fields)
		}
		for _, meta := range []bus.Meta{
			{Key: strings.Repeat("k", 129)}, {Key: "a\x00"}, {Subject: "\xff"}, {Key: "k", Delay: time.Second}, {ID: `"`},
		} {
			assert.ErrorContains(t, w.publishRaw("{}", meta), "publish on raw", meta)
		}
		assert.Zero(t, w.count("bus_events"))
	})
}

func TestG1AnEventThatCommitsAfterALaterIDIsDelivered(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		subscribe(w.process, plain, succeed)
		w.run()
		earlier := bus.NewEventID()
		w.publish(1, "")
		w.drain()

		w.clock.Advance(-time.Second)
		w.write(w.publishing(bus.Meta{ID: earlier}, 2))
		w.drain()
		assert.Equal(t, []int{1, 2}, w.effects("reader"))
	})
}

func TestG1AnOpenTransactionIsOvertakenAndStillDelivered(t *testing.T) {
	eachWorldOf(t, dbtest.Servers(), func(t *testing.T, w *world) {
		handle(w.process, plain, succeed)
		w.run()
		// Batches are flushed in order, so this one waits with the event's rows written.
		beforeCommit := newGate(t)
		wait := db.NewBatch(func(ctx context.Context, _ *db.Tx, e []note) error { return beforeCommit.hold(ctx, e[0]) })
		committed := make(chan error, 1)
		go func() {
			committed <- w.db.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
				defer wait.Add(tx, note{})
				return w.publishing(bus.Meta{}, 1)(ctx, tx)
			})
		}()
		beforeCommit.untilReached()

		w.publish(2, "")
		w.drain()
		beforeCommit.open()
		require.NoError(t, <-committed)
		w.drain()
		assert.Equal(t, []int{2, 1}, w.effects("reader"))
	})
}

func TestG1ADelayedEventWaitsForItsTime(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		subscribe(w.process, plain, succeed)
		w.run()
		w.write(w.publishing(bus.Meta{Delay: time.Hour}, 1))
		w.advanceAlmost(time.Hour)
		assert.NotContains(t, w.effects("reader"), 1)

		w.clock.Advance(time.Microsecond)
		w.drain()
		assert.Contains(t, w.effects("reader"), 1)
	})
}
