package mustit

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

// readOffers takes what it can from the catalogs: an offer needs only a readable number. Each item
// comes once, and offers of unknown price come last.
func readOffers(catalogs []json.RawMessage, ownItemNo int64) []catalog.Offer {
	offers := []catalog.Offer{}
	for _, data := range catalogs {
		byCondition := readObject(data)
		for _, condition := range []string{"NEW", "USED"} {
			for _, row := range readObject(byCondition.fields[condition]).array("items") {
				offers = append(offers, readOffer(readObject(row), condition))
			}
		}
	}
	slices.SortFunc(offers, compareOffers)

	skip := map[int64]bool{0: true, ownItemNo: true}
	kept := offers[:0]
	for _, offer := range offers {
		if !skip[offer.ItemNo] {
			skip[offer.ItemNo] = true
			kept = append(kept, offer)
		}
	}
	return kept
}

func readOffer(row *object, condition string) catalog.Offer {
	return catalog.Offer{
		ItemNo:       row.id("itemNo"),
		SellerLogin:  row.label("sellerId"),
		Price:        row.price("sellPrice"),
		Condition:    condition,
		ShippingType: row.text("shippingType"),
		ShippingFee:  row.label("shippingFee"),
	}
}

// compareOffers breaks every tie, so that the site's order cannot decide which repeat is kept.
func compareOffers(a, b catalog.Offer) int {
	price := func(o catalog.Offer) int64 { return *cmp.Or(o.Price, new(int64(math.MaxInt64))) }
	return cmp.Or(
		cmp.Compare(price(a), price(b)),
		cmp.Compare(a.ItemNo, b.ItemNo),
		cmp.Compare(a.Condition, b.Condition),
		cmp.Compare(a.SellerLogin, b.SellerLogin),
		cmp.Compare(a.ShippingType, b.ShippingType),
		cmp.Compare(a.ShippingFee, b.ShippingFee),
	)
}
