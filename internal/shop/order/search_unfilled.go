package order

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// An order without lines is one of these two, each of which has an index.
const (
	unfilledAndOpen      = "unpaid = TRUE AND total_amount IS NULL"
	unfilledAndCancelled = "cancelled_reason > '' AND total_amount IS NULL"
)

// maxBaskets keeps a query within what every database takes. Only words as common as "a" come near it.
const maxBaskets = 16_384

// unfilledNamed returns the clue to orders that never got lines, whose products only the read model can name, and
// what follow finds by it.
func (s *Service) unfilledNamed(ctx context.Context, words string) (clue, []string, error) {
	baskets, err := db.Values[string](ctx, s.db, "SELECT items FROM orders WHERE "+unfilledAndOpen+
		" UNION SELECT items FROM orders WHERE "+unfilledAndCancelled)
	if err != nil {
		return clue{}, nil, err
	}
	holding, products := map[string][]string{}, []string{}
	for _, basket := range baskets {
		var items []event.Item
		if err := json.Unmarshal([]byte(basket), &items); err != nil {
			return clue{}, nil, err
		}
		for _, item := range items {
			if holding[item.ProductID] == nil {
				products = append(products, item.ProductID)
			}
			holding[item.ProductID] = append(holding[item.ProductID], basket)
		}
	}
	var matching db.List[string]
	for some := range slices.Chunk(products, namedAtOnce) {
		named := db.Filter{}.And("id IN (?)", db.List[string](some)).AndSearch(words, "name", "sku")
		ids, err := db.Values[string](ctx, s.db, "SELECT id FROM order_products"+named.Where(), named.Args()...)
		if err != nil {
			return clue{}, nil, err
		}
		for _, id := range ids {
			matching = append(matching, holding[id]...)
		}
	}
	if len(matching) == 0 {
		return clue{}, nil, nil
	}
	slices.Sort(matching)
	matching = slices.Compact(matching)
	matching = matching[:min(len(matching), maxBaskets)]
	named := db.Filter{}.And("items IN (?)", matching)
	open, err := s.follow(ctx, amongOrders(named.And(unfilledAndOpen)))
	if err != nil {
		return clue{}, nil, err
	}
	cancelled, err := s.follow(ctx, amongOrders(named.And(unfilledAndCancelled)))
	return amongOrders(db.Filter{}.And("total_amount IS NULL AND items IN (?)", matching)), append(open, cancelled...), err
}
