package catalog

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// An echo is a value that moved for a reason other than a decision of the seller's, or that only repeats another
// change. It is stored, but is no change.

// isEcho judges one difference between the product and its earlier self. rate is the shop's rate now.
func (p *Product) isEcho(c Change, earlier *Product, rate string) bool {
	if p.hasVariants() && earlier.hasVariants() && (c.Field == "price" || c.Field == "normalPrice" || c.Field == "soldOut") {
		return true // they follow the variants, whose own changes say which one moved
	}
	if !reflect.DeepEqual(p.selectors, earlier.selectors) && (c.Type == PriceChange || c.Field == "soldOut") {
		return true // the page is read in another way
	}
	if c.Type != PriceChange {
		return false
	}
	if p.Currency != nil && earlier.Currency != nil && *p.Currency != *earlier.Currency {
		return true
	}
	was, is := c.Prices()
	hadThatPrice := func(o Option) bool { return o.Price != nil && is != nil && *o.Price == *is }
	if c.Field == "price" && slices.ContainsFunc(earlier.Options, hadThatPrice) {
		return true // one of its variants is all that is left
	}
	return was != nil && is != nil && earlier.rate != nil && rateExplains(*was, *is, *earlier.rate, rate)
}

// hasVariants reports whether the options have prices of their own.
func (p *Product) hasVariants() bool {
	return slices.ContainsFunc(p.Options, func(o Option) bool { return o.Price != nil })
}

// followVariants makes the price the lowest of the variants', of which some may be kept from an earlier reply.
func (p *Product) followVariants() { p.Price = cmp.Or(p.lowestPrice(true), p.Price) }

// lowestPrice is nil if no such variant has a price.
func (p *Product) lowestPrice(evenSoldOut bool) (lowest *money.Amount) {
	for _, o := range p.Options {
		counts := o.Price != nil && (evenSoldOut || !o.isSoldOut())
		if counts && (lowest == nil || o.Price.Compare(*lowest) < 0) {
			lowest = o.Price
		}
	}
	return lowest
}

// rateExplains reports whether a price is the old one, converted at a new rate and rounded as shops round.
func rateExplains(was, is money.Amount, oldRate, newRate string) bool {
	from, fromErr := decimal.NewFromString(oldRate)
	to, toErr := decimal.NewFromString(newRate)
	// Rounding never turns a move around, so a price that moved against the rate was changed by the seller.
	if fromErr != nil || toErr != nil || !from.IsPositive() || to.Cmp(from) != is.Compare(was) {
		return false
	}
	factor := to.Div(from)
	unexplained := is.Decimal().Sub(was.Decimal().Mul(factor)).Abs()
	return unexplained.LessThanOrEqual(roundingStep(was, is).Mul(decimal.Max(factor, decimal.NewFromInt(1))))
}

// roundingStep is the coarsest step that a shop may have rounded both prices to: a cent, a whole unit (as from 19.95 to
// 20.95), or tens to thousands where those are under a fiftieth of the price.
func roundingStep(was, is money.Amount) decimal.Decimal {
	moved, step := is.Minus(was).Decimal(), decimal.New(1, -2)
	for exponent := range int32(4) {
		coarser := decimal.New(1, exponent)
		if !moved.Mod(coarser).IsZero() || exponent > 0 && coarser.Mul(decimal.NewFromInt(50)).GreaterThan(was.Decimal()) {
			break
		}
		step = coarser
	}
	return step
}
