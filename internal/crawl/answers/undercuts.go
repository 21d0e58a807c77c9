package answers

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// UndercutFilter selects among the user's own products; a zero field matches all.
type UndercutFilter struct {
	// SellerID is one of her own sellers. Any other has no undercuts.
	SellerID     int64
	Brand, Words string
}

// MatchedBy says how two products are known to be the same item.
type MatchedBy string

// The ways to match, the surest first.
const (
	ByCatalog MatchedBy = "CATALOG"
	ByGTIN    MatchedBy = "GTIN"
	ByModel   MatchedBy = "MODEL"
)

func (by MatchedBy) isSurerThan(other MatchedBy) bool { return by == ByCatalog || other == ByModel }

// Undercut is one of the user's own products, with the cheapest rival that asks less for it.
type Undercut struct {
	ItemNo      int64        `json:"itemNo"`
	ProductName string       `json:"productName"`
	BrandName   *string      `json:"brandName"`
	SellerID    int64        `json:"sellerId"`
	SellerName  string       `json:"sellerName"`
	URL         *string      `json:"url"`
	Currency    string       `json:"currency"`
	Price       money.Amount `json:"price"`
	PriceReadAt time.Time    `json:"priceReadAt"`

	RivalItemNo      int64        `json:"rivalItemNo"`
	RivalSellerID    *int64       `json:"rivalSellerId" doc:"null if the seller is not tracked."`
	RivalSellerName  string       `json:"rivalSellerName"`
	RivalURL         *string      `json:"rivalUrl"`
	RivalPrice       money.Amount `json:"rivalPrice"`
	RivalPriceReadAt time.Time    `json:"rivalPriceReadAt"`

	Difference    money.Amount `json:"difference" doc:"How much less the rival asks."`
	Percent       float64      `json:"percent" doc:"The difference, of the own price and to two places. It is positive."`
	MatchedBy     MatchedBy    `json:"matchedBy" enum:"CATALOG,GTIN,MODEL"`
	CheaperRivals int          `json:"cheaperRivals" doc:"How many listings of rivals ask less, this one included."`
}

// Undercuts returns a page of undercuts, the largest percentage first.
func (s *Service) Undercuts(ctx context.Context, f UndercutFilter, paging db.Paging) (db.Page[Undercut], error) {
	m, gaps, err := s.gaps(ctx, f)
	if err != nil {
		return db.Page[Undercut]{}, err
	}
	return pageOf(gaps, paging, func(some []gap) ([]Undercut, error) { return s.describeGaps(ctx, m, some) })
}

// WalkUndercuts visits every undercut, a few at a time, the largest percentage first.
func (s *Service) WalkUndercuts(ctx context.Context, f UndercutFilter, visit func([]Undercut) error) error {
	m, gaps, err := s.gaps(ctx, f)
	if err != nil {
		return err
	}
	return walk(gaps, func(some []gap) ([]Undercut, error) { return s.describeGaps(ctx, m, some) }, visit)
}

// gap is an undercut that has no names yet.
type gap struct {
	own      *listing
	cheapest rival
	rivals   int
	ppm      int64
}

func (s *Service) gaps(ctx context.Context, f UndercutFilter) (*market, []gap, error) {
	m, err := s.newMarket(ctx)
	if err != nil {
		return nil, nil, err
	}
	where, err := s.catalog.Where(ctx, catalog.ProductFilter{Status: catalog.Listed, Brand: f.Brand, Words: f.Words})
	if err != nil {
		return nil, nil, err
	}
	var gaps []gap
	compare := func(own []listing) error {
		if err := s.load(ctx, m, own); err != nil {
			return err
		}
		for _, l := range m.own {
			if cheaper := m.cheaperRivals(&l); len(cheaper) > 0 {
				l.offers = nil
				gaps = append(gaps, gap{&l, cheaper[0], len(cheaper), catalog.DropPPM(l.price, cheaper[0].price)})
			}
		}
		return nil
	}
	for id, shop := range m.shops {
		if !shop.own || f.SellerID != 0 && f.SellerID != id {
			continue
		}
		err := db.Walk(ctx, s.db, listingsWithOffers, where.And("seller_id = ?", id), "item_no",
			func(l listing) int64 { return l.itemNo }, compare)
		if err != nil {
			return nil, nil, err
		}
	}
	slices.SortFunc(gaps, func(a, b gap) int {
		return cmp.Or(cmp.Compare(b.ppm, a.ppm), cmp.Compare(b.own.itemNo, a.own.itemNo))
	})
	return m, gaps, nil
}

func (s *Service) describeGaps(ctx context.Context, m *market, gaps []gap) ([]Undercut, error) {
	var itemNos []int64
	var shown []*listing
	for _, g := range gaps {
		itemNos, shown = append(itemNos, g.own.itemNo, g.cheapest.itemNo), append(shown, g.own)
		if g.cheapest.tracked != nil {
			shown = append(shown, g.cheapest.tracked)
		}
	}
	named, err := s.labelsOf(ctx, itemNos)
	if err != nil {
		return nil, err
	}
	readAt, err := s.priceTimes(ctx, m.shops, shown)
	undercuts := make([]Undercut, len(gaps))
	for i, g := range gaps {
		own, r, l := g.own, g.cheapest, named[g.own.itemNo]
		shop, rivalReadAt := m.byLogin[text.Fold(r.login)], r.offeredAt
		if r.tracked != nil {
			if shop = m.shops[r.tracked.sellerID]; r.tracked.price == r.price {
				rivalReadAt = latest(rivalReadAt, readAt[r.itemNo])
			}
		}
		undercuts[i] = Undercut{
			ItemNo: own.itemNo, ProductName: l.name, BrandName: l.brand, SellerID: own.sellerID, URL: l.url,
			SellerName: m.shops[own.sellerID].name, Currency: own.currency, Price: own.price,
			PriceReadAt: readAt[own.itemNo], RivalItemNo: r.itemNo, RivalSellerID: db.NullIfZero(shop.id),
			RivalSellerName: cmp.Or(shop.name, r.login), RivalURL: named[r.itemNo].url, RivalPrice: r.price,
			RivalPriceReadAt: rivalReadAt, Difference: own.price.Minus(r.price),
			Percent: math.Abs(catalog.Percent(own.price, r.price)), MatchedBy: r.by, CheaperRivals: g.rivals,
		}
		if r.tracked == nil {
			undercuts[i].RivalURL = siblingURL(l, r.itemNo)
		}
	}
	return undercuts, err
}

// siblingURL returns the address of another item on the same site, if the site's addresses end in an item's number.
func siblingURL(known label, itemNo int64) *string {
	if known.url == nil {
		return nil
	}
	page, _, _ := strings.Cut(*known.url, "?")
	if start, found := strings.CutSuffix(page, "/"+strconv.FormatInt(known.itemNo, 10)); found {
		return new(start + "/" + strconv.FormatInt(itemNo, 10))
	}
	return nil
}
