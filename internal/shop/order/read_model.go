package order

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const (
	warmedProducts = 100
	// warmingDays bounds the scan for the most ordered products, and lets old favourites fade.
	warmingDays = 30
)

var knownProducts = db.Source[event.Product]{
	From: "order_products", Columns: "id, store_id, name, price, status, version, sku",
	Fields: func(p *event.Product) []any {
		return []any{&p.ProductID, &p.StoreID, &p.Name, &p.Price, &p.Status, &p.Version, &p.SKU}
	},
}

func (s *Service) followProduct(ctx context.Context, tx *db.Tx, p event.Product) error {
	s.products.Drop(tx, p.ProductID)
	return storeProduct(ctx, tx, p)
}

func storeProduct(ctx context.Context, tx *db.Tx, p event.Product) error {
	return tx.UpsertRows(ctx, "order_products ("+knownProducts.Columns+")",
		[][]any{{p.ProductID, p.StoreID, p.Name, p.Price, p.Status, p.Version, p.SKU}},
		db.IfNewer("order_products", "id", "name", "price", "status", "sku"))
}

func (s *Service) storedProducts(ctx context.Context, ids []string) ([]event.Product, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	return knownProducts.All(ctx, s.db, "WHERE id IN (?)", db.List[string](ids))
}

// productsByID reads through the cache.
func (s *Service) productsByID(ctx context.Context, ids []string) (map[string]event.Product, error) {
	found := make(map[string]event.Product, len(ids))
	cached, _ := s.products.Get(ctx, ids...) // an outage is a miss
	var missed []string
	for _, id := range ids {
		var p event.Product
		if json.Unmarshal([]byte(cached[id]), &p) == nil && p.ProductID == id {
			found[id] = p
		} else {
			missed = append(missed, id)
		}
	}
	stored, err := s.storedProducts(ctx, missed)
	for _, p := range stored {
		found[p.ProductID] = p
		s.products.Missed(p.ProductID)
	}
	return found, err
}

func (s *Service) loadProducts(ctx context.Context, ids []string) (map[string]string, error) {
	stored, err := s.storedProducts(ctx, ids)
	values := make(map[string]string, len(stored))
	for _, p := range stored {
		encoded, _ := json.Marshal(p) // text and numbers always encode
		values[p.ProductID] = string(encoded)
	}
	return values, err
}

func (s *Service) loadReserved(ctx context.Context, ids []string) (map[string]string, error) {
	open, err := db.Values[string](ctx, s.db, "SELECT id FROM orders WHERE id IN (?) AND status IN (?, ?)",
		db.List[string](ids), Confirmed, Waiting)
	if err != nil {
		return nil, err
	}
	lines, err := linesOf(ctx, s.db, open...)
	values := make(map[string]string, len(lines))
	for id := range lines {
		encoded, _ := json.Marshal(lines[id]) // text and numbers always encode
		values[id] = string(encoded)
	}
	return values, err
}

func (s *Service) warmCache(ctx context.Context, _ cron.Slot) error {
	if !s.products.Enabled() {
		return nil
	}
	popular, err := db.Values[string](ctx, s.db, `SELECT l.product_id FROM orders o JOIN order_lines l ON l.order_id = o.id
		WHERE o.created_at >= ? GROUP BY l.product_id ORDER BY COUNT(*) DESC, l.product_id LIMIT ?`,
		s.db.Now().AddDate(0, 0, -warmingDays), warmedProducts)
	if err != nil {
		return err
	}
	stored, err := s.storedProducts(ctx, popular)
	if err != nil {
		return err
	}
	for _, id := range popular {
		if err == nil && !slices.ContainsFunc(stored, func(p event.Product) bool { return p.ProductID == id }) {
			err = s.fetchProduct(ctx, id)
		}
	}
	return errors.Join(err, s.products.Refresh(ctx, popular))
}

func (s *Service) fetchProduct(ctx context.Context, id string) error {
	p, err := s.options.FindProduct(ctx, id)
	if apperr.Is(err, apperr.NotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return storeProduct(ctx, tx, p) })
}
