package answers

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// DropFilter selects drops; a zero field matches all.
type DropFilter struct {
	Since    time.Time
	SellerID int64
	// Brand and Words are as in a catalog.ProductFilter.
	Brand, Words, Currency string
	MinDropPPM             int64
	// MaxPrice bounds the price now, in each product's own currency.
	MaxPrice *money.Amount

	// until ends a report's period before now.
	until time.Time
}

// Drop is a listed product that costs less than it did at the start of a period.
type Drop struct {
	ItemNo      int64        `json:"itemNo"`
	ProductName string       `json:"productName"`
	BrandName   *string      `json:"brandName"`
	SellerID    int64        `json:"sellerId"`
	SellerName  string       `json:"sellerName"`
	URL         *string      `json:"url"`
	Option      string       `json:"option,omitempty" doc:"The variant that fell furthest, if variants have prices."`
	Currency    *string      `json:"currency"`
	OldPrice    money.Amount `json:"oldPrice" doc:"At the period's start. If the shop converts prices, at today's rate."`
	Price       money.Amount `json:"price"`
	Percent     float64      `json:"percent" doc:"To two places: -12.5 is a drop of an eighth."`
	DroppedAt   time.Time    `json:"droppedAt" doc:"When the price last fell."`
}

// Drops returns a page of drops, one for a product, the largest first.
func (s *Service) Drops(ctx context.Context, f DropFilter, paging db.Paging) (db.Page[Drop], error) {
	falls, err := s.falls(ctx, f)
	if err != nil {
		return db.Page[Drop]{}, err
	}
	return pageOf(falls, paging, func(some []fall) ([]Drop, error) { return s.describeFalls(ctx, some) })
}

// WalkDrops visits every drop, a few at a time, the largest first.
func (s *Service) WalkDrops(ctx context.Context, f DropFilter, visit func([]Drop) error) error {
	falls, err := s.falls(ctx, f)
	if err != nil {
		return err
	}
	return walk(falls, func(some []fall) ([]Drop, error) { return s.describeFalls(ctx, some) }, visit)
}

// fall is a drop that has no names yet.
type fall struct {
	*chain
	ppm    int64
	price  money.Amount
	option string
}

func largestFirst(a, b fall) int {
	if a.ppm != b.ppm {
		return cmp.Compare(b.ppm, a.ppm)
	}
	return cmp.Compare(b.lastFallID, a.lastFallID)
}

func (s *Service) falls(ctx context.Context, f DropFilter) ([]fall, error) {
	chains, err := s.chains(ctx, f.Since, f.until)
	if err != nil {
		return nil, err
	}
	named, err := s.catalog.Where(ctx, catalog.ProductFilter{Words: f.Words})
	if err != nil {
		return nil, err
	}
	offered, err := s.catalog.Where(ctx, catalog.ProductFilter{Status: catalog.Listed, Brand: f.Brand})
	if err != nil {
		return nil, err
	}
	currency := strings.ToUpper(strings.TrimSpace(f.Currency))
	offered = offered.And(ofLiveSeller).AndIf(f.SellerID != 0, "seller_id = ?", f.SellerID).
		AndIf(currency != "", "currency = ?", currency)

	falls, err := inBatches(ctx, fallsByItem(chains, f.MinDropPPM), func(ctx context.Context, some [][]fall) ([]fall, error) {
		byItem := make(map[int64][]fall, len(some))
		for _, ofItem := range some {
			byItem[ofItem[0].itemNo] = ofItem
		}
		byItem, err := s.withWords(ctx, named, byItem)
		if err != nil {
			return nil, err
		}
		products, err := s.pricesNow(ctx, offered, byItem)
		falls := make([]fall, 0, len(products))
		for _, p := range products {
			if largest, found := p.largestFall(byItem[p.itemNo], f.MaxPrice); found {
				falls = append(falls, largest)
			}
		}
		return falls, err
	})
	slices.SortFunc(falls, largestFirst)
	return falls, err
}

// fallsByItem groups the chains that fell far enough. They come in order of item.
func fallsByItem(chains []*chain, minPPM int64) (grouped [][]fall) {
	for _, c := range chains {
		if !c.fell() {
			continue
		}
		switch f, last := (fall{chain: c, ppm: c.dropPPM()}), len(grouped)-1; {
		case f.ppm < minPPM:
		case last >= 0 && grouped[last][0].itemNo == c.itemNo:
			grouped[last] = append(grouped[last], f)
		default:
			grouped = append(grouped, []fall{f})
		}
	}
	return grouped
}

// largestFall picks among a product's falls, of those that have ended at maxPrice or below.
func (p priced) largestFall(candidates []fall, maxPrice *money.Amount) (_ fall, found bool) {
	slices.SortFunc(candidates, largestFirst)
	for _, f := range candidates {
		if p.complete(&f) && (maxPrice == nil || f.price.Compare(*maxPrice) <= 0) {
			return f, true
		}
	}
	return fall{}, false
}

func (s *Service) describeFalls(ctx context.Context, falls []fall) ([]Drop, error) {
	var itemNos, changeIDs db.List[int64]
	for _, f := range falls {
		itemNos, changeIDs = append(itemNos, f.itemNo), append(changeIDs, f.lastFallID)
	}
	named, err := s.labelsOf(ctx, itemNos)
	if err != nil {
		return nil, err
	}
	shops, err := s.sellers(ctx)
	if err != nil {
		return nil, err
	}
	times, err := db.Pairs[int64, time.Time](ctx, s.db,
		"SELECT id, detected_at FROM crawl_changes WHERE id IN (?)", changeIDs)
	drops := make([]Drop, 0, len(falls))
	for _, f := range falls {
		if l, stillStored := named[f.itemNo]; stillStored {
			drops = append(drops, Drop{
				ItemNo: f.itemNo, ProductName: l.name, BrandName: l.brand, SellerID: l.sellerID,
				SellerName: shops[l.sellerID].name, URL: l.url, Option: f.option, Currency: l.currency,
				OldPrice: f.startAt(f.price), Price: f.price, Percent: f.percent(), DroppedAt: times[f.lastFallID],
			})
		}
	}
	return drops, err
}
