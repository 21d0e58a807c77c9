package cron

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// ClockRepairs reset the schedules that a clock which ran ahead has moved past their next slot.
func (s *Scheduler) ClockRepairs() []clock.Repair {
	return []clock.Repair{{Of: "schedules", Run: s.repairNextSlots}}
}

// repairNextSlots takes the schedules that share an expression together, as there may be thousands.
func (s *Scheduler) repairNextSlots(ctx context.Context, d *db.DB) (repaired int64, err error) {
	type group struct {
		Schedule
		latest time.Time
	}
	horizon := clock.Horizon(d)
	groups, err := db.All(ctx, d, func(g *group) []any { return []any{&g.Expression, &g.Timezone, &g.latest} },
		"SELECT expression, timezone, MAX(next_at) FROM cron_schedules WHERE next_at > ? AND job IN (?) "+
			"GROUP BY expression, timezone", horizon, s.Jobs())
	for _, g := range groups {
		expression, unreadable := g.parse()
		if unreadable != nil {
			continue // FireDue reports it
		}
		furthest, fires := expression.Next(horizon)
		if !fires || !g.latest.After(furthest) {
			continue
		}
		moved, failure := db.Returning(ctx, d, func(ctx context.Context, tx *db.Tx) (int64, error) {
			next, _ := expression.Next(tx.Now())
			return tx.Affect(ctx, "UPDATE cron_schedules SET next_at = ? "+
				"WHERE next_at > ? AND expression = ? AND timezone = ? AND job IN (?)",
				next, furthest, g.Expression, g.Timezone, s.Jobs())
		})
		repaired, err = repaired+moved, errors.Join(err, failure)
	}
	return repaired, err
}
