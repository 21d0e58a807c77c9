package markup

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/korean"
)

var coatAddress = &url.URL{Scheme: "https", Host: "shop.example", Path: "/p/coat"}

func script(json string) string { return `<script type="application/ld+json">` + json + `</script>` }

func coat(fields string) string { return script(`{"@type":"Product","name":"Coat",` + fields + `}`) }

func og(name, content string) string {
	return `<meta property="` + name + `" content="` + content + `">`
}

func tile(name, price string) string {
	return `<li itemscope itemtype="https://schema.org/Product"><a itemprop="url" href="/p/` + name +
		`"><b itemprop="name">` + name + `</b></a><span class="price" itemprop="price">` + price +
		`</span><button>Add to cart</button></li>`
}

func read(t *testing.T, body string, s Selectors) Page {
	t.Helper()
	page, err := Read([]byte(body), "text/html", coatAddress, s)
	require.NoError(t, err)
	return page
}

func summary(page Page) string {
	switch {
	case page.Own == nil:
		return "no product"
	case page.Own.Price == nil:
		return "no price"
	}
	return strings.Join(strings.Fields(fmt.Sprint(page.Own.Price, " ", page.Own.Currency, " ", page.Own.From)), " ")
}

const (
	usd     = `"offers":{"price":20,"priceCurrency":"USD"}`
	heading = `<h1>Coat</h1>`
	buy     = `<button>Add to cart</button>`
	hat     = `{"@type":"Product","name":"Hat","url":"/p/hat","offers":{"price":5,"priceCurrency":"USD"}}`
)

var forms = []struct{ name, body, want string }{
	{"plain", coat(usd), "20 USD JSON-LD"},
	{"graph", script(`{"@graph":[{"@type":["Thing","product"],"name":"Coat","offers":{"@id":"#o"}},
		{"@id":"#o","price":"20.00"}]}`), "20 JSON-LD"},
	{"offers", coat(`"offers":[{"price":30},{"price":0},{"price":20}]`), "20 JSON-LD"},
	{"aggregate", coat(`"offers":{"@type":"AggregateOffer","lowPrice":20,"highPrice":30}`), "20 JSON-LD"},
	{"specification", coat(`"offers":{"priceSpecification":[{"price":30,"priceType":"ListPrice"},
		{"price":2,"referenceQuantity":{"value":100}},{"price":20,"priceCurrency":"eur"}]}`), "20 EUR JSON-LD"},
	{"untidy JSON", script("//<![CDATA[\n{/* a */\"@type\":\"Product\", // b\n\"name\":\"A\t5\" \x01coat\"," + usd +
		",};//]]>"), "20 USD JSON-LD"},
	{"recommendation first", heading + script(hat) + coat(usd), "20 USD JSON-LD"},
	{"only a recommendation", heading + script(hat), "no product"},
	{"related", heading + coat(`"isRelatedTo":`+hat), "no price"},
	{"zero", heading + coat(`"offers":{"price":0}`) + `<ul>` + tile("hat", "$5") + `</ul>`, "no price"},
	{"ask", heading + coat(`"offers":{"price":"가격 문의"}`) + `가격 문의<p class=price>3,000원</p>`, "no price"},
	{"microdata", `<div itemscope itemtype="http://schema.org/Product"><h1 itemprop="name">Coat</h1>
		<p itemprop="offers" itemscope><del itemprop="price">49,00 €</del><b itemprop="price">39,00 €</b></p>` +
		tile("hat", "5 €"), "39 EUR microdata"},
	{"tile inside the product", `<div itemscope itemtype="http://schema.org/Product"><h1 itemprop="name">Coat</h1>
		<a href="/p/hat"><b itemprop="price">$5</b></a>`, "no price"},
	{"featured", `<h1>Winter</h1><a href="/p/1">Coat</a>` + coat(usd), "no product"},
	{"OpenGraph", og("og:type", "product") + og("product:price:amount", "39,000") +
		og("product:price:currency", "KRW"), "39000 KRW OpenGraph"},
	{"OpenGraph disagrees", heading + coat(usd) + og("og:price:amount", "25") + og("og:price:currency", "USD"),
		"20 USD JSON-LD"},
	{"the page agrees with OpenGraph", heading + coat(usd) + og("og:price:amount", "25") +
		og("og:price:currency", "USD") + `<p class=price>$25</p>`, "25 USD OpenGraph"},
	{"before a discount", heading + coat(usd) + `<p class=price><del>$20</del> <ins>$15</ins></p>`, "15 USD text"},
	{"category", `<h1>Hats</h1><ul>` + tile("cap", "$5") + tile("beret", "$6"), "no product"},
	{"category of one", `<h1>Hats</h1><ul>` + tile("cap", "$5"), "no product"},
	{"item list", script(`{"@type":"ItemList","itemListElement":[{"item":` + hat + `}]}`), "no product"},
	{"category as a product", heading + script(`{"@type":"CollectionPage"}`) +
		coat(`"offers":{"@type":"AggregateOffer","lowPrice":5}`), "no product"},
	{"plain category", `<h1>Hats</h1><div><a href="/p/cap"><img></a><p class=price>$5</p>` + buy, "no product"},
	{"linkless category", `<h1>Hats</h1><div><h3>Cap</h3><p class=price>$5</p>` + buy + `</div>` +
		`<div><h3>Beret</h3><p class=price>$6</p>` + buy + `</div>`, "no product"},
	{"blog", `<h1>What to wear</h1>` + script(`{"@type":"BlogPosting"}`) + coat(usd), "no product"},
	{"blog by OpenGraph", `<h1>What to wear</h1>` + og("og:type", "article") + coat(usd), "no product"},
	{"text", heading + `<p>Shipping</p><p>$4</p><p class=price>$19<sup>99</sup></p>` + buy, "19.99 text"},
	{"text with no button", heading + `<p class=price>$19.99</p>`, "no product"},
	{"two prices", heading + `<p class=price><b>$19</b> <b>$29</b></p>` + buy, "no product"},
	{"Korean table", `<title>울 코트 - 가게</title><h1 class=logo>가게</h1><h2>울 코트</h2><table><tr><th>소비자가<td>49,000원
		<tr><th>판매가<td>39,000원<tr><th>배송비<td>3,000원</table><a href="#none">구매하기</a>`, "39000 KRW text"},
}

func TestForms(t *testing.T) {
	for _, form := range forms {
		t.Run(form.name, func(t *testing.T) {
			page := read(t, form.body, Selectors{})
			assert.Equal(t, form.want, summary(page))
			assert.Equal(t, strings.HasPrefix(form.want, "no "), page.Why != "")
		})
	}
}

func TestNumbers(t *testing.T) {
	for _, c := range [][3]string{
		{`"39,000"`, "KRW", "39000"}, {`"39.000"`, "KRW", "39000"}, {`"39,00"`, "EUR", "39"}, {`2879.2`, "USD", "2879.2"},
		{`"2879.20"`, "USD", "2879.2"}, {`"1.299,50"`, "EUR", "1299.5"}, {`"1 299,50 zł"`, "", "1299.5"},
		{`"1,29,999"`, "INR", "129999"}, {`"1'299.50"`, "CHF", "1299.5"}, {`"12.500"`, "KWD", "12.5"},
		{`"19.9900"`, "EUR", "19.99"}, {`"19€99"`, "EUR", "19.99"}, {`"1.299"`, "EUR", "<nil>"}, {`"-5"`, "USD", "<nil>"},
		{`"10 - 20"`, "USD", "<nil>"}, {`"3만원"`, "KRW", "<nil>"}, {`1e99`, "USD", "<nil>"}, {`"0.00"`, "USD", "<nil>"},
		{`"$.99"`, "USD", "<nil>"}, {`"Rs.1,299"`, "INR", "1299"}, {`"2개 이상 문의"`, "KRW", "<nil>"},
	} {
		page := read(t, coat(`"offers":{"price":`+c[0]+`,"priceCurrency":"`+c[1]+`"}`), Selectors{})
		assert.Equal(t, c[2], fmt.Sprint(page.Own.Price), c[0])
	}
}

func TestFields(t *testing.T) {
	page := read(t, `<link rel=canonical href="/coat"><link rel=alternate hreflang=ko href="/ko/coat">`+
		script(`{"@type":"Product","name":" Coat &amp; belt\u0000","brand":{"name":"Acme"},"sku":7,"gtin8":"12345678",
		"gtin13":"4006381333931","image":["//cdn.example/a.jpg","javascript:x"],
		"offers":{"price":20,"priceCurrency":"$","availability":"InStock"}}`), Selectors{})
	assert.Equal(t, Page{
		Own: &Product{
			Name: "Coat & belt", Brand: "Acme", URL: "https://shop.example/coat", ID: "7", SKU: "7", GTIN: "4006381333931",
			Price: exact("20"), SoldOut: new(false), Images: []string{"https://cdn.example/a.jpg"}, From: "JSON-LD",
		},
		Canonical: "https://shop.example/coat", Alternates: []string{"https://shop.example/ko/coat"},
	}, page)
}

func TestVariants(t *testing.T) {
	want := []Variant{{"a", "Black / M", exact("30"), new(false)}, {"b", "Black / L", exact("20"), new(true)}}
	const a, b = `"price":30,"availability":"InStock"`, `"price":20,"availability":"https://schema.org/OutOfStock"`
	for _, body := range []string{
		script(`{"@type":"ProductGroup","name":"Coat","hasVariant":[
			{"@type":"Product","sku":"a","color":"Black","size":"M","gtin":"4006381333931","offers":{` + a + `}},
			{"@type":"Product","sku":"b","color":"Black","size":"L","offers":{` + b + `}}]}`),
		coat(`"gtin":"4006381333931","offers":[{"url":"?variant=a","name":"Coat - Black / M",` + a + `},
			{"url":"?variant=b","name":"Black / L",` + b + `},{"sku":"c","price":1,"priceCurrency":"GBP"}]`),
	} {
		own := read(t, body, Selectors{}).Own
		require.NotNil(t, own)
		assert.Equal(t, want, own.Variants)
		assert.Equal(t, exact("20"), own.Price)
		assert.Equal(t, new(false), own.SoldOut)
		assert.Empty(t, own.GTIN)
	}
}

func TestSelectors(t *testing.T) {
	body := heading + coat(usd) + `<p id=now>10% <del>$20</del> $18</p><i class=gone></i>`
	page := read(t, body, Selectors{Price: "#now", SoldOut: ".gone"})
	assert.Equal(t, "18 USD selector", summary(page))
	assert.True(t, *page.Own.SoldOut)
	page = read(t, body, Selectors{Price: "#absent", SoldOut: ".absent"})
	assert.Equal(t, "no price", summary(page))
	assert.False(t, *page.Own.SoldOut)
	assert.Equal(t, "39000 selector", summary(read(t, heading+`<b>39,000</b>`, Selectors{Price: "b"})))
	assert.Nil(t, read(t, `<h1>Hats</h1>`+tile("cap", "$5"), Selectors{Price: ".price"}).Own)
	assert.NoError(t, CheckSelector(""))
	assert.Error(t, CheckSelector("p["))
}

func TestEUCKR(t *testing.T) {
	page := `<meta charset="euc-kr">` + script(`{"@type":"Product","name":"울 코트"}`)
	body, err := korean.EUCKR.NewEncoder().String(page)
	require.NoError(t, err)
	assert.Equal(t, "울 코트", read(t, body, Selectors{}).Own.Name)
}

func TestNeedsScript(t *testing.T) {
	page := read(t, `<div id="root"></div><script src="app.js"></script>`, Selectors{})
	assert.True(t, page.NeedsScript)
	assert.Contains(t, page.Why, "JavaScript")
}

func TestAbsurdPages(t *testing.T) {
	var unclosed strings.Builder
	for i := range 400 {
		fmt.Fprintf(&unclosed, "<b id=%d>", i)
	}
	for _, body := range []string{
		strings.Repeat("a", maxPageBytes+1), strings.Repeat("<div>", 100_000),
		"<p>" + unclosed.String() + strings.Repeat("<p>x", 100_000),
	} {
		_, err := Read([]byte(body), "", nil, Selectors{})
		assert.Error(t, err)
	}
	assert.Equal(t, "20 USD JSON-LD", summary(read(t, script(strings.Repeat("[", 100_000))+coat(usd), Selectors{})))
}

func FuzzRead(f *testing.F) {
	for _, form := range forms {
		f.Add([]byte(form.body), "")
	}
	f.Add([]byte(heading+`<b>$5</b>`), "b")
	f.Fuzz(func(t *testing.T, body []byte, css string) {
		page, err := Read(body, "", coatAddress, Selectors{css, css})
		again, _ := Read(body, "", coatAddress, Selectors{css, css})
		require.Equal(t, page, again)
		if own := page.Own; err == nil && own != nil {
			require.NotEmpty(t, own.Name)
			require.True(t, utf8.ValidString(own.Name) && !strings.Contains(own.Name, "\x00"))
			require.True(t, own.Price == nil || own.Price.AsPrice() != nil)
			require.True(t, len(own.Variants) != 1 || own.Variants[0].Price == own.Price)
		}
	})
}
