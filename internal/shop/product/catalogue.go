package product

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Item is what a buyer sees as one thing: a group, or a product that is in none. It sums up those of the group's
// products that are on sale and match the search.
type Item struct {
	ProductID string   `json:"productId" doc:"The first of its products, whose name, category and picture it shows."`
	StoreID   string   `json:"storeId"`
	Group     *string  `json:"group"`
	Name      string   `json:"name"`
	Category  *string  `json:"category"`
	Picture   *Picture `json:"picture,omitempty"`
	MinPrice  int64    `json:"minPrice"`
	MaxPrice  int64    `json:"maxPrice"`
	SoldOut   bool     `json:"soldOut" doc:"None of its products has stock."`
	Products  int      `json:"products" doc:"How many it has."`
}

// itemKey names an item: by its group, or else by its product.
type itemKey struct {
	// id is the store's if there is a group, and else the product's.
	id, group string
}

func (p Product) itemKey() itemKey {
	if p.Group == nil {
		return itemKey{id: p.ID}
	}
	return itemKey{p.StoreID, *p.Group}
}

func itemOf(members []Product) Item {
	first := members[0]
	item := Item{
		ProductID: first.ID, StoreID: first.StoreID, Group: first.Group, Name: first.Name, Category: first.Category,
		MinPrice: first.Price, SoldOut: true, Products: len(members),
	}
	if len(first.Pictures) > 0 {
		item.Picture = &first.Pictures[0]
	}
	for _, p := range members {
		item.MinPrice, item.MaxPrice = min(item.MinPrice, p.Price), max(item.MaxPrice, p.Price)
		item.SoldOut = item.SoldOut && p.Stock == 0
	}
	return item
}

// Catalogue returns a page of what is on sale. A group stands where the first of its products would.
func (s *Service) Catalogue(ctx context.Context, search Search, paging db.Paging) (db.Page[Item], error) {
	filter, err := search.sql()
	if err != nil {
		return db.Page[Item]{}, err
	}
	scanned := filter.And(onSaleToSearch(search.Words))
	var (
		total int64
		keys  []itemKey
	)
	both, bothCtx := errgroup.WithContext(ctx)
	both.Go(func() (err error) {
		total, err = countItems(bothCtx, s.db, scanned)
		return err
	})
	both.Go(func() (err error) {
		keys, err = firstItems(bothCtx, s.db, scanned, search.Sort, (int64(paging.Page)+1)*int64(paging.Size))
		return err
	})
	if err := both.Wait(); err != nil {
		return db.Page[Item]{}, err
	}
	page := db.PageOfFirst(keys, max(total, int64(len(keys))), paging)
	items, err := describeItems(ctx, s.db, filter.And(onSale), page.Content)
	return db.WithContent(page, items), err
}

func countItems(ctx context.Context, q db.Querier, filter db.Filter) (int64, error) {
	return db.Value[int64](ctx, q, `SELECT COALESCE(SUM(items), 0) FROM (
		SELECT CASE WHEN group_name IS NULL THEN COUNT(*) ELSE 1 END AS items FROM products`+filter.Where()+`
		GROUP BY store_id, group_name) counted`, filter.Args()...)
}

// firstItems returns up to wanted items in order. It reads the first products and drops the repeats, which is several
// times quicker than having the database sum up and sort every group.
func firstItems(ctx context.Context, q db.Querier, filter db.Filter, sort Sort, wanted int64) ([]itemKey, error) {
	const productsPerItem, spare = 4, 500 // a guess, which grows if it was too low
	fields := func(k *itemKey) []any { return []any{&k.id, &k.group} }
	for limit := wanted*productsPerItem + spare; ; limit *= productsPerItem {
		rows, err := db.All(ctx, q, fields, `SELECT CASE WHEN group_name IS NULL THEN id ELSE store_id END,
			COALESCE(group_name, '') FROM products`+filter.Where()+" ORDER BY "+sort.sql()+" LIMIT ?", filter.Args(limit)...)
		var keys []itemKey
		seen := map[itemKey]bool{}
		for _, key := range rows {
			if !seen[key] && int64(len(keys)) < wanted {
				seen[key], keys = true, append(keys, key)
			}
		}
		if int64(len(keys)) == wanted || int64(len(rows)) < limit {
			return keys, err
		}
	}
}

// describeItems leaves out an item that has ceased to match since its key was read.
func describeItems(ctx context.Context, q db.Querier, filter db.Filter, keys []itemKey) ([]Item, error) {
	var ids, groups, stores db.List[string]
	for _, key := range keys {
		if key.group == "" {
			ids = append(ids, key.id)
		} else {
			groups, stores = append(groups, key.group), append(stores, key.id)
		}
	}
	members := map[itemKey][]Product{}
	for _, some := range []db.Filter{
		filter.And("id IN (?)", ids), filter.And("store_id IN (?) AND group_name IN (?)", stores, groups),
	} {
		found, err := products.All(ctx, q, some.Where(), some.Args()...)
		if err != nil {
			return nil, err
		}
		for _, p := range found {
			members[p.itemKey()] = append(members[p.itemKey()], p)
		}
	}
	var firsts []Product
	for _, key := range keys {
		if len(members[key]) > 0 {
			slices.SortFunc(members[key], func(a, b Product) int { return strings.Compare(a.ID, b.ID) })
			firsts = append(firsts, members[key][0])
		}
	}
	err := addPictures(ctx, q, firsts)
	items := make([]Item, len(firsts))
	for i, first := range firsts {
		members[first.itemKey()][0] = first
		items[i] = itemOf(members[first.itemKey()])
	}
	return items, err
}
