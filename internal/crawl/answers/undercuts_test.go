package answers_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/answers"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

func (w *world) undercuts(f answers.UndercutFilter) []answers.Undercut {
	page, err := w.Undercuts(w.t.Context(), f, firstPage)
	require.NoError(w.t, err)
	return page.Content
}

func (w *world) requireUndercuts(want ...string) {
	w.t.Helper()
	var lines []string
	for _, u := range w.undercuts(answers.UndercutFilter{}) {
		lines = append(lines,
			fmt.Sprintf("%d: %d at %s by %s of %d", u.ItemNo, u.RivalItemNo, u.RivalPrice, u.MatchedBy, u.CheaperRivals))
	}
	require.Equal(w.t, want, lines)
}

func offer(itemNo int64, login, price, condition string) catalog.Offer {
	return catalog.Offer{ItemNo: itemNo, SellerLogin: login, Price: amount(price), Condition: condition}
}

func TestItemsMatchByKeyAndNeverByName(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		mine, theirs := w.ownSeller("mine"), w.seller("theirs")
		w.list(mine, item(1, "100"), item(2, "100", gtin("0880001"), model("AB-1002")), item(3, "100", model("AB-1003")),
			item(4, "100", model("AB-1004")), item(5, "100", model("AB-1005")),
			item(6, "100", model("AB-1006"), gtin("61")), item(7, "100", model("AB-1007")), item(8, "100", named("Maya")))
		w.list(theirs, item(11, "50"), item(12, "60", gtin("880001"), model("AB-1002")),
			item(13, "70", model("ab 1003"), brand("MONCLER")), item(14, "80", model("AB-1004"), brand("몽클레어")),
			item(15, "10", model("AB-1005"), brand("Gucci")), item(16, "10", model("AB-1006"), gtin("62")),
			item(17, "10", model("AB-1007")), item(18, "10", named("Maya")))
		w.detail(mine, 1, catalog.Detail{CatalogID: 9, BrandInKorean: "몽클레어"})
		w.detail(theirs, 11, catalog.Detail{CatalogID: 9})
		w.detail(mine, 7, catalog.Detail{CatalogID: 71})
		w.detail(theirs, 17, catalog.Detail{CatalogID: 72})
		w.requireUndercuts("1: 11 at 50 by CATALOG of 1", "2: 12 at 60 by GTIN of 1", "3: 13 at 70 by MODEL of 1",
			"4: 14 at 80 by MODEL of 1")

		for f, want := range map[answers.UndercutFilter]int{
			{SellerID: mine}: 4, {SellerID: theirs}: 0, {Brand: "몽클레어"}: 4, {Brand: "Gucci"}: 0, {Words: "jacket 3"}: 1,
		} {
			require.Len(t, w.undercuts(f), want, "%+v", f)
		}
	})
}

func TestOnlyWhatABuyerCouldChooseInsteadUndercuts(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		theirs, leaving, same := w.seller("theirs"), w.seller("leaving"), gtin("880001")
		has, err := w.HasOwnSellers(t.Context())
		require.NoError(t, err)
		require.False(t, has)
		mine, outlet := w.ownSeller("mine"), w.ownSeller("outlet")
		has, err = w.HasOwnSellers(t.Context())
		require.NoError(t, err)
		require.True(t, has)

		w.list(mine, item(1, "100", same), item(2, "100", same, in("")), item(3, "100", same), item(4, "100", same))
		w.list(outlet, item(5, "10", same))
		w.list(leaving, item(6, "20", same))
		w.list(theirs, item(11, "90", same), item(12, "80", same), item(13, "100", same), item(14, "20", same, in("USD")),
			item(15, "20", same, in("")), item(16, "20", same), item(17, "20", same), item(18, "20", same),
			item(19, "", same))
		w.set(leaving, "status", "DELETING")
		w.detail(mine, 3, catalog.Detail{SoldOut: new(true)})
		w.delist(mine, 4)
		w.detail(theirs, 16, catalog.Detail{SoldOut: new(true)})
		w.delist(theirs, 17)
		w.detail(theirs, 18, catalog.Detail{Condition: new("중고상품")})
		w.requireUndercuts("1: 12 at 80 by GTIN of 2")

		w.detail(mine, 1, catalog.Detail{Condition: new("USED")})
		w.requireUndercuts("1: 18 at 20 by GTIN of 1")
	})
}

func TestOffersAreRivals(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		mine := w.ownSeller("mine")
		listed := w.list(mine, item(1, "100"), item(2, "5"))
		read := w.detail(mine, 1, catalog.Detail{Offers: []catalog.Offer{
			offer(2, "", "5", "NEW"), offer(21, "MINE", "10", "NEW"), offer(22, "x", "20", "USED"),
			offer(23, "stranger", "87.5", "NEW"), offer(24, "x", "99", "NEW"), offer(25, "x", "100", "NEW"),
			offer(26, "x", "", "NEW"),
		}})
		require.Equal(t, []answers.Undercut{{
			ItemNo: 1, ProductName: "Jacket 1", BrandName: new("Moncler"), SellerID: mine, SellerName: "Shop mine",
			URL: new("https://shop.example/product/1"), Currency: "KRW", Price: *amount("100"), PriceReadAt: listed,
			RivalItemNo: 23, RivalSellerName: "stranger", RivalURL: new("https://shop.example/product/23"),
			RivalPrice: *amount("87.5"), RivalPriceReadAt: read, Difference: *amount("12.5"), Percent: 12.5,
			MatchedBy: answers.ByCatalog, CheaperRivals: 2,
		}}, w.undercuts(answers.UndercutFilter{}))
	})
}

func TestTheFresherOfAnOfferAndItsTrackedItemDecides(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		mine, theirs := w.ownSeller("mine"), w.seller("theirs")
		offered := func(price string) {
			w.detail(mine, 1, catalog.Detail{CatalogID: 9, Offers: []catalog.Offer{offer(11, "theirs", price, "NEW")}})
		}
		w.list(mine, item(1, "100"))
		w.list(theirs, item(11, "90"))
		w.detail(theirs, 11, catalog.Detail{CatalogID: 9})
		offered("80")
		w.requireUndercuts("1: 11 at 80 by CATALOG of 1")
		require.Equal(t, &theirs, w.undercuts(answers.UndercutFilter{})[0].RivalSellerID)
		offered("120")
		w.requireUndercuts()
		w.list(theirs, item(11, "70"))
		w.requireUndercuts("1: 11 at 70 by CATALOG of 1")
		offered("60")
		w.set(theirs, "prices_read_at", w.list(theirs, item(11, "70")))
		w.requireUndercuts("1: 11 at 70 by CATALOG of 1")

		w.detail(theirs, 11, catalog.Detail{SoldOut: new(true)})
		w.requireUndercuts()
		offered("70")
		w.requireUndercuts("1: 11 at 70 by CATALOG of 1")
		w.delist(theirs, 11)
		w.requireUndercuts()
		offered("65")
		w.requireUndercuts("1: 11 at 65 by CATALOG of 1")
	})
}

func TestAPriceIsAsOldAsItsLastReading(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		mine, theirs, same := w.ownSeller("mine"), w.seller("theirs"), gtin("880001")
		w.set(theirs, "source", "PAGES")
		created := w.list(mine, item(1, "100", same))
		w.list(theirs, item(11, "90", same))
		read := w.write(theirs, func(ctx context.Context, writer catalog.Writer) error { return writer.NoteRead(ctx, 11) })
		w.set(theirs, "prices_read_at", w.list(theirs))
		found := func() answers.Undercut { return w.undercuts(answers.UndercutFilter{})[0] }
		require.Equal(t, read, found().RivalPriceReadAt)
		require.Equal(t, created, found().PriceReadAt)

		moved := w.list(mine, item(1, "110", same))
		w.list(mine, item(1, "110", same, named("Renamed")))
		require.Equal(t, moved, found().PriceReadAt)
		w.set(mine, "prices_read_at", w.clock.Now())
		require.Equal(t, w.clock.Now(), found().PriceReadAt)
	})
}
