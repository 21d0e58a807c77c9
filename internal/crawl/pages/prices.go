package pages

import (
	"encoding/json"
	"fmt"

	"github.com/shopspring/decimal"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// price writes an amount in the visitor's language. An unknown one shows as nothing.
func price(v *console.Visit, amount *money.Amount, currency *string) string {
	switch {
	case amount == nil:
		return ""
	case currency != nil && *currency == "KRW" && amount.Decimal().IsInteger():
		return v.InWon(amount.Decimal().IntPart())
	}
	return amount.In(currency)
}

// difference says how far one price lies from another in the same currency.
func difference(amount, from *money.Amount) string {
	if amount == nil || from == nil {
		return ""
	}
	if amount.Compare(*from) < 0 {
		return amount.Minus(*from).In(nil)
	}
	return "+" + amount.Minus(*from).In(nil)
}

func percent(move float64) string { return fmt.Sprintf("%+.1f%%", move) }

// priceScale turns prices into the whole numbers that a chart draws: cents, unless the currency has none.
type priceScale struct {
	currency *string
	places   int32
}

func scaleFor(currency *string) priceScale {
	if currency != nil && (*currency == "KRW" || *currency == "JPY") {
		return priceScale{currency, 0}
	}
	return priceScale{currency, 2}
}

func (s priceScale) step(value json.RawMessage) *int64 {
	var amount *money.Amount
	if json.Unmarshal(value, &amount) != nil {
		return nil
	}
	return s.of(amount)
}

func (s priceScale) of(amount *money.Amount) *int64 {
	if amount == nil {
		return nil
	}
	return new(amount.Decimal().Shift(s.places).Round(0).IntPart())
}

func (s priceScale) label(v *console.Visit) func(int64) string {
	return func(value int64) string {
		amount, _ := money.FromDecimal(decimal.New(value, -s.places)) // a bound past the largest amount is drawn as 0
		return price(v, &amount, s.currency)
	}
}
