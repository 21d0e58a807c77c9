package bus_test

import (
	"context"
	"database/sql"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func TestG11BehindAHotKeyOnlyOneRowCanBeClaimed(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		subscribe(w.process, bus.Subscription{Name: "reader", Ordered: true, RetryDelays: []time.Duration{time.Hour}}, failOn(3))
		w.register()
		const inTheClaimsIndexes = "bus_deliveries WHERE due_at IS NOT NULL OR lease_until IS NOT NULL"
		w.write(w.publishing(bus.Meta{Key: "hot"}, upTo(200)...))
		assert.Equal(t, 1, w.count(inTheClaimsIndexes))

		w.run()
		w.untilCount(1, "bus_attempts WHERE outcome = 'FAILED'")
		w.publish(201, "hot")
		assert.Equal(t, 199, w.count("bus_deliveries"))
		assert.Equal(t, 1, w.count(inTheClaimsIndexes))
	})
}

func TestG11SQLiteClaimsThroughAnIndexWithoutSorting(t *testing.T) {
	eachWorldOf(t, []db.Dialect{db.SQLite}, func(t *testing.T, w *world) {
		for _, claim := range []bus.HintedStatement{bus.ClaimDue, bus.ClaimLapsed} {
			steps, err := db.All(t.Context(), w.db, func(step *string) []any { return []any{new(int), new(int), new(int), step} },
				"EXPLAIN QUERY PLAN "+claim.SQL, "reader", epoch, 10)
			require.NoError(t, err)
			require.Len(t, steps, 2, "a third step would be a sort: %q", steps)
			assert.Regexp(t, `^SEARCH d USING INDEX `+claim.Index+` \(subscription=\? AND .*<\?\)`, steps[0])
			assert.Contains(t, steps[1], "SEARCH e USING INDEX")
		}
	})
}

type mysqlPlan struct{ access, index, extra sql.NullString }

func (p *mysqlPlan) fields() []any {
	skip := new(any)
	return []any{skip, skip, skip, skip, &p.access, skip, &p.index, skip, skip, skip, skip, &p.extra}
}

// On a table this small MySQL would rather scan, and so wait for rows that other workers hold.
func TestG11MySQLFollowsTheIndexHintsOnASmallTable(t *testing.T) {
	eachWorldOf(t, []db.Dialect{db.MySQL}, func(t *testing.T, w *world) {
		handle(w.process, ordered, succeed)
		w.register()
		for n := range 16 {
			w.publish(n, strconv.Itoa(n))
		}
		all := func(column string) db.List[string] { return values[string](w.process, "SELECT "+column) }
		ids, slots := all("event_id FROM bus_deliveries"), all("slot FROM bus_deliveries")

		for statement, args := range map[bus.HintedStatement][]any{
			bus.ClaimDue:         {"reader", epoch, 256},
			bus.ClaimLapsed:      {"reader", epoch, 256},
			bus.ReadFollowers:    {slots},
			bus.LeaseDeliveries:  {epoch, "token", "reader", ids},
			bus.DeleteDeliveries: {"reader", ids},
			bus.PromoteSlots:     {epoch, slots},
			bus.DeleteLanes:      {all("lane FROM bus_lanes")},
		} {
			var plan mysqlPlan
			var levels []string
			w.write(func(ctx context.Context, tx *db.Tx) (err error) {
				if plan, err = db.One(ctx, tx, (*mysqlPlan).fields, "EXPLAIN FORMAT=TRADITIONAL "+statement.SQL, args...); err != nil {
					return err
				}
				levels, err = db.All(ctx, tx, func(level *string) []any { return []any{level, new(int), new(string)} }, "SHOW WARNINGS")
				return err
			})
			assert.NotContains(t, levels, "Warning", "a hint was not understood: %s", statement.SQL)
			assert.Equal(t, "range "+statement.Index, plan.access.String+" "+plan.index.String, statement.SQL)
			assert.NotContains(t, plan.extra.String, "filesort", statement.SQL)
		}
	})
}

func TestG11PruningKeepsWhatIsOwedDeadOrRecent(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		w.write(w.publishing(bus.Meta{}, upTo(1100)...))
		handle(w.process, oneTry, failOn(2))
		stop := w.run()
		w.await(w.publish(1, ""))
		dead, owed := w.publish(2, ""), bus.NewEventID()
		w.drain()
		stop()
		w.write(w.publishing(bus.Meta{ID: owed, Delay: 30 * 24 * time.Hour}, 3))
		require.Equal(t, 1, w.count("bus_throughput"))

		w.clock.Advance(7 * 24 * time.Hour)
		w.run()
		recent := w.publish(4, "")
		w.await(recent)
		require.NoError(t, w.Prune(t.Context(), w.clock.Now()))

		assert.Equal(t, []string{dead, owed, recent}, values[string](w.process, "SELECT event_id FROM bus_events ORDER BY event_id"))
		assert.Equal(t, []string{dead, recent}, values[string](w.process, "SELECT event_id FROM bus_attempts ORDER BY event_id"))
		assert.Zero(t, w.count("bus_throughput WHERE minute_at = ?", epoch))
		assert.Empty(t, w.findings())
	})
}
