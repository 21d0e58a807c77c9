package answers

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

type seller struct {
	id          int64
	login, name string
	own         bool
	// onOwnSite marks a seller that is a part of a shop that the user has marked as her own.
	onOwnSite bool
	// readByPage marks a shop with no list, whose prices are each as old as their page's last reading.
	readByPage   bool
	pricesReadAt time.Time
}

// sellers are by id. One that is being deleted is not among them.
type sellers map[int64]seller

const (
	notDeleting = "status <> 'DELETING'"
	// ofLiveSeller is a condition on products or changes. It is negative so that no database reads them by seller.
	ofLiveSeller = "seller_id NOT IN (SELECT id FROM crawl_sellers WHERE status = 'DELETING')"
)

func (s *Service) sellers(ctx context.Context) (sellers, error) {
	rows, err := db.All(ctx, s.db, func(s *seller) []any {
		return []any{&s.id, &s.login, &s.name, &s.own, &s.onOwnSite, &s.readByPage, &s.pricesReadAt}
	}, `SELECT id, login, name, own,
		host IN (SELECT host FROM crawl_sellers WHERE own = TRUE AND url IS NOT NULL AND one_page = FALSE),
		COALESCE(source, '') = 'PAGES', prices_read_at FROM crawl_sellers WHERE `+notDeleting)
	byID := make(sellers, len(rows))
	for _, row := range rows {
		byID[row.id] = row
	}
	return byID, err
}

// HasOwnSellers reports whether any seller is marked as the user's own, without which there are no undercuts.
func (s *Service) HasOwnSellers(ctx context.Context) (bool, error) {
	return db.Value[bool](ctx, s.db, "SELECT EXISTS (SELECT 1 FROM crawl_sellers WHERE own = TRUE AND "+notDeleting+")")
}
