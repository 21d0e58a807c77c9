package watch

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Prune deletes the told matches and the sent messages that are older than Retention. What is untold stays.
func (s *Service) Prune(ctx context.Context) error {
	before := s.db.Now().Add(-s.options.Retention)
	told, err := db.Pairs[int64, int64](ctx, s.db,
		"SELECT watch_id, MIN(told_batch) FROM watch_channels GROUP BY watch_id")
	for id, batch := range told {
		err = errors.Join(err,
			db.Prune[int64](ctx, s.db, "watch_matches", "id",
				"watch_id = ? AND batch > 0 AND batch <= ? AND recorded_at < ?", id, batch, before),
			db.Prune[string](ctx, s.db, "watch_messages", "id", "watch_id = ? AND sent_at < ?", id, before))
	}
	return err
}

// ClockRepairs fix the times that were set while the clock ran ahead. The bus repairs the waits of the events.
func ClockRepairs() []clock.Repair {
	return []clock.Repair{
		{Of: "watches' pauses", Run: clock.Column{Table: "watch_channels", Name: "next_at", MaxAhead: longestGap}.Repair},
		// No quiet spell would be seen until the clock had caught up with this one.
		{Of: "watches' last matches", Run: clock.Column{Table: "watches", Name: "gathered_at"}.Repair},
		{Of: "watches' periods", Run: clock.Column{Table: "watch_channels", Name: "told_until"}.Repair},
	}
}

// Checks returns the invariants of watches, or none in a process that has no kind of them.
func (s *Service) Checks() []audit.Check {
	if len(s.kinds) == 0 {
		return nil
	}
	return []audit.Check{
		{Name: "watch.key-is-gathered-once", Run: checkMatches},
		{Name: "watch.untold-has-event", Run: checkDelivery},
	}
}

func checkMatches(ctx context.Context, tx *db.Tx, found audit.Found) error {
	ids, err := db.Values[int64](ctx, tx, `SELECT DISTINCT watch_id FROM watch_matches WHERE batch > 0
		GROUP BY watch_id, match_key HAVING COUNT(*) > 1`)
	for _, id := range ids {
		found(fmt.Sprint("watch ", id), "it has gathered one key more than once")
	}
	return err
}

// checkDelivery finds what is untold and has nothing on its way that would tell it.
func checkDelivery(ctx context.Context, tx *db.Tx, found audit.Found) error {
	active, err := storedWatches.All(ctx, tx, "WHERE status = ? ORDER BY id", Active)
	for i := 0; i < len(active) && err == nil; i++ {
		err = errors.Join(checkGathering(ctx, tx, active[i], found), checkChannels(ctx, tx, active[i], found))
	}
	return err
}

func checkGathering(ctx context.Context, tx *db.Tx, w stored, found audit.Found) error {
	fresh, err := db.Value[int64](ctx, tx, "SELECT COUNT(*) FROM watch_matches WHERE watch_id = ? AND batch = 0", w.id)
	if err != nil || fresh == 0 || w.digestCron != nil {
		return err
	}
	pending, err := bus.PendingFor(ctx, tx, subject(w.id))
	if err == nil && !slices.Contains(pending, string(matchedTopic(w.kind))) {
		found(fmt.Sprint("watch ", w.id), "no event will gather its new matches (%d)", fresh)
	}
	return err
}

func checkChannels(ctx context.Context, tx *db.Tx, w stored, found audit.Found) error {
	all, err := outletsOf(ctx, tx, w.id)
	for _, o := range all {
		waking, err := o.hasEvent(ctx, tx, w.kind)
		if err != nil {
			return err
		}
		if o.toldBatch < w.lastBatch && !waking {
			found(fmt.Sprint("watch ", w.id), "no event will send the matches that its %s is owed", o.channel.field())
		}
	}
	return err
}
