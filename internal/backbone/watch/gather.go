package watch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

const (
	// gatherFor is how long a match waits for others that come with it.
	gatherFor = 10 * time.Second
	// quietSpell is the time without a match that ends a burst.
	quietSpell = 10 * time.Minute
	longestGap = time.Hour
)

// gaps are the waits after each message of a burst. The last one repeats.
var gaps = []time.Duration{15 * time.Second, 3 * time.Minute, 15 * time.Minute, 45 * time.Minute, longestGap}

func lockWatches(ctx context.Context, tx *db.Tx, events []event) error {
	ids := make(db.List[int64], len(events))
	for i, e := range events {
		ids[i] = e.WatchID
	}
	_, err := db.Values[int64](ctx, tx, "SELECT id FROM watches WHERE id IN (?) ORDER BY id FOR UPDATE", ids)
	return err
}

// matched runs gatherFor after each Record. Most runs in a burst find that an earlier one has done their work.
func (ws *Watches[F]) matched(ctx context.Context, tx *db.Tx, e event) error {
	w, err := ws.lock(ctx, tx, e.WatchID)
	if errors.Is(err, db.ErrNotFound) { // Delete could not see matches that were not yet committed
		return tx.Exec(ctx, "DELETE FROM watch_matches WHERE watch_id = ?", e.WatchID)
	}
	if err != nil || w.digestCron != nil {
		return err
	}
	quiet := tx.Now().Sub(w.gatheredAt) >= quietSpell
	if found, err := gather(ctx, tx, &w); err != nil || !found {
		return err
	}
	return ws.wakeAll(ctx, tx, w, quiet)
}

// resume starts what an edit has set free: the matches of a former digest, or those that a channel held back.
func (ws *Watches[F]) resume(ctx context.Context, tx *db.Tx, w stored) error {
	if w.digestCron == nil {
		if _, err := gather(ctx, tx, &w); err != nil {
			return err
		}
	}
	return ws.wakeAll(ctx, tx, w, false)
}

func (ws *Watches[F]) digestJob() string { return ws.kind.Name + "-watch-digest" }

func (ws *Watches[F]) scheduleName(id int64) string { return fmt.Sprint(ws.digestJob(), "-", id) }

func (ws *Watches[F]) schedule(ctx context.Context, tx *db.Tx, w stored) error {
	if w.digestCron == nil || w.status != Active {
		return cron.Remove(ctx, tx, ws.scheduleName(w.id))
	}
	return cron.Put(ctx, tx, cron.Schedule{
		Name: ws.scheduleName(w.id), Job: ws.digestJob(), Argument: strconv.FormatInt(w.id, 10),
		Expression: *w.digestCron, Timezone: ws.service.options.Zone.String(),
	})
}

// digest ends a period. It ends now and not at the slot, so that a late run's period covers all that it tells.
func (ws *Watches[F]) digest(ctx context.Context, tx *db.Tx, slot cron.Slot) error {
	id, err := strconv.ParseInt(slot.Argument, 10, 64)
	if err != nil {
		return bus.Permanent(err)
	}
	w, err := ws.lock(ctx, tx, id)
	if err != nil || w.digestCron == nil {
		return db.IfMissing(err, nil)
	}
	found, err := gather(ctx, tx, &w)
	if err == nil && !found { // the next summary does not cover this empty period
		err = tx.Exec(ctx, "UPDATE watch_channels SET told_until = ? WHERE watch_id = ? AND told_batch = ?",
			tx.Now(), id, w.lastBatch)
	}
	return cmp.Or(err, ws.wakeAll(ctx, tx, w, true))
}

// gather makes the next batch of a locked watch from its new matches, if it has any. It drops a key that two
// transactions recorded at once.
func gather(ctx context.Context, tx *db.Tx, w *stored) (found bool, _ error) {
	type fresh struct {
		id       int64
		key      string
		repeated bool
	}
	for more := true; more; {
		rows, err := db.All(ctx, tx, func(f *fresh) []any { return []any{&f.id, &f.key, &f.repeated} },
			`SELECT m.id, m.match_key, (SELECT MAX(e.batch) FROM watch_matches e
				WHERE e.watch_id = m.watch_id AND e.match_key = m.match_key) > 0
			FROM watch_matches m WHERE m.watch_id = ? AND m.batch = 0 ORDER BY m.id LIMIT ?`, w.id, keysPerQuery)
		var kept, dropped db.List[int64]
		seen := map[string]bool{}
		for _, f := range rows {
			if f.repeated || seen[f.key] {
				dropped = append(dropped, f.id)
			} else {
				kept, seen[f.key] = append(kept, f.id), true
			}
		}
		if len(dropped) > 0 {
			err = tx.Exec(ctx, "DELETE FROM watch_matches WHERE id IN (?)", dropped)
		}
		if len(kept) > 0 {
			found, err = true, tx.Exec(ctx, "UPDATE watch_matches SET batch = ? WHERE id IN (?)", w.lastBatch+1, kept)
		}
		if err != nil {
			return false, err
		}
		more = len(rows) == keysPerQuery
	}
	if !found {
		return false, nil
	}
	w.lastBatch, w.gatheredAt = w.lastBatch+1, tx.Now()
	return true, tx.Exec(ctx, "UPDATE watches SET last_batch = ?, gathered_at = ? WHERE id = ?",
		w.lastBatch, w.gatheredAt, w.id)
}

// wakeAll sees to it that each channel that is behind has an event. afresh ends the waits of an earlier burst, but not
// that for a retry.
func (ws *Watches[F]) wakeAll(ctx context.Context, tx *db.Tx, w stored, afresh bool) error {
	all, err := outletsOf(ctx, tx, w.id)
	if err != nil {
		return err
	}
	for _, o := range all {
		waking, err := o.hasEvent(ctx, tx, w.kind)
		if err != nil {
			return err
		}
		if afresh {
			o.streak, o.nextAt = 0, tx.Now()
		}
		if !waking || afresh && o.messageID == nil {
			err = ws.wake(ctx, tx, w, &o)
		}
		if err = cmp.Or(err, o.save(ctx, tx)); err != nil {
			return err
		}
	}
	return nil
}

// hasEvent asks the bus, so that a channel whose event became a dead letter gets another with its next match.
func (o outlet) hasEvent(ctx context.Context, q db.Querier, kind string) (bool, error) {
	if o.eventID == nil {
		return false, nil
	}
	pending, err := bus.Pending(ctx, q, string(dueTopic(kind, o.channel)), *o.eventID)
	return len(pending) > 0, err
}

// wake gives a channel a new event if it has something to tell. Any earlier one will do nothing. The caller saves o.
func (ws *Watches[F]) wake(ctx context.Context, tx *db.Tx, w stored, o *outlet) error {
	if o.eventID = nil; o.toldBatch >= w.lastBatch || w.status != Active {
		return nil
	}
	o.eventID = new(bus.NewEventID())
	return dueTopic(w.kind, o.channel).Publish(ctx, ws.service.bus, tx, event{WatchID: w.id},
		bus.Meta{ID: *o.eventID, Subject: subject(w.id), Delay: min(max(o.nextAt.Sub(tx.Now()), 0), longestGap)})
}
