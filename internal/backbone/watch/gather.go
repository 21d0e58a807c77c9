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

func (w stored) isQuiet(now time.Time) bool { return now.Sub(w.gatheredAt) >= quietSpell }

// matched runs gatherFor after each Record. Most runs in a burst find that an earlier one has done their work.
func (ws *Watches[F]) matched(ctx context.Context, tx *db.Tx, e event) error {
	w, err := ws.lock(ctx, tx, e.WatchID)
	if errors.Is(err, db.ErrNotFound) { // Delete could not see matches that were not yet committed
		return tx.Exec(ctx, "DELETE FROM watch_matches WHERE watch_id = ?", e.WatchID)
	}
	if err != nil || w.digestCron != nil {
		return err
	}
	quiet := w.isQuiet(tx.Now())
	if found, err := gather(ctx, tx, &w); err != nil || !found {
		return err
	}
	return ws.wakeAll(ctx, tx, w, quiet)
}

// resume starts what an edit has set free: the matches of a former digest, or those that a channel held back.
func (ws *Watches[F]) resume(ctx context.Context, tx *db.Tx, w stored) error {
	quiet := w.isQuiet(tx.Now())
	if w.digestCron == nil {
		if _, err := gather(ctx, tx, &w); err != nil {
			return err
		}
	}
	return ws.wakeAll(ctx, tx, w, quiet)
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
	for more := true; more; {
		rows, gathered, err := readFresh(ctx, tx, w.id)
		if err != nil {
			return false, err
		}
		var kept, dropped db.List[int64]
		for _, f := range rows {
			if gathered[f.key] {
				dropped = append(dropped, f.id)
			} else {
				kept, gathered[f.key] = append(kept, f.id), true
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

type fresh struct {
	id  int64
	key string
}

// readFresh returns some of a watch's new matches, and which of their keys it has gathered before. One query for both
// would let a planner look each key up through the index of batches.
func readFresh(ctx context.Context, tx *db.Tx, watchID int64) (rows []fresh, gathered map[string]bool, err error) {
	rows, err = db.All(ctx, tx, func(f *fresh) []any { return []any{&f.id, &f.key} },
		"SELECT id, match_key FROM watch_matches WHERE watch_id = ? AND batch = 0 ORDER BY id LIMIT ?",
		watchID, keysPerQuery)
	if err != nil || len(rows) == 0 {
		return nil, nil, err
	}
	keys := make(db.List[string], len(rows))
	for i, f := range rows {
		keys[i] = f.key
	}
	gathered, err = db.Pairs[string, bool](ctx, tx, `SELECT match_key, MAX(batch) > 0 FROM watch_matches
		WHERE watch_id = ? AND match_key IN (?) GROUP BY match_key`, watchID, keys)
	return rows, gathered, err
}
