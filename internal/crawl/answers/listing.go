package answers

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// listing is what a comparison needs of a product. An unknown value is zero.
type listing struct {
	itemNo, sellerID, catalogID         int64
	listed, soldOut                     bool
	price                               money.Amount
	currency, brandKey, gtin, condition string
	createdAt, updatedAt, readAt        time.Time
	// offers are read only for the user's own products.
	offers []catalog.Offer
}

var listings = db.Source[listing]{
	From: "crawl_products",
	Columns: `item_no, seller_id, COALESCE(catalog_id, 0), status = 'LISTED', COALESCE(sold_out, FALSE),
		COALESCE(price_in_stock, price, 0), COALESCE(currency, ''), COALESCE(brand_key, ''), COALESCE(gtin, ''),
		COALESCE(item_condition, ''), created_at, updated_at, read_at`,
	Fields: func(l *listing) []any {
		return []any{&l.itemNo, &l.sellerID, &l.catalogID, &l.listed, &l.soldOut, &l.price, &l.currency, &l.brandKey,
			&l.gtin, &l.condition, &l.createdAt, &l.updatedAt, &l.readAt}
	},
}

var listingsWithOffers = db.Source[listing]{
	From: listings.From, Columns: listings.Columns + ", offers",
	Fields: func(l *listing) []any { return append(listings.Fields(l), db.JSON(&l.offers)) },
}

func (l *listing) onSale() bool {
	return l.listed && !l.soldOut && l.price != unknown && l.currency != ""
}

// isUsed reads a condition in a shop's own words. One that is not given is new, as most shops sell nothing else.
func isUsed(condition string) bool {
	condition = strings.ToLower(condition)
	return strings.Contains(condition, "중고") || strings.Contains(condition, "리퍼") ||
		strings.Contains(condition, "refurbished") ||
		strings.Contains(condition, "used") && !strings.Contains(condition, "unused")
}

// contradicts reports whether two products are known to be different items, whatever their model codes say.
func (l *listing) contradicts(other *listing) bool {
	return l.catalogID != 0 && other.catalogID != 0 && l.catalogID != other.catalogID ||
		l.gtin != "" && other.gtin != "" && strings.TrimLeft(l.gtin, "0") != strings.TrimLeft(other.gtin, "0")
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

// priceTimes returns, by item number, when the prices of some products were last read.
func (s *Service) priceTimes(ctx context.Context, shops sellers, some []*listing) (map[int64]time.Time, error) {
	times := make(map[int64]time.Time, len(some))
	var mayHaveMoved []int64 // in a run that has not yet read the list to its end
	for _, l := range some {
		shop := shops[l.sellerID]
		if shop.readByPage {
			times[l.itemNo] = latest(l.readAt, l.createdAt)
			continue
		}
		if times[l.itemNo] = latest(shop.pricesReadAt, l.createdAt); l.updatedAt.After(times[l.itemNo]) {
			mayHaveMoved = append(mayHaveMoved, l.itemNo)
		}
	}
	slices.Sort(mayHaveMoved)
	for itemNos := range slices.Chunk(slices.Compact(mayHaveMoved), batch) {
		since := times[itemNos[0]]
		for _, itemNo := range itemNos {
			if times[itemNo].Before(since) {
				since = times[itemNo]
			}
		}
		moved, err := db.Pairs[int64, time.Time](ctx, s.db, `SELECT item_no, MAX(detected_at) FROM crawl_changes
			WHERE item_no IN (?) AND detected_at > ? AND series IS NOT NULL GROUP BY item_no`,
			db.List[int64](itemNos), since)
		if err != nil {
			return nil, err
		}
		for itemNo, at := range moved {
			times[itemNo] = latest(times[itemNo], at)
		}
	}
	return times, nil
}
