package collector

import (
	"context"
	"maps"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// lookupBatch keeps a page to one look-up, and bounds the query if the source sends more.
const lookupBatch = 1024

// storePage stores a page's rows with their events and the run's counts, in one transaction or a few. The last marks
// the page as done. Before that a crash has it fetched again, and its sightings keep its rows from counting twice.
func (w *sweeper) storePage(ctx context.Context, number int, page sortedPage) error {
	parts, distinct := page.split(rowsPerWrite(w.db)), 0
	for i, part := range parts {
		var seen rowCounts
		err := w.write(ctx, func(ctx context.Context, tx *db.Tx, run *Run) (err error) {
			if slices.Contains(run.progress.Pass.Done, number) { // a retry of a commit whose reply was lost
				return nil
			}
			if seen, err = w.storePart(ctx, tx, run, part); i == len(parts)-1 {
				run.progress.notePage(number, page.length, distinct+seen.distinct)
			}
			return err
		})
		if err != nil {
			return err
		}
		distinct += seen.distinct
	}
	return nil
}

func (w *sweeper) storePart(ctx context.Context, tx *db.Tx, run *Run, page sortedPage) (rowCounts, error) {
	lastPass, seen, err := noteSightings(ctx, tx, run, page.keys())
	if err != nil {
		return seen, err
	}
	run.progress.noteRows(page.totalCount, seen)
	for _, reject := range page.rejects {
		if lastPass[reject.digest] > 0 {
			continue
		}
		if err := storeReject(ctx, tx, run, reject); err != nil {
			return seen, err
		}
	}
	for _, key := range page.withheld {
		if lastPass[key] == 0 {
			run.Withheld++
		}
	}
	// A row's events have its id as their subject, and the run's id as their trace.
	return seen, w.set.store(w.Service, trace.Resume(ctx, trace.StartOf(run.ID)), tx, run, page, lastPass)
}

func storeReject(ctx context.Context, tx *db.Tx, run *Run, reject Reject) error {
	run.Rejected++
	_, err := tx.InsertIfNew(ctx, "INSERT INTO news_rejects "+
		"(digest, data_set, origin_id, reason, raw, run_id, created_at) VALUES (?, ?, ?, ?, ?, ?, ?)",
		reject.digest, run.DataSet, reject.OriginID, reject.Reason, reject.Raw, run.ID, tx.Now())
	return err
}

// noteSightings records that the run has seen these rows. It returns the pass that last saw each before, or 0.
// Sightings are kept in the database, so that memory stays flat and a restart forgets none.
func noteSightings(ctx context.Context, tx *db.Tx, run *Run, keys []string) (map[string]int, rowCounts, error) {
	var seen rowCounts
	lastPass, thisPass := map[string]int{}, run.progress.passNumber()
	for some := range slices.Chunk(keys, lookupBatch) {
		earlier, err := db.Pairs[string, int](ctx, tx,
			"SELECT row_key, pass FROM news_sightings WHERE run_id = ? AND row_key IN (?)", run.ID, db.List[string](some))
		if err != nil {
			return nil, seen, err
		}
		maps.Copy(lastPass, earlier)
		var rows [][]any
		for _, key := range some {
			if seen.add(earlier[key], thisPass) {
				rows = append(rows, []any{run.ID, key, thisPass})
			}
		}
		upsert := db.Upsert{Key: "run_id, row_key", Set: "pass = excluded.pass"}
		if err := tx.UpsertRows(ctx, "news_sightings (run_id, row_key, pass)", rows, upsert); err != nil {
			return nil, seen, err
		}
	}
	return lastPass, seen, nil
}

// deletedAtOnce is how many sightings one transaction deletes in a few milliseconds.
const deletedAtOnce = 4096

// forgetSightings deletes most of a complete run's sightings before it ends, by ranges of their keys.
func (w *sweeper) forgetSightings(ctx context.Context) error {
	for {
		last, err := db.Value[string](ctx, w.db,
			"SELECT row_key FROM news_sightings WHERE run_id = ? ORDER BY row_key LIMIT 1 OFFSET ?",
			w.message.RunID, deletedAtOnce)
		if err != nil {
			return db.IfMissing(err, nil)
		}
		err = w.write(ctx, func(ctx context.Context, tx *db.Tx, run *Run) error {
			return tx.Exec(ctx, "DELETE FROM news_sightings WHERE run_id = ? AND row_key <= ?", run.ID, last)
		})
		if err != nil {
			return err
		}
	}
}

// deleteSightings deletes an ending run's sightings, but leaves those of a long, incomplete one to pruneSightings.
func deleteSightings(ctx context.Context, tx *db.Tx, run *Run) error {
	if !run.progress.complete() && run.progress.Distinct > deletedAtOnce {
		return nil
	}
	return tx.Exec(ctx, "DELETE FROM news_sightings WHERE run_id = ?", run.ID)
}

// pruneSightings deletes the sightings of finished runs, a few in each transaction.
func pruneSightings(ctx context.Context, d *db.DB) error {
	ended, err := db.Values[string](ctx, d,
		"SELECT DISTINCT run_id FROM news_sightings WHERE run_id NOT IN (SELECT id FROM news_runs WHERE status = ?)",
		RunRunning)
	if err != nil {
		return err
	}
	for _, id := range ended {
		if err := db.Prune[string](ctx, d, "news_sightings", "row_key", "run_id = ?", id); err != nil {
			return err
		}
	}
	return nil
}
