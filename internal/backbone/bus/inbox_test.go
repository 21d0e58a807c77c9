package bus_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// inbox gives each of notes and echoes a subscription of its own name, fed by a broker.
func (p *process) inbox() bus.Inbox {
	names := []string{string(notes), string(echoes)}
	for _, name := range names {
		bus.Topic[note](name).Handle(p.Bus, bus.Subscription{Name: name}, func(ctx context.Context, tx *db.Tx, e note) error {
			return tx.Exec(ctx, "INSERT INTO effects (subscription, n) VALUES (?, ?)", name, e.N)
		})
	}
	defer p.register()
	return p.Inbox(names, names)
}

func brought(topic bus.Topic[note], id string, n int) bus.Message {
	return bus.Message{EventID: id, Topic: string(topic), Payload: fmt.Appendf(nil, `{"n": %d}`, n)}
}

func TestTwoConsumersWithTheSameRecordsStoreThemOnce(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		var forwards []bus.Message
		for _, n := range upTo(40) {
			forwards = append(forwards, brought(notes, bus.NewEventID(), n))
		}
		backwards := slices.Clone(forwards)
		slices.Reverse(backwards)
		first, second := w.inbox(), w.another().inbox()
		w.run()

		var receiving errgroup.Group
		for range 3 {
			receiving.Go(func() error { _, err := first.Receive(t.Context(), forwards); return err })
			receiving.Go(func() error { _, err := second.Receive(t.Context(), backwards); return err })
		}
		require.NoError(t, receiving.Wait())
		w.drain()
		assert.ElementsMatch(t, upTo(40), w.effects("notes"))
	})
}

func TestOneIDOnTwoTopicsIsTwoEvents(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		inbox, id := w.inbox(), bus.NewEventID()
		w.run()
		for range 2 {
			_, err := inbox.Receive(t.Context(), []bus.Message{brought(notes, id, 1), brought(echoes, id, 2)})
			require.NoError(t, err)
			w.drain()
		}
		assert.Equal(t, []int{1}, w.effects("notes"))
		assert.Equal(t, []int{2}, w.effects("echoes"))
	})
}

func TestAnEventIsAwaitedUntilItHasBeenHandled(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		inbox, id := w.inbox(), bus.NewEventID()
		awaiting := func() []string {
			names, err := bus.PendingFromBroker(t.Context(), w.db, string(notes), id)
			require.NoError(t, err)
			return names
		}
		assert.Equal(t, []string{"notes"}, awaiting(), "still with the broker")
		_, err := inbox.Receive(t.Context(), []bus.Message{brought(notes, id, 1)})
		require.NoError(t, err)
		assert.Equal(t, []string{"notes"}, awaiting(), "stored")
		require.NoError(t, w.Step(t.Context(), "notes"))
		assert.Empty(t, awaiting(), "handled")

		require.NoError(t, w.Prune(t.Context(), epoch.Add(time.Hour)))
		require.Zero(t, w.count("bus_events"))
		assert.Empty(t, awaiting(), "pruned")
	})
}

func TestAnOwnEventThatComesBackAfterPruningIsDropped(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		inbox := w.inbox()
		id := w.publish(1, "")
		require.NoError(t, w.Step(t.Context(), "notes"))
		require.NoError(t, w.Prune(t.Context(), epoch.Add(time.Hour)))
		require.Zero(t, w.count("bus_events"))

		_, err := inbox.Receive(t.Context(), []bus.Message{brought(notes, id, 1)})
		require.NoError(t, err)
		assert.Zero(t, w.count("bus_deliveries"))
	})
}
