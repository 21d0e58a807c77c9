package markup

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// offer is one price of a product or of a variant.
type offer struct {
	price, normal *money.Amount
	currency      string
	soldOut       *bool
	source        *thing
}

// offersOf returns a product's offers. An AggregateOffer stands for those inside it, if they have prices.
func (d *document) offersOf(product *thing) []offer {
	var offers []offer
	for _, t := range slices.Concat(d.things(product, "offers"), d.things(product, "offerdetails")) {
		if d.work > maxWork {
			break
		}
		outer := d.readOffer(t, product.text("pricecurrency"))
		var inner []offer
		for _, part := range d.things(t, "offers") {
			if len(offers)+len(inner) < maxVariants {
				o := d.readOffer(part, outer.currency)
				o.soldOut = cmp.Or(o.soldOut, outer.soldOut)
				inner = append(inner, o)
			}
		}
		if cheapest(inner).price == nil {
			inner = []offer{outer}
		}
		offers = append(offers, inner...)
	}
	if own := d.readOffer(product, ""); cheapest(offers).price == nil && (own.price != nil || len(offers) == 0) {
		// Some pages put the price on the product itself.
		rest := cheapest(offers)
		own.currency, own.soldOut = cmp.Or(own.currency, rest.currency), cmp.Or(own.soldOut, rest.soldOut)
		return []offer{own}
	}
	return offers
}

func (d *document) readOffer(t *thing, currency string) offer {
	d.work += 1 + len(t.values["price"]) + len(t.values["pricespecification"])
	if d.work > maxWork {
		return offer{source: t}
	}
	o := offer{source: t, soldOut: soldOutBy(t.text("availability"))}
	o.currency = cmp.Or(currencyCode(t.text("pricecurrency", "currency")), currencyCode(currency),
		currencyIn(t.text("price", "lowprice")))
	o.price = cmp.Or(d.priceOf(t, "price", o.currency), d.priceOf(t, "lowprice", o.currency))
	isStated := o.price != nil
	for _, spec := range d.things(t, "pricespecification") {
		code := cmp.Or(currencyCode(spec.text("pricecurrency")), o.currency)
		price := cmp.Or(d.priceOf(spec, "price", code), d.priceOf(spec, "minprice", code))
		switch kind := term(spec.text("pricetype")); {
		case price == nil || o.currency != "" && code != o.currency || isConditional(spec):
		case slices.Contains([]string{"listprice", "strikethroughprice", "msrp", "srp", "regularprice"}, kind):
			o.normal = price
		case kind != "" && kind != "saleprice":
		case isStated:
			o.currency = code
		case o.price == nil || code == o.currency && lower(price, o.price) && !isNet(spec):
			o.price, o.currency = price, code
		}
	}
	return o
}

// isConditional reports a price that is not for anybody and one item: a fee, an instalment, a member's or a kilo's.
func isConditional(spec *thing) bool {
	for _, key := range []string{"referencequantity", "eligiblequantity"} {
		for _, v := range spec.values[key] {
			if v.thing != nil && (!slices.Contains([]string{"", "1"}, v.thing.text("value", "minvalue")) ||
				!slices.Contains([]string{"", "C62", "H87", "EA"}, v.thing.text("unitcode"))) {
				return true
			}
		}
	}
	return spec.is("deliverychargespecification", "paymentchargespecification") ||
		spec.values["validformembertier"] != nil || spec.values["billingduration"] != nil ||
		spec.values["pricecomponenttype"] != nil
}

func isNet(spec *thing) bool { return strings.EqualFold(spec.text("valueaddedtaxincluded"), "false") }

// priceOf returns the first price under a key that is not crossed out.
func (d *document) priceOf(t *thing, key, code string) *money.Amount {
	var former *money.Amount
	for _, v := range t.first(key, maxRepeats) {
		v = unwrap(v)
		price := d.amount(v.text, v.written, code)
		switch {
		case price == nil:
		case v.node != nil && (isStruck(v.node) || isStruck(v.node.Parent)):
		case v.node != nil && (isFormer(v.node) || isFormer(v.node.Parent)):
			former = cmp.Or(former, price)
		default:
			return price
		}
	}
	return former
}

// unwrap finds the number in a price that is an object, as a MonetaryAmount is.
func unwrap(v value) value {
	for _, key := range []string{"sales", "value"} {
		if v.thing != nil && v.thing.values[key] != nil {
			v = v.thing.values[key][0]
		}
	}
	return v
}

// cheapest returns the lowest offer in the currency of the first. It is sold out only if all are.
func cheapest(offers []offer) offer {
	var best offer
	var stock []*bool
	for i, o := range offers {
		if i == 0 || lower(o.price, best.price) && (best.price == nil || best.currency == o.currency) {
			best = o
		}
		stock = append(stock, o.soldOut)
	}
	best.soldOut = allSoldOut(stock)
	return best
}

func allSoldOut(stock []*bool) *bool {
	if slices.ContainsFunc(stock, func(soldOut *bool) bool { return soldOut != nil && !*soldOut }) {
		return new(false)
	}
	if len(stock) == 0 || slices.Contains(stock, nil) {
		return nil
	}
	return new(true)
}

var wordBreaks = strings.NewReplacer(" ", "", "_", "", "-", "")

func soldOutBy(availability string) *bool {
	switch wordBreaks.Replace(term(availability)) {
	case "instock", "limitedavailability", "onlineonly", "instoreonly", "preorder", "presale", "backorder",
		"madetoorder", "available", "availablefororder":
		return new(false)
	case "outofstock", "soldout", "discontinued", "oos", "unavailable", "품절":
		return new(true)
	}
	return nil
}
