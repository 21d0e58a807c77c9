package crawler

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/answers"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

func eachPlatform(t *testing.T, test func(t *testing.T, s *webShop)) {
	t.Helper()
	for platform, run := range map[shopbox.Platform]runner{
		shopbox.Shopify: each, shopbox.WooCommerce: onSQLite, shopbox.Pages: onSQLite, // all store variants alike
	} {
		t.Run(string(platform), func(t *testing.T) {
			run(t, func(t *testing.T, w *world) { test(t, w.knownWebShop(platform, 4)) })
		})
	}
}

func TestAVariantsMoveIsNotCountedAgainAsTheProducts(t *testing.T) {
	eachPlatform(t, func(t *testing.T, s *webShop) {
		p, variants := s.stored(1), s.stock[1].Variants
		assert.Greater(t, p.ItemNo, int64(catalog.FirstOwnNumber))
		assert.Equal(t, []any{new("USD"), &s.stock[1].Price, (*int64)(nil)}, []any{p.Currency, p.Price, p.Stock})
		assert.Contains(t, *p.URL, s.url)
		assert.ElementsMatch(t,
			mapped(variants, func(v shopbox.Variant) string { return fmt.Sprint(v.Label, v.Price, v.SoldOut) }),
			mapped(p.Options, func(o catalog.Option) string { return fmt.Sprint(o.Label, *o.Price, *o.SoldOut) }))

		label := variants[1].Label
		s.change(1, func(p *shopbox.Product) { p.Variants[1].Price = amount("19.99") })
		assert.Equal(t, []string{"PRICE options.price " + label}, s.succeeds())
		assert.Contains(t, s.w.get("/products/%d", p.ItemNo).Body.String(), `"price":19.99,`)
		assert.Equal(t, new(amount("19.99")), s.stored(1).Price)

		s.change(1, func(p *shopbox.Product) { p.SoldOut = true })
		assert.NotContains(t, s.succeeds(), "SOLD_OUT soldOut")
		assert.True(t, *s.stored(1).SoldOut)
		s.change(1, func(p *shopbox.Product) { p.Variants[1].SoldOut = false })
		assert.Equal(t, []string{"RESTOCKED options.soldOut " + label}, s.succeeds())

		s.change(0, func(p *shopbox.Product) { p.SoldOut = true })
		assert.Equal(t, []string{"SOLD_OUT soldOut"}, s.succeeds())
	})
}

func TestAChangeOfCurrencyIsNoChangeOfPrice(t *testing.T) {
	eachPlatform(t, func(t *testing.T, s *webShop) {
		s.change(0, func(p *shopbox.Product) { halve(&p.Price) })
		s.succeeds()
		require.Len(t, content[answers.Drop](s.w.get("/drops")), 1)

		s.site.SetCurrency("EUR")
		for i := range s.stock {
			s.change(i, func(p *shopbox.Product) { halve(&p.Price) })
		}
		assert.Equal(t, slices.Repeat([]string{"INFO currency"}, 4), s.succeeds())
		assert.Equal(t, new("EUR"), s.stored(0).Currency)
		assert.Empty(t, content[answers.Drop](s.w.get("/drops")))
	})
}

func TestAMoveThatTheRateExplainsIsNoChange(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.openWebShop(shopbox.Shopify, 8)
		s.site.SetRate("KRW", "1391.42")
		s.succeeds()
		for _, rate := range []string{"1391.5", "1388.07", "1250.3", "1402.9"} {
			before := s.stored(0).Price
			s.site.SetRate("KRW", rate)
			assert.Empty(t, s.succeeds(), rate)
			assert.True(t, rate == "1391.5" || *before != *s.stored(0).Price, "the price is kept up to date")
		}
		s.site.SetRate("KRW", "1399")
		s.change(0, func(p *shopbox.Product) { p.Price = money.Whole(p.Price.Decimal().IntPart() * 97 / 100) })
		assert.Equal(t, []string{"PRICE price"}, s.succeeds())
	})
}

func TestAShopifyListThatIsCutShortDelistsNothing(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.knownWebShop(shopbox.Shopify, 253)
		s.site.SetListLimit(250)
		run := s.crawl()
		assert.Equal(t, RunPartial, run.Status)
		assert.Contains(t, *run.Message, "gives no more of its list")
		assert.Equal(t, 253, s.listed())
	})
}

func TestAShopifyStoreThatHidesItsListIsReadFromItsPages(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.openWebShop(shopbox.Shopify, 3)
		s.site.SetListForbidden(true)
		assert.Len(t, s.succeeds(), 3)
		assert.Equal(t, source.Pages, s.seller().Kind())
	})
}

func TestAShopIsRegisteredOnceHoweverItIsSpelt(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		s := w.register(object{"url": "https://Shop.example.com/"})
		assert.Nil(t, s.seller().Source)
		w.post("/sellers", object{"url": "www.shop.example.com"}).refused(http.StatusConflict, "DUPLICATE_SELLER", "")
		w.post("/sellers", object{"url": "ftp://shop.example.com"}).invalid("url")
		w.post("/sellers", object{"url": "https://a.example.com", "mustItSellerName": "a"}).invalid("url")
		w.post("/sellers", object{"url": "https://a.example.com", "priceSelector": "a[["}).invalid("priceSelector")
		w.patch("/sellers", s.sellerID, object{"mustItSellerName": "a"}).invalid("url")
		found, err := w.Sellers.Lookup(t.Context(), "shop.example.com")
		require.NoError(t, err)
		assert.Equal(t, s.sellerID, found.ID)
	})
}

func TestVariantsThatComeAndGoHideNoDropAndNoRestock(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.knownWebShop(shopbox.Shopify, 1)
		offer := func(variants ...shopbox.Variant) []string {
			s.change(0, func(p *shopbox.Product) { p.Variants, p.NormalPrice = variants, s.stock[0].NormalPrice })
			return s.succeeds()
		}
		small, large := shopbox.Variant{ID: 1, Label: "S", Price: amount("6")}, shopbox.Variant{ID: 2, Label: "L", Price: amount("7")}
		assert.Contains(t, offer(small, large), "PRICE price")
		assert.Len(t, content[answers.Drop](w.get("/drops")), 1)

		assert.Equal(t, []string{"PRICE options.price L"}, offer(small))
		large.ID = 3
		assert.Equal(t, []string{"PRICE options.price L", "RESTOCKED options.soldOut L"}, offer(small, large))
	})
}

func TestOnlyWhatARivalHasInStockUndercuts(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		mine, rival := w.openWebShop(shopbox.Shopify, 2), w.openWebShop(shopbox.WooCommerce, 2)
		data[sellers.Seller](w.patch("/sellers", mine.sellerID, object{"own": true}), http.StatusOK)
		undercuts := func(soldOut bool) []answers.Undercut {
			rival.change(1, func(p *shopbox.Product) { p.Variants[0].Price, p.Variants[0].SoldOut = amount("5"), soldOut })
			rival.succeeds()
			return content[answers.Undercut](w.get("/undercuts"))
		}
		mine.succeeds()
		assert.Empty(t, undercuts(true))
		assert.Equal(t, []money.Amount{amount("5")}, mapped(undercuts(false), func(u answers.Undercut) money.Amount { return u.RivalPrice }))

		mine.change(0, func(p *shopbox.Product) { halve(&p.Price) })
		w.register(object{"url": mine.url + mine.site.PageURL(mine.stock[0].ID)}).succeeds()
		assert.Len(t, undercuts(false), 1, "a part of her own shop is no rival")
	})
}
