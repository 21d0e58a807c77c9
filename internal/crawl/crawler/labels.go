package crawler

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

type idAndText struct {
	id   int64
	text string
}

func (s *Service) textsByID(ctx context.Context, query string, ids []int64) (map[int64]string, error) {
	rows, err := db.All(ctx, s.db, func(n *idAndText) []any { return []any{&n.id, &n.text} }, query, db.List[int64](ids))
	texts := make(map[int64]string, len(rows))
	for _, row := range rows {
		texts[row.id] = row.text
	}
	return texts, err
}

// SellerNames returns the names of some sellers, by id.
func (s *Service) SellerNames(ctx context.Context, ids []int64) (map[int64]string, error) {
	return s.textsByID(ctx, "SELECT id, name FROM crawl_sellers WHERE id IN (?)", ids)
}

// ProductNames returns the names of those items that are stored, by number.
func (s *Service) ProductNames(ctx context.Context, itemNos []int64) (map[int64]string, error) {
	return s.textsByID(ctx, "SELECT item_no, name FROM crawl_products WHERE item_no IN (?)", itemNos)
}

// TaskErrors returns, by id, the error of the latest attempt of those tasks where it has one.
func (s *Service) TaskErrors(ctx context.Context, ids []int64) (map[int64]string, error) {
	return s.textsByID(ctx, `SELECT t.id, a.message FROM crawl_tasks t JOIN crawl_attempts a ON a.task_id = t.id AND a.attempt = t.attempts
		WHERE t.id IN (?) AND a.message IS NOT NULL`, ids)
}
