package collector

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/tagging"
)

// Counts counts the incidents, articles and texts that match, all on one page. by lists what to split them by.
func (s *Service) Counts(ctx context.Context, q Query, by []string) (Found[tagging.Count], error) {
	grouping, err := tagging.ReadGrouping(by)
	if err != nil {
		return Found[tagging.Count]{}, err
	}
	return s.count(ctx, q, grouping, func(ctx context.Context, tx *db.Tx, wanted search) ([]tagging.Count, error) {
		keys, err := wanted.keys(ctx, tx)
		if err != nil {
			return nil, err
		}
		return tagging.CountsAmong(ctx, tx, keys, wanted.Filter, grouping)
	})
}

// CountIncidents is Counts for a caller that reads only the numbers of incidents, which a common word gives far sooner.
func (s *Service) CountIncidents(ctx context.Context, q Query, by tagging.Grouping) (Found[tagging.Count], error) {
	return s.count(ctx, q, by, func(ctx context.Context, tx *db.Tx, wanted search) ([]tagging.Count, error) {
		ids, err := wanted.incidents(ctx, tx)
		if err != nil {
			return nil, err
		}
		return tagging.CountIncidentsAmong(ctx, tx, ids, wanted.Filter, by)
	})
}

// count answers from the stored sums, or by withWords if the query has any.
func (s *Service) count(ctx context.Context, q Query, by tagging.Grouping,
	withWords func(context.Context, *db.Tx, search) ([]tagging.Count, error)) (found Found[tagging.Count], err error) {
	err = s.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		var rows []tagging.Count
		wanted, err := q.read(ctx, tx)
		switch {
		case err != nil:
		case wanted.words.IsEmpty():
			rows, err = tagging.Counts(ctx, tx, wanted.Filter, by)
		default:
			rows, err = withWords(ctx, tx, wanted)
		}
		if err == nil {
			found, err = withCoverage(ctx, tx, db.PageOf(rows, db.Paging{Size: max(len(rows), 1)}), wanted, Articles, Texts)
		}
		return err
	})
	return found, err
}
