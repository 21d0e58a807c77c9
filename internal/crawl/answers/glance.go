package answers

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

// Glance counts the rows that a report has on each sheet.
type Glance struct {
	Drops     int64 `json:"drops"`
	Restocks  int64 `json:"restocks"`
	NewItems  int64 `json:"newItems"`
	GoneItems int64 `json:"goneItems"`
	Undercuts int64 `json:"undercuts"`

	// TopDrops and TopUndercuts are the largest few.
	TopDrops     []Drop     `json:"topDrops"`
	TopUndercuts []Undercut `json:"topUndercuts"`
}

// Glance sums up what has happened since a moment. Undercuts are those of now.
func (s *Service) Glance(ctx context.Context, since time.Time) (Glance, error) {
	var (
		drops     db.Page[Drop]
		undercuts db.Page[Undercut]
		counts    map[catalog.ChangeType]int64
	)
	few := db.Paging{Size: 5}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		drops, err = s.Drops(ctx, DropFilter{Since: since}, few)
		return err
	})
	group.Go(func() (err error) {
		undercuts, err = s.Undercuts(ctx, UndercutFilter{}, few)
		return err
	})
	group.Go(func() (err error) {
		counts, err = db.Pairs[catalog.ChangeType, int64](ctx, s.db, `SELECT change_type, COUNT(*) FROM crawl_changes
			WHERE detected_at >= ? AND change_type IN (?, ?, ?) AND first_crawl = FALSE AND `+ofLiveSeller+`
			GROUP BY change_type`, since, catalog.Restocked, catalog.NewItem, catalog.DelistedItem)
		return err
	})
	err := group.Wait()
	return Glance{
		Drops: drops.TotalElements, Restocks: counts[catalog.Restocked], NewItems: counts[catalog.NewItem],
		GoneItems: counts[catalog.DelistedItem], Undercuts: undercuts.TotalElements,
		TopDrops: drops.Content, TopUndercuts: undercuts.Content,
	}, err
}
