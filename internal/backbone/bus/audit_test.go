package bus_test

import (
	"context"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func TestAuditFindsPlantedDamage(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		handle(w.process, bus.Subscription{Name: "reader", Ordered: true, RetryDelays: oneTry.RetryDelays}, fail)
		stop := w.run()
		dead := w.publish(1, "")
		w.drain()
		stop()
		loose, head, follower := w.publish(2, ""), w.publish(3, "k"), w.publish(4, "k")
		require.Empty(t, w.findings())

		const letter = "bus.dead-letter-is-whole: bus_dead_letters 1"
		for damage, want := range map[string][]string{
			"DELETE FROM bus_events WHERE event_id = '" + loose + "'":    {"bus.delivery-has-event: bus_deliveries " + loose},
			"DELETE FROM bus_events WHERE event_id = '" + dead + "'":     {letter},
			"UPDATE bus_dead_letters SET replaying = TRUE":               {letter},
			"DELETE FROM bus_deliveries WHERE event_id = '" + head + "'": {"bus.nothing-is-stuck: bus_lanes reader k"},
			"UPDATE bus_deliveries SET due_at = NULL": {
				"bus.nothing-is-stuck: bus_deliveries " + loose, "bus.nothing-is-stuck: bus_lanes reader k",
			},
			"DELETE FROM bus_lanes": {
				"bus.delivery-has-lane: bus_deliveries " + head, "bus.delivery-has-lane: bus_deliveries " + follower,
			},
			"UPDATE bus_lanes SET joined = 1": {"bus.delivery-has-lane: bus_deliveries " + follower},
		} {
			// Each damage is rolled back, to leave the next a sound database.
			var found []string
			err := w.db.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
				err := tx.Exec(ctx, damage)
				for _, check := range bus.Checks() {
					err = errors.Join(err, check.Run(ctx, tx, func(row, _ string, _ ...any) { found = append(found, check.Name+": "+row) }))
				}
				assert.NoError(t, err)
				return errBroken
			})
			require.ErrorIs(t, err, errBroken)
			assert.Equal(t, want, found, damage)
		}
	})
}
