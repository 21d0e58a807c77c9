package storefront_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/sitetest"
	"github.com/pabal-dev/pabal/internal/shop/storefront"
)

func (w *world) addKnit(size, colour string, price, stock int) string {
	return w.addWith("울 니트", price, stock, fmt.Sprintf(
		`"category": "상의", "group": "니트", "maxPerCustomer": 2, "options": {"사이즈": %q, "색상": %q}`, size, colour))
}

func TestBrowsingShowsPricesWithShippingAndWhatIsSoldOut(t *testing.T) {
	w := newWorld(t, func(c *shoptest.Config) {
		c.Shop.Operator = storefront.Operator{ShopName: "봄날 마켓", BusinessNumber: "111-11-11119", Terms: "제1조 <목적>"}
	})
	small, soldOut := w.addKnit("S", "남색", 50_000, 9), w.addKnit("M", "남색", 52_000, 0)
	w.addKnit("M", "회색", 52_000, 1)
	shelf := func(query string) string { return sitetest.Text(w.See("/shop/"+query).All("ul", "class", "shelf")...) }
	coat, knit := "봄날 상회 모직 코트 ₩20,000 ₩23,000 with ₩3,000 shipping", "봄날 상회 울 니트 From ₩50,000 Free shipping"
	assert.Equal(t, knit+" "+coat, shelf(""))
	assert.Equal(t, strings.ReplaceAll(coat+" "+knit, "봄날 상회 ", ""), shelf("stores/"+w.storeID+"?sort=priceAsc"))
	assert.Equal(t, knit, shelf("?category=%EC%83%81%EC%9D%98"))
	assert.Equal(t, coat, shelf("?q=%EC%BD%94%ED%8A%B8"))
	assert.Contains(t, w.Get("/shop/?sort=sideways").Alerts(), "Sort by")

	p := w.See("/shop/products/" + small)
	assert.Regexp(t, "사이즈 S M Sold out 색상 남색 회색 All options.*2 for each customer.*123-45-67891.*not the seller", p.Text())
	assert.Len(t, p.All("a", "href", soldOut+"#options"), 1)
	assert.Empty(t, w.See("/shop/products/"+soldOut).Forms("/shop/basket/add"))
	assert.Contains(t, w.addToBasket(small, "3").Alerts(), "at most 2")
	assert.Contains(t, w.addToBasket(small, "0").Alerts(), "from 1")
	assert.Contains(t, sitetest.Text(p.All("footer")...), "111-11-11119")
	assert.Contains(t, w.See("/shop/terms").Text(), "제1조 <목적>")

	markup := `</script><script>alert(1)</script>`
	assert.NotContains(t, w.See("/shop/products/"+w.addWith(markup, 100, 1, `"description": "`+markup+`"`)).Body, markup)
	assert.Equal(t, http.StatusNotFound, w.Get("/shop/products/"+w.addWith("초안", 100, 1, `"status": "DRAFT"`)).Status)
}

func TestTheSitemapListsEachItemOnce(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := worldOn(t, url, func(c *shoptest.Config) { c.PublicURL = "https://shop.example/" })
		first := w.addKnit("S", "남색", 50_000, 0)
		w.addKnit("M", "남색", 52_000, 1)
		w.addWith("초안", 100, 1, `"status": "DRAFT"`)
		paths := func(in string) (found []string) {
			for _, match := range regexp.MustCompile(`https://shop\.example([^<\s]+)`).FindAllStringSubmatch(w.See(in).Body, -1) {
				found = append(found, match[1])
			}
			require.NotEmpty(t, found, in)
			return found
		}
		assert.Equal(t, []string{"/shop/products/" + w.coat, "/shop/products/" + first}, paths(paths(paths("/robots.txt")[0])[0]))
	})
}

func TestTheFullestPagesWeighUnder100KB(t *testing.T) {
	w := newWorld(t)
	w.signIn()
	var last string
	for i := range 60 {
		last = w.addWith(strings.Repeat("긴 이름 ", 8), 10_000, 9, fmt.Sprintf(
			`"sku": "KNIT-%d", "category": "분류 %[1]d", "group": "니트", "options": {"사이즈": "%d", "색상": "색 %d"}`, i, i%6, i/6))
		if i < 50 {
			w.addToBasket(last, "1").OK()
		}
		if i < 25 {
			w.addWith(strings.Repeat("긴 이름 ", 40), 10_000, 9, `"category": "상의"`)
		}
	}
	assert.Contains(t, w.addToBasket(last, "1").Alerts(), "holds 50 products")
	w.sell("PATCH", "/products/"+last, `{"description": "`+strings.Repeat("가", 10_000)+`"}`)
	pay := w.checkout(seoul).Submit().OK()
	assert.Len(t, w.See("/shop/?page=2").All("b", "class", "price"), 3)

	korean := w.Korean()
	for _, path := range []string{
		"/shop/", "/shop/categories", "/shop/products/" + last, "/shop/basket", w.checkoutPath(), pay.URL.Path,
		"/shop/orders/" + orderOf(pay),
	} {
		p := korean.See(path)
		weight := len(p.Body)
		for _, e := range append(p.All("link", "rel", "stylesheet"), p.All("script")...) {
			if asset := e.Attr("href") + e.Attr("src"); strings.HasPrefix(asset, "/") {
				weight += len(korean.See(asset).Body)
			}
		}
		t.Log(weight, path)
		assert.Less(t, weight, 100_000, path)
		for _, cookie := range p.Header.Values("Set-Cookie") {
			assert.Less(t, len(cookie), 4096)
		}
	}
}

func TestAPageOfManyVariantsIsLightAndHasEveryPrice(t *testing.T) {
	w := newWorld(t)
	const variants = 500
	sheet := []string{"sku,name,price,stock,group,options"}
	for i := range variants {
		sheet = append(sheet, fmt.Sprintf("KNIT-%d,울 니트,%d,9,니트,사이즈: %[1]d", i, 10_000+i))
	}
	w.sell("POST", "/products/import?storeId="+w.storeID, strings.Join(sheet, "\n"))
	path := w.See("/shop/").All("ul", "class", "shelf")[0].All("a")[0].Attr("href")

	plain, packed := w.See(path), w.With("Accept-Encoding", "gzip").See(path)
	assert.Less(t, len(packed.Body), 30_000, "a thousand fit beside the styles")
	unpacker, err := gzip.NewReader(strings.NewReader(packed.Body))
	require.NoError(t, err)
	unpacked, err := io.ReadAll(unpacker)
	require.NoError(t, err)
	assert.Equal(t, variants, strings.Count(string(unpacked), `"price":10`))
	assert.NotContains(t, string(unpacked), plain.Form("/shop/basket/add").Values.Get("proof"), "compression would leak it")
	plain.Submit("/shop/basket/add").OK()
}

func TestTheBareAddressLeadsToAShopThatHasAName(t *testing.T) {
	for name, want := range map[string]string{"": "/console/", "봄날 마켓": "/shop/"} {
		t.Run(want, func(t *testing.T) {
			w := newWorld(t, func(c *shoptest.Config) { c.Shop.Operator.ShopName = name })
			assert.Equal(t, want, w.Staying().Get("/").Header.Get("Location"))
		})
	}
}

func TestASearchForAStoresNameLeadsToIt(t *testing.T) {
	w := newWorld(t)
	assert.Len(t, w.See("/shop/?q=봄날").All("a", "href", "/shop/stores/"+w.storeID), 1)
	assert.Empty(t, w.See("/shop/?q=여름").All("a", "href", "/shop/stores/"+w.storeID))
}
