package answers

import (
	"context"
	"time"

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
}

// Glance sums up what has happened since a moment. Undercuts are those of now.
func (s *Service) Glance(ctx context.Context, since time.Time) (Glance, error) {
	falls, err := s.falls(ctx, DropFilter{Since: since})
	if err != nil {
		return Glance{}, err
	}
	_, gaps, err := s.gaps(ctx, UndercutFilter{})
	if err != nil {
		return Glance{}, err
	}
	glance, err := s.ComingsAndGoings(ctx, since)
	glance.Drops, glance.Undercuts = int64(len(falls)), int64(len(gaps))
	return glance, err
}

// ComingsAndGoings is Glance without the drops and the undercuts, which cost as much to count as to list.
func (s *Service) ComingsAndGoings(ctx context.Context, since time.Time) (Glance, error) {
	counts, err := db.Pairs[catalog.ChangeType, int64](ctx, s.db, `SELECT change_type, COUNT(*) FROM crawl_changes
		WHERE detected_at >= ? AND change_type IN (?, ?, ?) AND first_crawl = FALSE AND `+ofLiveSeller+`
		GROUP BY change_type`, since, catalog.Restocked, catalog.NewItem, catalog.DelistedItem)
	return Glance{
		Restocks: counts[catalog.Restocked], NewItems: counts[catalog.NewItem], GoneItems: counts[catalog.DelistedItem],
	}, err
}
