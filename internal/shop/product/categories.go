package product

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const (
	maxCategories = 500
	// Every page of the storefront shows the categories, and counting them reads each product. So a count of at least
	// manyProducts is kept for countLifetime. That threshold also bounds how many are kept.
	manyProducts  = 5000
	countLifetime = time.Minute
)

// Category is one in which something is on sale.
type Category struct {
	Name     string `json:"name"`
	Products int    `json:"products" doc:"How many are on sale, counting each of a group."`
}

type countedCategories struct {
	all []Category
	at  time.Time
}

// Categories returns the largest categories of a store, or of all stores, the largest first. The caller must not
// change them.
func (s *Service) Categories(ctx context.Context, storeID string) ([]Category, error) {
	filter, err := Search{StoreID: storeID}.sql()
	if err != nil {
		return nil, err
	}
	now := s.db.Now()
	storeID, _ = event.ParseID(storeID) // one key for every spelling
	if kept, found := s.categories.Load(storeID); found {
		if counted := kept.(countedCategories); now.Sub(counted.at).Abs() < countLifetime {
			return counted.all, nil
		}
	}
	filter = filter.And(onSale).And("category IS NOT NULL")
	all, err := db.All(ctx, s.db, func(c *Category) []any { return []any{&c.Name, &c.Products} },
		"SELECT category, COUNT(*) FROM products"+filter.Where()+" GROUP BY category ORDER BY COUNT(*) DESC, category LIMIT ?",
		filter.Args(maxCategories)...)
	counted := 0
	for _, c := range all {
		counted += c.Products
	}
	if err == nil && counted >= manyProducts {
		s.categories.Store(storeID, countedCategories{all, now})
	}
	return all, err
}
