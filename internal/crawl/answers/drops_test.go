package answers_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/answers"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

func (w *world) drops(f answers.DropFilter) (lines []string) {
	page, err := w.Drops(w.t.Context(), f, firstPage)
	require.NoError(w.t, err)
	require.Len(w.t, page.Content, int(page.TotalElements))
	for _, d := range page.Content {
		lines = append(lines,
			strings.TrimSpace(fmt.Sprintf("%d: %s>%s %v%% %s", d.ItemNo, d.OldPrice, d.Price, d.Percent, d.Option)))
	}
	return lines
}

func TestADropRunsFromThePeriodsStartToNow(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		shop := w.seller("a")
		w.list(shop, item(1, "200"), item(2, "100"), item(3, "100"), item(4, "100"), item(5, "100"))
		w.list(shop, item(1, "100"))
		since := w.list(shop, item(1, "90"), item(2, "50"), item(3, "150"), item(4, "10"), item(5, "19.99"))
		fell := w.list(shop, item(1, "70"), item(2, "100"), item(3, "120"))
		w.list(shop, item(1, "75"))
		w.delist(shop, 4)
		require.Equal(t, []string{"5: 100>19.99 -80.01%", "1: 100>75 -25%"}, w.drops(answers.DropFilter{Since: since}))

		page, err := w.Drops(t.Context(), answers.DropFilter{Since: since}, db.Paging{Page: 1, Size: 1})
		require.NoError(t, err)
		require.Equal(t, []answers.Drop{{
			ItemNo: 1, ProductName: "Jacket 1", BrandName: new("Moncler"), SellerID: shop, SellerName: "Shop a",
			URL: new("https://shop.example/product/1"), Currency: new("KRW"), OldPrice: *amount("100"),
			Price: *amount("75"), Percent: -25, DroppedAt: fell,
		}}, page.Content)
		require.Empty(t, w.drops(answers.DropFilter{Since: w.clock.Now().Add(time.Second)}))
	})
}

func TestDropsAreFiltered(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		a, b, leaving := w.seller("a"), w.seller("b"), w.seller("c")
		for _, prices := range [][2]string{{"100", "1000"}, {"90", "500"}} {
			w.list(a, item(1, prices[0]))
			w.list(b, item(2, prices[1], brand("Gucci"), named("Belt"), in("USD")))
			w.list(leaving, item(3, prices[0]))
		}
		w.detail(a, 1, catalog.Detail{BrandInKorean: "몽클레어"})
		w.set(leaving, "status", "DELETING")
		jacket, belt := "1: 100>90 -10%", "2: 1000>500 -50%"
		for f, want := range map[answers.DropFilter][]string{
			{SellerID: a}: {jacket}, {Brand: "몽클레어"}: {jacket}, {Brand: "GUCCI"}: {belt}, {Words: "belt"}: {belt},
			{Currency: "usd"}: {belt}, {MinDropPPM: 100_000}: {belt, jacket}, {MinDropPPM: 100_001}: {belt},
			{MaxPrice: amount("90")}: {jacket}, {MaxPrice: amount("89.99")}: nil,
		} {
			require.Equal(t, want, w.drops(f), "%+v", f)
		}
	})
}

func TestAProductsDropIsItsLargestVariants(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		shop, all := w.seller("a"), answers.DropFilter{}
		w.list(shop, item(1, "", variants("S", "100", "M", "200", "L", "300")))
		w.list(shop, item(1, "", variants("S", "90", "M", "100", "L", "400")))
		require.Equal(t, []string{"1: 200>100 -50% M"}, w.drops(all))
		require.Equal(t, []string{"1: 100>90 -10% S"}, w.drops(answers.DropFilter{MaxPrice: amount("95")}))

		w.list(shop, item(1, "", variants("S", "90", "L", "400", "XL", "500")))
		require.Equal(t, []string{"1: 100>90 -10% S"}, w.drops(all), "M is gone")
		w.list(shop, item(1, "", variants("S", "100", "M", "200", "L", "400", "XL", "500")))
		require.Empty(t, w.drops(all), "M is back at its first price")
		w.list(shop, item(1, "", variants("S", "100", "M", "200", "L", "400", "XL", "400")))
		require.Equal(t, []string{"1: 500>400 -20% XL"}, w.drops(all))
	})
}

func TestARateIsNeverADrop(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		shop := w.seller("a")
		list := func(at string, prices ...string) {
			for i, price := range prices {
				w.list(shop, item(int64(i+1), price, rate(at)))
			}
		}
		list("1", "100", "100", "100", "100", "100")
		list("1", "90", "80", "100", "110", "80")
		list("0.5", "45", "40", "50", "55", "40")
		list("0.5", "45", "20", "50", "52", "49.5") // the last is back, but for rounding
		require.Equal(t, []string{"2: 50>20 -60%", "1: 50>45 -10%"}, w.drops(answers.DropFilter{}))
	})
}

func TestAVariantThatReturnsAtANewRateIsNoDrop(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		shop := w.seller("a")
		w.list(shop, item(1, "", rate("1"), variants("S", "100", "M", "200")))
		w.list(shop, item(1, "", rate("1"), variants("S", "100")))
		w.list(shop, item(1, "", rate("0.5"), variants("S", "50", "M", "100")))
		require.Empty(t, w.drops(answers.DropFilter{}))
	})
}

func TestPricesThatCannotBeComparedAreNoDrop(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		shop := w.seller("a")
		w.list(shop, item(1, "100"), item(2, "100"), item(3, "100"))
		w.list(shop, item(1, "80"), item(2, "80"), item(3, "80"))
		w.list(shop, item(1, "1", in("USD")), item(2, "", variants("S", "120", "M", "130")))
		dbtest.Exec(t, w.db, "UPDATE crawl_products SET price = NULL WHERE item_no = 3")
		require.Empty(t, w.drops(answers.DropFilter{}))
	})
}

func TestWalksVisitEveryRowInOrder(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		const count = 600
		mine, theirs := w.ownSeller("mine"), w.seller("theirs")
		var own, before, after []catalog.Item
		var want, drops, undercuts []int64
		for n := int64(1); n <= count; n++ {
			code := gtin(fmt.Sprint(8800000000000 + n))
			own, before = append(own, item(n, "1000", code)), append(before, item(1000+n, "1000", code))
			after, want = append(after, item(1000+n, fmt.Sprint(n), code)), append(want, 1000+n)
		}
		w.list(mine, own...)
		w.list(theirs, before...)
		w.list(theirs, after...)
		require.NoError(t, w.WalkDrops(t.Context(), answers.DropFilter{}, func(some []answers.Drop) error {
			for _, d := range some {
				drops = append(drops, d.ItemNo)
			}
			return nil
		}))
		require.NoError(t, w.WalkUndercuts(t.Context(), answers.UndercutFilter{}, func(some []answers.Undercut) error {
			for _, u := range some {
				undercuts = append(undercuts, u.RivalItemNo)
			}
			return nil
		}))
		require.Equal(t, want, drops)
		require.Equal(t, want, undercuts)
	})
}
