package bus_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestAQueueSummonsEventsAndTheNeglectedAreFound(t *testing.T) {
	const relay, patience = "relay", time.Minute
	eachWorld(t, func(t *testing.T, w *world) {
		var (
			calls   int
			failure error
		)
		notes.HandleCall(w.Bus, bus.Subscription{Name: ordered.Name, Ordered: true}, func(context.Context, *bus.Lease, note) (db.Work, error) {
			calls++
			return nil, failure
		})
		w.Forward(bus.Subscription{Name: relay}, bus.Forwarder{Topics: []string{string(notes)}})
		w.QueueInbox(ordered.Name)
		w.register()
		summon := func(eventID string) time.Time {
			again, err := w.DeliverByID(t.Context(), ordered.Name, eventID)
			require.NoError(t, err)
			return again.UTC()
		}
		neglected := func(limit int) []string {
			ids, err := w.Unclaimed(t.Context(), ordered.Name, relay, patience, limit)
			require.NoError(t, err)
			return ids
		}
		handOver := func() { dbtest.Exec(t, w.db, "DELETE FROM bus_deliveries WHERE subscription = ?", relay) }

		first, second := w.publish(1, ""), w.publish(2, "")
		w.clock.Advance(patience)
		assert.Empty(t, neglected(9), "they have yet to be sent")
		handOver()
		assert.Equal(t, []string{first, second}, neglected(9))
		assert.Equal(t, []string{first}, neglected(1))

		later := w.clock.Now().Add(time.Hour)
		failure = bus.Snooze(later, errBroken)
		assert.Equal(t, later, summon(first))
		assert.Equal(t, later, summon(first))
		assert.Equal(t, 1, calls, "a repeat does not cut the wait short")
		w.clock.Advance(time.Hour)
		assert.Equal(t, []string{second}, neglected(9))
		failure = nil
		assert.Zero(t, summon(first))
		assert.Zero(t, summon(first))
		assert.Zero(t, summon(bus.NewEventID()))
		assert.Equal(t, 2, calls)

		lapse := w.clock.Now().Add(time.Second)
		dbtest.Exec(t, w.db, "UPDATE bus_deliveries SET due_at = NULL, lease_until = ?, lease_token = 'of the dead' WHERE event_id = ?", lapse, second)
		assert.Equal(t, lapse, summon(second), "another worker has it")
		w.clock.Advance(time.Second)
		assert.Empty(t, neglected(9))
		w.clock.Advance(patience)
		assert.Equal(t, []string{second}, neglected(1))
		failure = bus.Permanent(errBroken)
		assert.Zero(t, summon(second))
		assert.Equal(t, []string{"INTERRUPTED: the worker's lease lapsed", "DEAD_LETTER: broken"}, w.history(second))

		_, err := w.RetryDeadLetter(t.Context(), values[int64](w.process, "SELECT id FROM bus_dead_letters")[0])
		require.NoError(t, err)
		assert.Equal(t, []string{second}, neglected(9), "no message comes for a replay")
		failure = nil
		assert.Zero(t, summon(second))

		head, follower := w.publish(3, "key"), w.publish(4, "key")
		handOver()
		assert.Equal(t, []string{head}, neglected(9), "nor when an event's turn has come")
		assert.Equal(t, w.clock.Now().UTC(), summon(follower))
		assert.Empty(t, w.history(follower))
		assert.Zero(t, summon(head))
		assert.Zero(t, summon(follower))
		w.drain()

		require.NoError(t, w.Prune(t.Context(), w.clock.Now().Add(time.Hour)))
		assert.Zero(t, w.count("bus_events")+w.count("bus_pruned_ids"), "nothing would ever forget the ids")
	})
}
