package answers

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// market holds some of the user's own products, and everything that they are compared with.
type market struct {
	shops   sellers
	byLogin map[string]seller
	// sameBrand holds a brand's key with its Korean one.
	sameBrand map[[2]string]bool

	own []listing
	// shared holds, by own item, the cheaper products that share a match key with it.
	shared map[int64][]sharedKey
	// others holds those products, and the tracked ones among the own products' offers.
	others map[int64]*listing
	// priceReadAt is known for the tracked offers that differ from what is stored of them.
	priceReadAt map[int64]time.Time
}

type sharedKey struct {
	ownItemNo, itemNo int64
	key               string
}

func (s *Service) newMarket(ctx context.Context) (*market, error) {
	shops, err := s.sellers(ctx)
	if err != nil {
		return nil, err
	}
	m := &market{shops: shops, byLogin: map[string]seller{}, sameBrand: map[[2]string]bool{}}
	for _, shop := range shops {
		if shop.login != "" {
			m.byLogin[text.Fold(shop.login)] = shop
		}
	}
	pairs, err := db.All(ctx, s.db, func(p *[2]string) []any { return []any{&p[0], &p[1]} },
		"SELECT brand_key, korean_key FROM crawl_brands")
	for _, pair := range pairs {
		m.sameBrand[pair] = true
	}
	return m, err
}

// cheaperWithSharedKey leaves to the database only what spares reading most rivals' rows.
func (s *Service) cheaperWithSharedKey() string {
	return `SELECT mine.item_no, theirs.item_no, mine.match_key FROM crawl_products own
	JOIN crawl_match_keys mine ON mine.item_no = own.item_no
	JOIN crawl_match_keys theirs ON theirs.match_key = mine.match_key AND theirs.item_no <> mine.item_no
	JOIN crawl_products rival` + s.catalog.Via(catalog.OfferIndex) + ` ON rival.item_no = theirs.item_no
	WHERE own.item_no IN (?) AND rival.price < COALESCE(own.price_in_stock, own.price)`
}

// load makes the market that of some own products.
func (s *Service) load(ctx context.Context, m *market, own []listing) error {
	m.own = slices.DeleteFunc(own, func(l listing) bool { return !l.onSale() })
	m.shared, m.others = map[int64][]sharedKey{}, map[int64]*listing{}
	var ownItemNos, wanted db.List[int64]
	for _, l := range m.own {
		ownItemNos = append(ownItemNos, l.itemNo)
		for _, offer := range l.offers {
			wanted = append(wanted, offer.ItemNo)
		}
	}
	keys, err := db.All(ctx, s.db, func(k *sharedKey) []any { return []any{&k.ownItemNo, &k.itemNo, &k.key} },
		s.cheaperWithSharedKey(), ownItemNos)
	if err != nil {
		return err
	}
	for _, k := range keys {
		m.shared[k.ownItemNo], wanted = append(m.shared[k.ownItemNo], k), append(wanted, k.itemNo)
	}
	others, err := ofItems(ctx, s.db, listings, db.Filter{}, wanted)
	if err != nil {
		return err
	}
	for i, l := range others {
		if _, live := m.shops[l.sellerID]; live {
			m.others[l.itemNo] = &others[i]
		}
	}
	m.priceReadAt, err = s.priceTimes(ctx, m.shops, m.disputed())
	return err
}

// disputed returns the tracked products of which an offer says something else, so that the fresher must decide.
func (m *market) disputed() (some []*listing) {
	for _, own := range m.own {
		for _, offer := range own.offers {
			if l := m.others[offer.ItemNo]; l != nil && offer.Price != nil && (!l.onSale() || l.price != *offer.Price) {
				some = append(some, l)
			}
		}
	}
	return some
}

// match says how a shared key makes two products the same item, or "" if it does not.
func (m *market) match(own, other *listing, key string) MatchedBy {
	switch {
	case strings.HasPrefix(key, catalog.ByCatalog):
		return ByCatalog
	case strings.HasPrefix(key, catalog.ByGTIN):
		return ByGTIN
	case own.brandKey == "" || own.contradicts(other):
	case own.brandKey == other.brandKey, m.sameBrand[[2]string{own.brandKey, other.brandKey}],
		m.sameBrand[[2]string{other.brandKey, own.brandKey}]:
		return ByModel
	}
	return ""
}
