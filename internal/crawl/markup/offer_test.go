package markup

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// item is a schema.org item that can be written in either syntax. A value is a string or items.
type (
	item  map[string]any
	items []item
)

func (i item) with(pairs ...any) item {
	i = maps.Clone(i)
	for pair := range slices.Chunk(pairs, 2) {
		i[fmt.Sprint(pair[0])] = pair[1]
	}
	return i
}

func offerAt(price string, pairs ...any) item {
	return item{"@type": "Offer", "price": price, "priceCurrency": "USD", "availability": "InStock"}.with(pairs...)
}

func coatWith(offers ...item) item {
	return item{"@type": "Product", "name": "Coat", "offers": items(offers)}
}

func groupOf(parts ...item) item {
	return item{"@type": "ProductGroup", "name": "Coat", "hasVariant": items(parts)}
}

func (i item) microdata(property string) string {
	out := fmt.Sprintf(`<div itemprop=%q itemscope itemtype="https://schema.org/%s">`, property, i["@type"])
	for _, key := range slices.Sorted(maps.Keys(i)) {
		if inner, ok := i[key].(items); ok {
			for _, part := range inner {
				out += part.microdata(key)
			}
		} else if key != "@type" {
			out += fmt.Sprintf(`<meta itemprop=%q content=%q>`, key, i[key])
		}
	}
	return out + `</div>`
}

// readBoth returns the page's own product, which must be the same in JSON-LD and in microdata.
func readBoth(t *testing.T, path, rest string, nodes ...item) *Product {
	t.Helper()
	graph, err := json.Marshal(item{"@graph": nodes})
	require.NoError(t, err)
	var microdata string
	for _, node := range nodes {
		microdata += node.microdata("")
	}
	address, err := url.Parse("https://shop.example" + path)
	require.NoError(t, err)
	var own []*Product
	for _, body := range []string{script(string(graph)), microdata} {
		page, err := Read([]byte(heading+rest+body), "text/html", address, Selectors{})
		require.NoError(t, err)
		if own = append(own, page.Own); page.Own != nil {
			page.Own.From = ""
		}
	}
	require.Equal(t, own[0], own[1])
	return own[0]
}

func TestOfferThatSetsThePrice(t *testing.T) {
	fresh, used := offerAt("100", "itemCondition", "NewCondition"), offerAt("40", "itemCondition", "UsedCondition")
	gone := offerAt("80", "availability", "OutOfStock")
	for name, c := range map[string]struct {
		nodes   items
		price   string
		soldOut bool
	}{
		"used": {items{coatWith(fresh, used)}, "100", false},
		"refurbished": {items{coatWith(offerAt("100"),
			used.with("itemCondition", "https://schema.org/RefurbishedCondition"))}, "100", false},
		"damaged item": {items{coatWith(fresh,
			offerAt("40", "itemOffered", items{{"@type": "Thing", "itemCondition": "DamagedCondition"}}))}, "100", false},
		"only used":       {items{coatWith(used)}, "40", false},
		"new is sold out": {items{coatWith(gone, used)}, "80", true},
		"in an aggregate": {items{coatWith(item{"@type": "AggregateOffer", "lowPrice": "40",
			"offers": items{used, fresh}})}, "100", false},
		"used variant": {items{groupOf(coatWith(fresh).with("sku", "a"),
			coatWith(offerAt("40")).with("sku", "b", "itemCondition", "UsedCondition"))}, "100", false},
		"used node":          {items{coatWith(used), coatWith(fresh)}, "100", false},
		"sold out":           {items{coatWith(fresh, gone)}, "100", false},
		"all sold out":       {items{coatWith(gone.with("price", "90"), gone)}, "80", true},
		"in stock, no price": {items{coatWith(offerAt(""), gone)}, "80", true},
		"sellers of a size": {items{coatWith(fresh.with("sku", "a"), gone.with("sku", "a"),
			offerAt("120", "sku", "b"))}, "100", false},
		"sold out variant": {items{coatWith(fresh.with("sku", "a"), gone.with("sku", "b"))}, "80", false},
	} {
		t.Run(name, func(t *testing.T) {
			own := readBoth(t, "/p/coat", "", c.nodes...)
			require.NotNil(t, own)
			assert.Equal(t, exact(c.price), own.Price)
			assert.Equal(t, &c.soldOut, own.SoldOut)
		})
	}
}

func TestCategoryMarkedAsProduct(t *testing.T) {
	span := item{"@type": "AggregateOffer", "lowPrice": "50", "highPrice": "900", "offerCount": "30"}
	wide, narrow := coatWith(span), coatWith(span.with("highPrice", "70", "offerCount", "4"))
	tiles := strings.Repeat(`<li><a href="/p/hat">Hat</a><b class=price>$50</b></li>`, 8)
	for _, c := range []struct {
		path, rest string
		node       item
		isProduct  bool
	}{
		{"/category/coats", "", wide, false}, {"/coats", "", wide, false}, {"/collections/coats", "", narrow, false},
		{"/product/list.html?cate_no=4", "", narrow, false}, {"/coats", tiles, narrow, false},
		{"/category/coats", og("product:price:amount", "50") + `<p class=price>$50</p>` + buy, wide, false},
		{"/coat", "", narrow, true}, {"/coat", buy, wide, true}, {"/coat", "", wide.with("mpn", "C1"), true},
		{"/coat", buy + tiles, narrow, true}, {"/coat", `<ul class=related>` + tiles + `</ul>`, narrow, true},
		{"/collections/coats/products/coat", "", wide, true}, {"/product/coat/1/category/24/", "", narrow, true},
		{"/category/coats/coat", buy, narrow, true}, {"/coat", og("og:type", "product"), wide, true},
	} {
		assert.Equal(t, c.isProduct, readBoth(t, c.path, c.rest, c.node) != nil, "%s %s", c.path, c.rest)
	}
}

func TestLoneVariant(t *testing.T) {
	for name, write := range map[string]func(size string) item{
		"name and sku": func(size string) item { return offerAt("120", "name", size, "sku", "c"+size) },
		"sku":          func(size string) item { return offerAt("120", "sku", "c"+size) },
		"name":         func(size string) item { return offerAt("120", "name", "Coat - "+size, "url", "/p/coat") },
		"shared sku":   func(size string) item { return offerAt("120", "name", size, "sku", "c") },
		"address":      func(size string) item { return offerAt("120", "name", size, "url", "?variant=1"+size) },
	} {
		t.Run(name, func(t *testing.T) {
			part := func(size string) item { return coatWith(write(size)).with("size", size) }
			for _, pages := range [][2]item{
				{coatWith(write("M"), write("S")), coatWith(write("M"))},
				{groupOf(part("M"), part("S")), groupOf(part("M"))},
			} {
				want := readBoth(t, "/p/coat", "", pages[0].with("sku", "c"))
				require.Len(t, want.Variants, 2)
				want.Variants = want.Variants[:1]
				assert.Equal(t, want, readBoth(t, "/p/coat", "", pages[1].with("sku", "c")))
			}
		})
	}
	for _, plain := range []item{
		offerAt("20"), offerAt("20", "name", "COAT"), offerAt("20", "sku", "c"),
		offerAt("20", "name", "Default Title", "url", "?variant=1"),
	} {
		assert.Nil(t, readBoth(t, "/p/coat", "", coatWith(plain)).Variants, plain)
	}
	own := readBoth(t, "/p/coat", `<p class=price><del>$20</del> <ins>$15</ins></p>`, coatWith(offerAt("20", "name", "M")))
	assert.Equal(t, []Variant{{"M", "M", exact("15"), new(false)}}, own.Variants)
}

func shuffled(random *rand.Rand, list items) items {
	list = slices.Clone(list)
	random.Shuffle(len(list), func(a, b int) { list[a], list[b] = list[b], list[a] })
	for i, node := range list {
		for _, key := range slices.Sorted(maps.Keys(node)) {
			if inner, ok := node[key].(items); ok {
				list[i] = list[i].with(key, shuffled(random, inner))
			}
		}
	}
	return list
}

func TestOrderDoesNotMatter(t *testing.T) {
	dollars, won := offerAt("100"), offerAt("130000", "priceCurrency", "KRW")
	euros := offerAt("90", "priceCurrency", "EUR")
	part := func(size string) item {
		return coatWith(euros, won, dollars).with("size", size, "image", "/"+size+".jpg")
	}
	random := rand.New(rand.NewPCG(1, 2))
	for name, nodes := range map[string]items{
		"offers":         {coatWith(euros, won, dollars, dollars.with("sku", "a"), dollars.with("sku", "b"))},
		"specifications": {coatWith(item{"@type": "Offer", "priceSpecification": items{euros, won, dollars}})},
		"variants":       {groupOf(part("S"), part("M"), part("L"))},
		"nodes":          {coatWith(euros), coatWith(won).with("brand", "A"), coatWith(dollars).with("brand", "B")},
	} {
		t.Run(name, func(t *testing.T) {
			for _, c := range [][2]string{
				{"", "100 USD"}, {og("product:price:currency", "EUR"), "90 EUR"}, {`<p class=price>130,000원</p>`, "130000 KRW"},
			} {
				want := readBoth(t, "/p/coat", c[0], nodes...)
				require.Equal(t, c[1], fmt.Sprint(want.Price, " ", want.Currency))
				for range 20 {
					require.Equal(t, want, readBoth(t, "/p/coat", c[0], shuffled(random, nodes)...))
				}
			}
		})
	}
}
