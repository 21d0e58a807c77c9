package collector

import (
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// noteSightings adds a page's rows to the run's, and returns those that it had met before. They
// are kept in the database, so that memory stays flat and a restart forgets none.
func noteSightings(ctx context.Context, tx *db.Tx, run *Run, keys []string) (met map[string]bool, seen sighted, err error) {
	type sighting struct {
		key  string
		pass int
	}
	met, thisPass := map[string]bool{}, run.reading.passNumber()
	for some := range slices.Chunk(keys, lookupStep) {
		earlier, err := db.All(ctx, tx, func(s *sighting) []any { return []any{&s.key, &s.pass} },
			"SELECT row_key, pass FROM news_sightings WHERE run_id = ? AND row_key IN (?)", run.ID, db.List[string](some))
		if err != nil {
			return nil, seen, err
		}
		lastPass := make(map[string]int, len(earlier))
		for _, s := range earlier {
			met[s.key], lastPass[s.key] = true, s.pass
		}
		var rows [][]any
		for _, key := range some {
			if seen.add(lastPass[key], thisPass) {
				rows = append(rows, []any{run.ID, key, thisPass})
			}
		}
		if err := tx.UpsertRows(ctx, "news_sightings (run_id, row_key, pass)", rows, db.Upsert{Key: "run_id, row_key", Set: "pass = excluded.pass"}); err != nil {
			return nil, seen, err
		}
	}
	return met, seen, nil
}

// maxPagesForgottenAtOnce bounds the transaction that ends a run, of which SQLite keeps an undo copy in memory.
const maxPagesForgottenAtOnce = 50

// forgetSightings drops those of a run that ends. A long run's are left to pruneSightings.
func forgetSightings(ctx context.Context, tx *db.Tx, run *Run) error {
	if run.reading.pages() > maxPagesForgottenAtOnce {
		return nil
	}
	return tx.Exec(ctx, "DELETE FROM news_sightings WHERE run_id = ?", run.ID)
}

// pruneSightings drops those of the runs that have ended, a few in each transaction.
func pruneSightings(ctx context.Context, d *db.DB) error {
	ended, err := db.Values[string](ctx, d,
		"SELECT DISTINCT run_id FROM news_sightings WHERE run_id NOT IN (SELECT id FROM news_runs WHERE status = ?)", RunRunning)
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
