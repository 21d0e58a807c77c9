package collector

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// lookupBatch keeps a page to one look-up, and bounds the query if the source sends more.
const lookupBatch = 1024

// draftAsNew prepares each row as a new article, which in a backfill nearly all are. It runs before the transaction,
// because pages are prepared in parallel but stored one at a time.
func (s *Service) draftAsNew(rows []sourceRow) error {
	now := s.db.Now()
	for i, row := range rows {
		c, err := s.changeTo(newVersion(row, false, now), nil)
		if err != nil {
			return err
		}
		rows[i].ifNew = &c
	}
	return nil
}

// storePage stores a page's articles, their events and the run's progress in one transaction.
func (s *Service) storePage(ctx context.Context, tx *db.Tx, run *Run, number int, page sortedPage) error {
	if slices.Contains(run.progress.Pass.Done, number) { // a retry of a commit whose reply was lost
		return nil
	}
	lastPass, seen, err := noteSightings(ctx, tx, run, page.keys())
	if err != nil {
		return err
	}
	run.progress.notePage(number, page.totalCount, page.length, seen)

	for _, reject := range page.rejects {
		if lastPass[reject.digest] > 0 {
			continue
		}
		run.Rejected++
		_, err := tx.InsertIfNew(ctx,
			"INSERT INTO news_rejects (digest, origin_id, reason, raw, run_id, created_at) VALUES (?, ?, ?, ?, ?, ?)",
			reject.digest, reject.OriginID, reject.Reason, reject.Raw, run.ID, tx.Now())
		if err != nil {
			return err
		}
	}
	// An article's events have its id as their subject, and the run's id as their trace.
	ctx = trace.Resume(ctx, trace.StartOf(run.ID))
	for rows := range slices.Chunk(page.valid, lookupBatch) {
		if err := s.storeRows(ctx, tx, run, rows, lastPass); err != nil {
			return err
		}
	}
	return nil
}

// storeRows writes what is new or corrected, and nothing else. It needs no lock on the
// articles, because only the holder of the one sweep's lease writes them.
func (s *Service) storeRows(ctx context.Context, tx *db.Tx, run *Run, rows []sourceRow, lastPass map[string]int) error {
	byNumber, err := findByNumber(ctx, tx, rows)
	if err != nil {
		return err
	}
	var (
		added       []change
		corrections []correction
		// Rows of different days can be one article, which lastPass cannot tell.
		seenOnPage = make(map[string]bool, len(rows))
	)
	for _, row := range rows {
		known := byNumber[row.number]
		i := identify(row, known)
		if i < 0 {
			c := *row.ifNew
			if len(known) > 0 {
				if c, err = s.changeTo(newVersion(row, true, tx.Now()), nil); err != nil {
					return err
				}
			}
			byNumber[row.number], added, seenOnPage[c.ID] = append(known, c.version), append(added, c), true
			continue
		}
		seenBefore := lastPass[row.key()] > 0 || seenOnPage[known[i].ID]
		seenOnPage[known[i].ID] = true
		corrects := s.options.TrackUpdates && known[i].isCorrectedBy(row, seenBefore)
		// Across pages, two equally old texts can come in either order, and would keep replacing each other.
		sameAge := row.registeredAt.Equal(known[i].registeredAt)
		if corrects && sameAge && run.progress.pages() > 1 && !known[i].isRepairedBy(row) {
			if corrects, err = neverHadText(ctx, tx, known[i].ID, row); err != nil {
				return err
			}
		}
		switch {
		case corrects:
			c := correction{before: known[i], after: known[i].corrected(row, tx.Now())}
			known[i], corrections = c.after, append(corrections, c)
		case !seenBefore:
			run.Unchanged++
		}
	}
	run.New, run.Updated = run.New+len(added), run.Updated+len(corrections)

	if err := s.insertArticles(ctx, tx, added); err != nil {
		return err
	}
	for _, c := range corrections {
		if err := s.correctArticle(ctx, tx, c); err != nil {
			return err
		}
	}
	return nil
}

func neverHadText(ctx context.Context, tx *db.Tx, id string, row sourceRow) (bool, error) {
	return db.Value[bool](ctx, tx,
		"SELECT NOT EXISTS (SELECT 1 FROM news_revisions WHERE article_id = ? AND title = ? AND content = ?)",
		id, row.title, row.content)
}

func findByNumber(ctx context.Context, tx *db.Tx, rows []sourceRow) (map[string][]version, error) {
	numbers := listOf(rows, func(row sourceRow) string { return row.number })
	stored, err := versions.All(ctx, tx, "WHERE origin_id IN (?)", numbers)
	slices.SortFunc(stored, func(a, b version) int { return strings.Compare(a.ID, b.ID) })
	byNumber := make(map[string][]version, len(rows))
	for _, v := range stored {
		byNumber[v.OriginID] = append(byNumber[v.OriginID], v)
	}
	return byNumber, err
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

// maxPagesDeletedAtOnce bounds the transaction that ends a run, of which SQLite keeps an undo copy in memory.
const maxPagesDeletedAtOnce = 50

// deleteSightings deletes an ending run's sightings, but leaves a long run's to pruneSightings.
func deleteSightings(ctx context.Context, tx *db.Tx, run *Run) error {
	if run.progress.pages() > maxPagesDeletedAtOnce {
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
