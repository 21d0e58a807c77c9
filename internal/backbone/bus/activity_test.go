package bus_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
)

func TestActivityHasEachMinutesWorkAndHighestBacklog(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		w.process = w.another(patient) // or stopping could cut off a commit's reply, which is then not counted
		handle(w.process, plain, succeed)
		w.register()
		require.NoError(t, w.NoteBacklog(t.Context()))
		assert.Zero(t, w.count("bus_backlog"), "an idle database is not written to")

		work := func(messages int) {
			w.write(w.publishing(bus.Meta{}, upTo(messages)...))
			require.NoError(t, w.NoteBacklog(t.Context()))
			stop := w.run()
			w.drain()
			stop()
		}
		work(1)
		w.clock.Advance(time.Minute)
		work(2)
		work(5)
		work(3)
		w.clock.Advance(90 * time.Second)
		activity, err := w.Activity(t.Context(), 2)
		require.NoError(t, err)
		assert.Equal(t, []bus.Minute{{Start: epoch.Add(time.Minute), Handled: 10, Backlog: 5}, {Start: epoch.Add(2 * time.Minute)}}, activity)

		w.clock.Advance(-2 * time.Minute)
		activity, err = w.Activity(t.Context(), 1)
		require.NoError(t, err)
		assert.Equal(t, []bus.Minute{{Start: epoch, Handled: 1, Backlog: 1}}, activity, "what a clock that is ahead wrote is left out")
	})
}

func TestLatestEventsSearchesNoDeeperThanItIsTold(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		handle(w.process, plain, succeed)
		w.register()
		for i, key := range []string{"red-1", "blue-2", "red-3", "blue-4"} {
			w.publish(i, key)
		}
		keys := func(topic, words string, depth int) (keys []string) {
			page, err := w.LatestEvents(t.Context(), nil, topic, words, depth, everyRow)
			require.NoError(t, err)
			for _, e := range page.Content {
				assert.Equal(t, []string{plain.Name}, e.Pending)
				keys = append(keys, e.Key)
			}
			return keys
		}
		assert.Equal(t, []string{"blue-4", "red-3", "blue-2"}, keys("", "", 3))
		assert.Equal(t, []string{"red-3"}, keys("", "RED", 3))
		assert.Equal(t, []string{"red-3", "red-1"}, keys(string(notes), "red", 4))
		assert.Empty(t, keys(string(echoes), "", 9))
	})
}
