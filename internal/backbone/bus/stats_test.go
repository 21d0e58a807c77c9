package bus_test

import (
	"context"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func TestStatsCoverEveryProcess(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		metrics := prometheus.NewRegistry()
		worker := w.another(func(o *bus.Options) { o.Metrics = metrics })
		handle(worker, oneTry, failOn(4))
		handle(w.process, bus.Subscription{Name: "absent", Ordered: true}, succeed)
		w.register()
		stop := worker.run()
		w.write(w.publishing(bus.Meta{Key: "k"}, upTo(4)...))
		w.untilCount(4, "bus_attempts")
		// The worker takes this one only after it has counted those before.
		w.clock.Advance(20 * time.Second)
		w.write(w.publishing(bus.Meta{}, 4))
		w.untilCount(2, "bus_dead_letters")
		stop()

		w.clock.Advance(20 * time.Second)
		stats, err := w.Stats(t.Context())
		require.NoError(t, err)
		assert.Equal(t, []bus.SubscriptionStats{
			{Name: "absent", Topic: "notes", Ordered: true, Backlog: 5, OldestAgeSeconds: new(40.0)},
			{Name: "reader", Topic: "notes", RatePerSecond: 3.0 / 100, DeadLetters: 2},
		}, stats)

		families, err := metrics.Gather()
		require.NoError(t, err)
		counted := map[string]float64{}
		for _, metric := range families[0].GetMetric() {
			counted[metric.GetLabel()[0].GetValue()] = metric.GetCounter().GetValue()
		}
		assert.InDelta(t, 3, counted["SUCCESS"], 0)
		assert.Positive(t, counted["DEAD_LETTER"])
	})
}

func TestAwaitReturnsTheLastAttemptOrEndsWithItsContext(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		handle(w.process, bus.Subscription{Name: "reader", RetryDelays: []time.Duration{0}}, fail)
		w.register()
		id := w.publish(1, "")
		impatient, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer cancel()
		_, err := w.Await(impatient, "reader", id)
		assert.ErrorIs(t, err, context.DeadlineExceeded)

		w.run()
		last, err := w.Await(t.Context(), "reader", id)
		require.NoError(t, err)
		assert.Equal(t, []string{"DEAD_LETTER: broken"}, describe([]bus.Attempt{last}))
		_, err = w.Await(t.Context(), "unknown", id)
		assert.ErrorIs(t, err, db.ErrNotFound)
	})
}

func TestASubscriptionNameMustBeFreeAndPlain(t *testing.T) {
	p := newProcess(t, nil)
	handle(p, plain, succeed)
	for _, name := range []string{plain.Name, "", "with space"} {
		assert.Panics(t, func() { handle(p, bus.Subscription{Name: name}, succeed) }, name)
	}
}
