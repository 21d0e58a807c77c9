package collector

import (
	"context"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
)

func (s *Service) sortArticles(page safetydata.Page, redact func(safetydata.Row) safetydata.Row) (sortedPage, error) {
	sorted := sortPage(page, redact)
	return sorted, s.draftAsNew(sorted.valid)
}

// draftAsNew prepares each row as a new article, which in a backfill nearly all are. It runs before the transaction,
// because pages are prepared in parallel but stored one at a time.
func (s *Service) draftAsNew(rows []sourceRow) error {
	now, needsEvents := s.db.Now(), s.eventsWereOwed.Load()
	for i, row := range rows {
		if rows[i].ifNew = (&addition{version: newVersion(row, false, now)}); !needsEvents {
			continue
		}
		if err := s.draftEvent(rows[i].ifNew); err != nil {
			return err
		}
	}
	return nil
}

// storeArticles writes what is new or corrected, and nothing else. It needs no lock on the articles, because only the
// holder of the one sweep's lease writes them.
func (s *Service) storeArticles(ctx context.Context, tx *db.Tx, run *Run, page sortedPage, lastPass map[string]int,
) error {
	rows := page.valid
	byNumber, err := findByNumber(ctx, tx, rows)
	if err != nil {
		return err
	}
	var (
		added       []addition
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
				c = addition{version: newVersion(row, true, tx.Now())}
			}
			byNumber[row.number], added, seenOnPage[c.ID] = append(known, c.version), append(added, c), true
			continue
		}
		seenBefore := lastPass[row.key()] > 0 || seenOnPage[known[i].ID]
		seenOnPage[known[i].ID] = true
		corrects := s.options.TrackUpdates && known[i].isCorrectedBy(row, seenBefore)
		// Across pages, two equally old texts can come in either order, and would keep replacing each other.
		sameAge := row.registeredAt.Equal(known[i].registeredAt)
		if corrects && sameAge && page.isOneOfMany(run) && !known[i].isRepairedBy(row) {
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
