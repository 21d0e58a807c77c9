package collector

import (
	"context"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// lookupStep keeps a page to one look-up, and bounds the query if the source sends more.
const lookupStep = 1024

// draftAsNew prepares each row as the first article of its number, which in a backfill nearly all
// are. Pages do this side by side, and then take turns to be stored.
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

// storePage takes in one page: its articles, their events and the run's progress commit together.
func (s *Service) storePage(ctx context.Context, tx *db.Tx, run *Run, number int, page sortedPage) error {
	if slices.Contains(run.reading.Pass.Done, number) { // a commit whose answer was lost
		return nil
	}
	met, seen, err := noteSightings(ctx, tx, run, page.keys())
	if err != nil {
		return err
	}
	run.reading.notePage(number, page.totalCount, page.length, seen)

	for _, reject := range page.rejects {
		if met[reject.digest] {
			continue
		}
		run.Rejected++
		_, err := tx.InsertIfNew(ctx, "INSERT INTO news_rejects (digest, origin_id, reason, raw, run_id, created_at) VALUES (?, ?, ?, ?, ?, ?)",
			reject.digest, reject.OriginID, reject.Reason, reject.Raw, run.ID, tx.Now())
		if err != nil {
			return err
		}
	}
	// An article's events are filed under its own id, and under the run's as their trace.
	ctx = trace.Resume(ctx, trace.StartOf(run.ID))
	for rows := range slices.Chunk(page.valid, lookupStep) {
		if err := s.storeRows(ctx, tx, run, rows, met); err != nil {
			return err
		}
	}
	return nil
}

// storeRows writes what is new or corrected, and nothing else. It needs no lock on the
// articles, because only the holder of the one sweep's lease writes them.
func (s *Service) storeRows(ctx context.Context, tx *db.Tx, run *Run, rows []sourceRow, met map[string]bool) error {
	byNumber, err := findByNumber(ctx, tx, rows)
	if err != nil {
		return err
	}
	var (
		added       []change
		corrections []correction
		// Rows of different days can be one article, which met does not know.
		metOnPage = make(map[string]bool, len(rows))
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
			byNumber[row.number], added, metOnPage[c.ID] = append(known, c.version), append(added, c), true
			continue
		}
		metBefore := met[row.key()] || metOnPage[known[i].ID]
		metOnPage[known[i].ID] = true
		corrects := s.options.TrackUpdates && known[i].isCorrectedBy(row, metBefore)
		// Over several pages, two texts of the same age can come in either order, and would take turns.
		if corrects && run.reading.pages() > 1 && row.registeredAt.Equal(known[i].registeredAt) && !known[i].isMendedBy(row) {
			if corrects, err = neverHadText(ctx, tx, known[i].ID, row); err != nil {
				return err
			}
		}
		switch {
		case corrects:
			c := correction{before: known[i], after: known[i].corrected(row, tx.Now())}
			known[i], corrections = c.after, append(corrections, c)
		case !metBefore:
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
	return db.Value[bool](ctx, tx, "SELECT NOT EXISTS (SELECT 1 FROM news_revisions WHERE article_id = ? AND title = ? AND content = ?)", id, row.title, row.content)
}

func findByNumber(ctx context.Context, tx *db.Tx, rows []sourceRow) (map[string][]version, error) {
	numbers := make(db.List[string], len(rows))
	for i, row := range rows {
		numbers[i] = row.number
	}
	stored, err := versions.All(ctx, tx, "WHERE origin_id IN (?)", numbers)
	slices.SortFunc(stored, func(a, b version) int { return strings.Compare(a.ID, b.ID) })
	byNumber := make(map[string][]version, len(rows))
	for _, v := range stored {
		byNumber[v.OriginID] = append(byNumber[v.OriginID], v)
	}
	return byNumber, err
}
