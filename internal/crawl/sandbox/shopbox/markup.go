package shopbox

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

const (
	schemaOrg = "https://schema.org"

	// The recommendation is no product of the shop's, so that a change to one product changes one page.
	recommendedName = "Garment Care Kit"
	recommendedPath = "/products/garment-care-kit"
)

var recommendedPrice = money.Whole(12)

// view is a product as one of its pages shows it.
type view struct {
	Product
	origin, url, image string
}

// markup returns the head and the body of a product's page. In a plain shop, the products with no variants take
// turns at JSON-LD, microdata and OpenGraph. All others are in JSON-LD.
func (s *Shop) markup(v view) (head, body string) {
	price := s.shownPrice(recommendedPrice)
	beside := tag(`<a href="%s">%s</a> <span class="price">%s</span>`, recommendedPath, recommendedName, price)
	body = "<main>\n" + s.visible(v) + "</main>\n"
	switch turn := (v.ID - firstProductID) / 2 % 3; {
	case s.platform != Pages || len(v.Variants) > 0 || turn == 0:
		url := v.origin + recommendedPath
		other := object{
			"@context": schemaOrg, "@type": "Product", "name": recommendedName, "url": url,
			"offers": s.offer(url, recommendedPrice, money.Amount{}, false),
		}
		head = strings.Join(shuffled(s, []string{script(s.jsonLD(v)), script(other)}), "")
	case turn == 1:
		body, beside = s.microdata(v), s.tile(v.origin+recommendedPath, recommendedName, price)
	default:
		head = s.openGraph(v)
	}
	return head, body + `<aside class="related"><h2>You may also like</h2>` + "\n" + beside + "</aside>\n"
}

// visible is what a person reads. Selectors find "main .price", and "main .sold-out" only when it is.
func (s *Shop) visible(v view) string {
	text := tag(`<h1>%s</h1><p class="brand">%s</p>`, v.Name, v.Brand)
	if v.Price.AsPrice() == nil {
		text += tag(`<span class="price">Price on request</span>`)
	} else {
		text += tag(`<span class="price">%s %s</span>`, s.shownPrice(v.Price), s.shownCurrency())
	}
	if discounted(v.Price, v.NormalPrice) {
		text += tag(`<del>%s %s</del>`, s.shownPrice(v.NormalPrice), s.shownCurrency())
	}
	if v.SoldOut {
		return text + tag(`<p class="sold-out">Sold out</p>`)
	}
	return text + tag(`<button>Add to cart</button>`)
}

func discounted(price, normal money.Amount) bool {
	return price.AsPrice() != nil && normal.Compare(price) > 0
}

func script(value object) string {
	return `<script type="application/ld+json">` + toJSON(value) + "</script>\n"
}

func (s *Shop) jsonLD(v view) object {
	id := strconv.FormatInt(v.ID, 10)
	product := object{
		"@context": s.spelled(schemaOrg, "http://schema.org/"), "name": v.Name, "url": v.url, "sku": v.SKU,
		"productID": id, "image": s.spelled(v.image, []string{v.image}),
		"brand": s.spelled(object{"@type": "Brand", "name": v.Brand}, v.Brand),
	}
	if v.GTIN != "" {
		product["gtin13"] = v.GTIN
	}
	if len(v.Variants) == 0 {
		offer := s.offer(v.url, v.Price, v.NormalPrice, v.SoldOut)
		product["@type"] = s.spelled("Product", []string{"Product"})
		product["offers"] = s.spelled(offer, []object{offer})
		return product
	}
	var variants []object
	for _, variant := range shuffled(s, v.Variants) {
		url := fmt.Sprintf("%s?variant=%d", v.url, variant.ID)
		entry := object{
			"@type": "Product", "name": v.Name + " - " + variant.Label, "sku": v.SKU + "-" + slug(variant.Label),
			"offers": s.offer(url, variant.Price, v.NormalPrice, variant.SoldOut),
		}
		for i, value := range variant.values() {
			entry[strings.ToLower(optionNames[i])] = value
		}
		variants = append(variants, entry)
	}
	product["@type"], product["productGroupID"], product["hasVariant"] = "ProductGroup", id, variants
	return product
}

func (s *Shop) offer(url string, price, normal money.Amount, soldOut bool) object {
	text := s.shownPrice(price)
	offer := object{
		"@type": "Offer", "url": url, "price": s.spelled(text, trimZeros(text), json.Number(trimZeros(text))),
		"priceCurrency": s.shownCurrency(), "availability": s.availability(soldOut),
	}
	if discounted(price, normal) {
		offer["priceSpecification"] = object{
			"@type": "UnitPriceSpecification", "priceType": schemaOrg + "/StrikethroughPrice",
			"price": s.shownPrice(normal), "priceCurrency": s.shownCurrency(),
		}
	}
	if s.switches.noise {
		offer["priceValidUntil"] = time.Now().AddDate(0, 0, 15).Format(time.DateOnly)
	}
	return offer
}

func trimZeros(number string) string {
	if !strings.Contains(number, ".") {
		return number
	}
	return strings.TrimSuffix(strings.TrimRight(number, "0"), ".")
}

func (s *Shop) availability(soldOut bool) any {
	word := "InStock"
	if soldOut {
		word = "OutOfStock"
	}
	return s.spelled(schemaOrg+"/"+word, "http://schema.org/"+word, word)
}

// metas writes a meta element for each pair of a name and a value, but none for an empty value.
func (s *Shop) metas(attribute string, pairs ...any) string {
	var lines []string
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			lines = append(lines, tag(`<meta %s="%s" content="%s">`, attribute, pairs[i], pairs[i+1]))
		}
	}
	return strings.Join(shuffled(s, lines), "")
}

func (s *Shop) microdata(v view) string {
	price := s.shownPrice(v.Price)
	return tag(`<main itemscope itemtype="%s/Product">`, schemaOrg) +
		strings.Replace(s.visible(v), "<h1>", `<h1 itemprop="name">`, 1) +
		s.metas("itemprop", "url", v.url, "image", v.image, "sku", v.SKU, "gtin13", v.GTIN,
			"productID", strconv.FormatInt(v.ID, 10)) +
		tag(`<div itemprop="brand" itemscope itemtype="%s/Brand"><meta itemprop="name" content="%s"></div>`,
			schemaOrg, v.Brand) +
		tag(`<div itemprop="offers" itemscope itemtype="%s/Offer">`, schemaOrg) +
		s.metas("itemprop", "price", s.spelled(price, trimZeros(price)), "priceCurrency", s.shownCurrency()) +
		tag(`<link itemprop="availability" href="%s"></div></main>`, s.availability(v.SoldOut))
}

func (s *Shop) openGraph(v view) string {
	price, normal, stock := s.shownPrice(v.Price), "", s.spelled("in stock", "instock")
	if v.SoldOut {
		stock = s.spelled("out of stock", "oos")
	}
	if discounted(v.Price, v.NormalPrice) {
		normal = s.shownPrice(v.NormalPrice)
	}
	return s.metas("property",
		"og:type", "product", "og:title", v.Name, "og:url", v.url, "og:image", v.image, "og:site_name", shopName,
		"product:brand", v.Brand, "product:retailer_item_id", v.SKU, "product:ean", v.GTIN,
		"product:price:amount", s.spelled(price, trimZeros(price)), "product:price:currency", s.shownCurrency(),
		"product:original_price:amount", normal, "product:availability", stock)
}

// tile is a link to another page's product, with microdata of its own.
func (s *Shop) tile(url, name, price string) string {
	return tag(`<div class="tile" itemscope itemtype="%s/Product">`, schemaOrg) +
		tag(`<a itemprop="url" href="%s"><span itemprop="name">%s</span></a>`, url, name) +
		tag(`<div itemprop="offers" itemscope itemtype="%s/Offer">`, schemaOrg) +
		tag(`<span class="price" itemprop="price">%s</span>`, price) +
		tag(`<meta itemprop="priceCurrency" content="%s"></div></div>`, s.shownCurrency())
}
