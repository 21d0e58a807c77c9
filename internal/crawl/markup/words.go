package markup

import (
	"strings"

	"golang.org/x/net/html"
)

// What shops call things in their classes and ids. These are matched against hints.
var (
	priceHint  = newVocabulary(`price|preis|prix|prezzo|precio|preco|prijs|\b(cena|pris|pret|cost|amount|money)\b`)
	formerHint = newVocabulary(`strike|crossed|\b(was|rrp|msrp|uvp|compare|consumer)\b|` +
		`\b(old|list|original|previous|before) ?price|price (old|original|before|previous|custom)\b`)
	saleHint = newVocabulary(`\b(sale|special|discounted|final|current|new|now|promo)\b`)
	feeHint  = newVocabulary(`\b(shipping|delivery|savings?|install?ments?|monthly|mileage|points?|coupon|` +
		`unit price|price per|subtotal|minicart|mini cart)\b`)
	asideHint = newVocabulary(`related|relation|recommend|\b(up|cross) ?sell|similar|recently|` +
		`also (like|bought|view)`)
	buyHint    = newVocabulary(`\b(add ?(to ?)?(cart|basket|bag)|(button|btn) (cart|buy)|buy (button|btn|now))\b`)
	buttonHint = newVocabulary(`\b(button|btn|buy)\b`)
	nameHint   = newVocabulary(`\b(name|title|tit|subject|heading)`)
)

// What shops say to their readers. These are matched against text in lower case.
var (
	priceWords = newVocabulary(`price|preis|prix|prezzo|precio|preço|prijs|pris|cena|цена|ціна|fiyat|판매가|가격|` +
		`할인가|価格|价格|售价`)
	formerWords = newVocabulary(`\b(was|rrp|msrp|uvp|statt|antes|list price|old price|original price|` +
		`retail price|compare at|reduced from)\b|소비자가|정가|정상가|시중가|定価|原价`)
	saleWords = newVocabulary(`\b(sale|now|special|our price|jetzt|ahora)\b|할인판매가|할인 판매가|할인가`)
	taxWords  = newVocabulary(`\b(tax|notax|vat|gst|mwst|iva|tva|ttc|ht|btw|dph|ddv|moms|netto|brutto)\b|ндс|税|부가세`)
	feeWords  = newVocabulary(`shipping|delivery|postage|\bsav(e|ing)|\boff\b|month|/ ?(mo|kg|l|100)|\bover\b|` +
		`member|coupon|deposit|\btotal|gift wrap|versand|sparen|monat|livraison|mois|env[ií]o|cuota|ahorr|spedizion|` +
		`frete|доставк|배송|적립|쿠폰|할부|회원|포인트|마일리지|할인 ?금액|총 ?상품|送料`)
	askWords = newVocabulary(`가격 ?문의|전화 ?문의|(price|preis|prix) (on|upon|auf|sur) |` +
		`(call|ask|contact us|log ?in|sign in) (for|to see) (a |the )?pric|currently unavailable`)
	asideWords = newVocabulary(`^(related|similar|recommended|you (may|might) (also )?like|customers (who|also)|` +
		`frequently bought|recently viewed|ähnliche|(관련|추천|연관) ?상품|함께 )`)
	buyWords = newVocabulary(`add ?(to )?(my |shopping )?(cart|basket|bag|trolley)|buy (it )?now|^buy$|` +
		`in den warenkorb|kaufen|au panier|acheter|al carrello|acquista|al carrito|a la cesta|comprar|ao carrinho|` +
		`in winkelwagen|do koszyka|do košík|koupit|kúpiť|v košarico|kosárba|în coș|sepete ekle|\bköp|\bkjøp|\bkøb|` +
		`в корзину|купить|купити|장바구니|구매하기|바로 ?구매|カートに|加入购物车|加入購物車`)
	bareWords = newVocabulary(`^\s*(from|ab|desde|dès|vanaf|od|от|부터)?\s*$`)
	listWords = newVocabulary(`^(sort by|sortieren|trier par|ordenar por|ordina per|showing \d|낮은 ?가격|상품 ?정렬)`)
)

// hints returns the words of an element's class and id, so that "oldPrice" and "old-price" are both "old price".
func hints(n *html.Node) string {
	if len(n.Attr) == 0 {
		return ""
	}
	return splitWords(attr(n, "class") + " | " + attr(n, "id") + " | " + attr(n, "itemprop"))
}

func splitWords(s string) string {
	var words strings.Builder
	last := byte(' ')
	for _, c := range []byte(s[:min(len(s), maxTextBytes)]) {
		isBreak := c == '-' || c == '_'
		if isBreak && last != '-' && last != '_' || 'A' <= c && c <= 'Z' && 'a' <= last && last <= 'z' {
			words.WriteByte(' ')
		}
		if c == ' ' {
			words.WriteString(" | ") // Two classes are not one phrase.
		} else if !isBreak {
			words.WriteByte(c)
		}
		last = c
	}
	return strings.ToLower(words.String())
}

// isFormer reports an element that is named for the price before a discount.
func isFormer(n *html.Node) bool { return formerHint.MatchString(hints(n)) }
