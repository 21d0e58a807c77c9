// Package answers works out what an analyst asks of the tracker: what got cheaper, where a rival is cheaper than she
// is, and a workbook of both. It only reads.
package answers

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

// Service answers from the stored products and their changes.
type Service struct {
	db      *db.DB
	catalog catalog.Reader
	zone    *time.Location
}

// New returns a Service whose reports show times in zone.
func New(d *db.DB, zone *time.Location) *Service {
	return &Service{db: d, catalog: catalog.NewReader(d), zone: zone}
}

// batch is how many items one query names, and one visit gets. It is a power of two, as db.List pads to those.
const batch = 512

// batchesAtOnce is how many connections one answer may read them on.
const batchesAtOnce = 2

// inBatches joins what read makes of each batch, in their order.
func inBatches[In, Out any](ctx context.Context, all []In, read func(context.Context, []In) ([]Out, error)) ([]Out, error) {
	batches := slices.Collect(slices.Chunk(all, batch))
	results := make([][]Out, len(batches))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(batchesAtOnce)
	for i, some := range batches {
		group.Go(func() (err error) {
			results[i], err = read(ctx, some)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return slices.Concat(results...), nil
}

// ofItems returns the rows of some items that also match a filter.
func ofItems[T any](ctx context.Context, d *db.DB, from db.Source[T], f db.Filter, itemNos []int64) ([]T, error) {
	itemNos = slices.Compact(slices.Sorted(slices.Values(itemNos)))
	return inBatches(ctx, itemNos, func(ctx context.Context, some []int64) ([]T, error) {
		where := f.And("item_no IN (?)", db.List[int64](some))
		return from.All(ctx, d, where.Where(), where.Args()...)
	})
}

// label is what a person knows a product by. An answer reads it only for the rows that it shows.
type label struct {
	itemNo, sellerID     int64
	name                 string
	brand, url, currency *string
}

var labels = db.Source[label]{
	From: "crawl_products", Columns: "item_no, seller_id, name, brand_name, url, currency",
	Fields: func(l *label) []any { return []any{&l.itemNo, &l.sellerID, &l.name, &l.brand, &l.url, &l.currency} },
}

func (s *Service) labelsOf(ctx context.Context, itemNos []int64) (map[int64]label, error) {
	rows, err := ofItems(ctx, s.db, labels, db.Filter{}, itemNos)
	byItem := make(map[int64]label, len(rows))
	for _, l := range rows {
		byItem[l.itemNo] = l
	}
	return byItem, err
}

// pageOf describes one page of what has been found.
func pageOf[F, T any](found []F, paging db.Paging, describe func([]F) ([]T, error)) (db.Page[T], error) {
	page := db.PageOf(found, paging)
	content, err := describe(page.Content)
	return db.WithContent(page, content), err
}

// walk describes and visits what has been found, a few at a time.
func walk[F, T any](found []F, describe func([]F) ([]T, error), visit func([]T) error) error {
	for some := range slices.Chunk(found, batch) {
		described, err := describe(some)
		if err != nil {
			return err
		}
		if err := visit(described); err != nil {
			return err
		}
	}
	return nil
}
