package answers

import (
	"cmp"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// offersCurrency is that of a detail's price comparison, which only MustIt has.
const offersCurrency = "KRW"

// rival is another seller's price for the same item.
type rival struct {
	itemNo int64
	price  money.Amount
	by     MatchedBy
	// tracked is nil for an item that is known only as an offer, and login then names its seller.
	tracked *listing
	login   string
	// offeredAt is when an offer showed this price, if one did.
	offeredAt time.Time
}

// cheaperRivals returns the rivals that ask less than an own product, each once, the cheapest first.
func (m *market) cheaperRivals(own *listing) []rival {
	byItem := map[int64]rival{}
	for _, shared := range m.shared[own.itemNo] {
		other := m.others[shared.itemNo]
		if other == nil || !other.onSale() || other.currency != own.currency || !m.competes(own, other) {
			continue
		}
		by := m.match(own, other, shared.key)
		if known, seen := byItem[other.itemNo]; by != "" && (!seen || by.isSurerThan(known.by)) {
			byItem[other.itemNo] = rival{itemNo: other.itemNo, price: other.price, by: by, tracked: other}
		}
	}
	for _, offer := range own.offers {
		if offer.Price == nil || offer.Price.AsPrice() == nil || own.currency != offersCurrency {
			continue
		}
		// An offer is weighed against the tracked product, so its verdict stands in place of that of a match key.
		delete(byItem, offer.ItemNo)
		if r, stands := m.offered(own, offer); stands {
			byItem[offer.ItemNo] = r
		}
	}
	var cheaper []rival
	for _, r := range byItem {
		if r.price.Compare(own.price) < 0 {
			cheaper = append(cheaper, r)
		}
	}
	slices.SortFunc(cheaper, func(a, b rival) int {
		return cmp.Or(a.price.Compare(b.price), cmp.Compare(a.itemNo, b.itemNo))
	})
	return cheaper
}

func (m *market) competes(own, other *listing) bool {
	shop := m.shops[other.sellerID]
	return !shop.own && !shop.onOwnSite && isUsed(own.condition) == isUsed(other.condition)
}

// offered returns the rival that an offer stands for, by the freshest that is known of it.
func (m *market) offered(own *listing, offer catalog.Offer) (r rival, stands bool) {
	if m.byLogin[text.Fold(offer.SellerLogin)].own || isUsed(offer.Condition) != isUsed(own.condition) {
		return r, false
	}
	tracked := m.others[offer.ItemNo]
	r = rival{
		itemNo: offer.ItemNo, price: *offer.Price, by: ByCatalog,
		tracked: tracked, login: offer.SellerLogin, offeredAt: own.readAt,
	}
	if tracked == nil {
		return r, true
	}
	priceReadAt := m.priceReadAt[tracked.itemNo]
	offerIsFresherThan := own.readAt.After
	switch {
	case m.shops[tracked.sellerID].own, tracked.condition != "" && !m.competes(own, tracked),
		!tracked.listed && !offerIsFresherThan(latest(priceReadAt, tracked.updatedAt)),
		// The list does not say what is sold out, so that is as old as the detail.
		tracked.soldOut && !offerIsFresherThan(cmp.Or(tracked.readAt, priceReadAt)):
		return r, false
	case tracked.price != unknown && tracked.price != r.price && !offerIsFresherThan(priceReadAt):
		r.price, r.offeredAt = tracked.price, time.Time{}
	}
	return r, true
}
