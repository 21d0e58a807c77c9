package bus

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Checks returns the invariants of the bus's own tables.
func Checks() []audit.Check {
	return []audit.Check{
		audit.Query("bus.delivery-has-event", "bus_deliveries", "the event to deliver is missing",
			`SELECT d.event_id FROM bus_deliveries d
			WHERE NOT EXISTS (SELECT 1 FROM bus_events e WHERE e.event_id = d.event_id)`),
		audit.Query("bus.dead-letter-is-whole", "bus_dead_letters",
			"its event is missing, or it disagrees with the queue on being retried",
			`SELECT l.id FROM bus_dead_letters l WHERE NOT EXISTS (SELECT 1 FROM bus_events e WHERE e.event_id = l.event_id)
			OR l.replaying <> (EXISTS (SELECT 1 FROM bus_deliveries d
				WHERE d.event_id = l.event_id AND d.subscription = l.subscription))`),
		{Name: "bus.delivery-has-lane", Run: checkDeliveriesHaveLanes},
		{Name: "bus.nothing-is-stuck", Run: checkNothingIsStuck},
	}
}

var slotted = db.Source[delivery]{
	From: "bus_deliveries", Columns: "event_id, slot",
	Fields: func(d *delivery) []any { return []any{&d.eventID, &d.slot} },
}

// checkDeliveriesHaveLanes finds ordered deliveries that would never become the head of their lane.
func checkDeliveriesHaveLanes(ctx context.Context, tx *db.Tx, found audit.Found) error {
	ordered := db.Filter{}.And("slot IS NOT NULL")
	slotOf := func(d delivery) string { return d.slot }
	return db.Walk(ctx, tx, slotted, ordered, "slot", slotOf, func(some []delivery) error {
		var names db.List[string]
		for _, d := range some {
			names = append(names, laneOfSlot(d.slot))
		}
		stored, err := lanes.All(ctx, tx, "WHERE lane IN (?)", names)
		if err != nil {
			return err
		}
		byName := map[string]lane{}
		for _, l := range stored {
			byName[l.name] = l
		}
		for _, d := range some {
			if !byName[laneOfSlot(d.slot)].isPending(d.slot) {
				found("bus_deliveries "+d.eventID, "its lane is missing, or does not count it")
			}
		}
		return nil
	})
}

// checkNothingIsStuck finds deliveries that no worker would ever claim.
func checkNothingIsStuck(ctx context.Context, tx *db.Tx, found audit.Found) error {
	orphans, err := db.Values[string](ctx, tx,
		"SELECT event_id FROM bus_deliveries WHERE slot IS NULL AND due_at IS NULL AND lease_until IS NULL")
	if err != nil {
		return err
	}
	for _, id := range orphans {
		found("bus_deliveries "+id, "it is neither due nor leased, and waits for nothing")
	}
	return db.Walk(ctx, tx, lanes, db.Filter{}, "lane", func(l lane) string { return l.name }, func(some []lane) error {
		var heads db.List[string]
		for _, l := range some {
			heads = append(heads, l.slot(l.finished+1))
		}
		claimable, err := db.Pairs[string, bool](ctx, tx, `SELECT slot, TRUE FROM bus_deliveries
			WHERE slot IN (?) AND (due_at IS NOT NULL OR lease_until IS NOT NULL)`, heads)
		if err != nil {
			return err
		}
		for i, l := range some {
			if !claimable[heads[i]] {
				found("bus_lanes "+l.name, "its first delivery is missing, or neither due nor leased")
			}
		}
		return nil
	})
}
