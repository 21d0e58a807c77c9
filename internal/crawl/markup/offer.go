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
	condition     condition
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
		outer.condition = cmp.Or(outer.condition, conditionOf(product))
		var inner []offer
		for _, part := range d.things(t, "offers") {
			if len(offers)+len(inner) < maxVariants {
				o := d.readOffer(part, outer.currency)
				o.soldOut, o.condition = cmp.Or(o.soldOut, outer.soldOut), cmp.Or(o.condition, outer.condition)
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
	o := offer{source: t, soldOut: soldOutBy(t.text("availability")), condition: conditionOf(t)}
	if offered := d.things(t, "itemoffered"); len(offered) > 0 {
		o.condition = cmp.Or(o.condition, conditionOf(offered[0]))
	}
	o.currency = cmp.Or(currencyCode(t.text("pricecurrency", "currency")), currencyCode(currency),
		currencyIn(t.text("price", "lowprice")))
	o.price = cmp.Or(d.priceOf(t, "price", o.currency), d.priceOf(t, "lowprice", o.currency))
	isStated := o.price != nil
	specs := d.things(t, "pricespecification")
	slices.SortStableFunc(specs, func(a, b *thing) int { return count(isNet(a)) - count(isNet(b)) })
	if o.currency == "" {
		o.currency = d.currencyAmong(specs, o.price)
	}
	for _, spec := range specs {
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

// currencyAmong chooses among the currencies of an offer's specifications. One that repeats its price decides.
func (d *document) currencyAmong(specs []*thing, stated *money.Amount) string {
	var all, same []offer
	for _, spec := range specs {
		code := currencyCode(spec.text("pricecurrency"))
		o := offer{currency: code, price: cmp.Or(d.priceOf(spec, "price", code), d.priceOf(spec, "minprice", code))}
		if code != "" && !isConditional(spec) {
			if all = append(all, o); equal(o.price, stated) {
				same = append(same, o)
			}
		}
	}
	return cmp.Or(d.marketOf(same).currency, d.marketOf(all).currency)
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

// cheapest returns the lowest offer that one can buy, or else the lowest. The offers are to be of one market.
func cheapest(offers []offer) offer {
	if len(offers) == 0 {
		return offer{}
	}
	best := slices.MinFunc(offers, compareOffers)
	if best.price == nil || !isTrue(best.soldOut) {
		best.soldOut = stockOf(offers)
	}
	return best
}

func compareOffers(a, b offer) int {
	return cmp.Or(count(a.price == nil)-count(b.price == nil), count(isTrue(a.soldOut))-count(isTrue(b.soldOut)),
		comparePrices(a.price, b.price), comparePrices(a.normal, b.normal),
		count(a.currency == "")-count(b.currency == ""), cmp.Compare(a.currency, b.currency))
}

// comparePrices puts no price last.
func comparePrices(a, b *money.Amount) int { return count(lower(b, a)) - count(lower(a, b)) }

func isTrue(is *bool) bool { return is != nil && *is }

func stockOf(offers []offer) *bool {
	stock := make([]*bool, len(offers))
	for i, o := range offers {
		stock[i] = o.soldOut
	}
	return allSoldOut(stock)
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
