// Package money holds the prices of other shops as exact decimal numbers.
package money

import (
	"cmp"
	"database/sql/driver"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"regexp"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/shopspring/decimal"
)

// places is how many decimal places an Amount keeps.
const places = 6

// ErrNotAnAmount refuses text that is no plain decimal number, or one over nine trillion.
var ErrNotAnAmount = errors.New("it is not a number such as 1047600 or 19.99")

// Amount is a sum of money in its currency's ordinary unit, such as 1047600 or 19.99. Equal sums are ==, however they
// were written. JSON holds it as a number, and the database as a whole number of millionths.
type Amount struct{ millionths int64 }

// The exponent is bounded because a library would compute all of its digits.
var plainNumber = regexp.MustCompile(`^-?\d{1,30}(\.\d{1,30})?([eE][-+]?\d{1,2})?$`)

// Parse reads a number as JSON writes one. It rounds to six places, which only removes the noise of a float.
func Parse(text string) (Amount, error) {
	// Nearly every price is short and plain enough to need no arithmetic on big numbers.
	whole, fraction, hasPoint := strings.Cut(text, ".")
	if whole != "" && len(whole) <= 12 && len(fraction) <= places && hasPoint == (fraction != "") {
		if millionths, err := strconv.ParseUint(whole+fraction+"000000"[len(fraction):], 10, 63); err == nil {
			return Amount{int64(millionths)}, nil
		}
	}
	if !plainNumber.MatchString(text) {
		return Amount{}, ErrNotAnAmount
	}
	return FromDecimal(decimal.RequireFromString(text))
}

// FromDecimal rounds a number to six places.
func FromDecimal(number decimal.Decimal) (Amount, error) {
	millionths := number.Shift(places).Round(0)
	if millionths.Abs().GreaterThan(decimal.NewFromInt(math.MaxInt64)) {
		return Amount{}, ErrNotAnAmount
	}
	return Amount{millionths.IntPart()}, nil
}

// Whole returns an amount with no fraction, such as a price in won. It must be under nine trillion.
func Whole(units int64) Amount { return Amount{units * 1_000_000} }

// MillionthsOf returns the amount as a share of whole, cut to millionths. ok is false unless it lies between 0 and whole.
func (a Amount) MillionthsOf(whole Amount) (share int64, ok bool) {
	if a.millionths < 0 || a.millionths > whole.millionths || whole.millionths == 0 {
		return 0, false
	}
	high, low := bits.Mul64(uint64(a.millionths), 1_000_000)
	quotient, _ := bits.Div64(high, low, uint64(whole.millionths))
	return int64(quotient), true
}

// Decimal returns the amount for arithmetic.
func (a Amount) Decimal() decimal.Decimal { return decimal.New(a.millionths, -places) }

// Compare orders amounts, which must be in one currency.
func (a Amount) Compare(other Amount) int { return cmp.Compare(a.millionths, other.millionths) }

// Minus returns the difference of two prices.
func (a Amount) Minus(other Amount) Amount { return Amount{a.millionths - other.millionths} }

// AsPrice returns nil for an amount of 0 or less, which is how shops say that an item has no price.
func (a Amount) AsPrice() *Amount {
	if a.millionths <= 0 {
		return nil
	}
	return &a
}

// String has no trailing zeros and no separators.
func (a Amount) String() string { return a.Decimal().String() }

// MarshalJSON implements json.Marshaler.
func (a Amount) MarshalJSON() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalJSON implements json.Unmarshaler.
func (a *Amount) UnmarshalJSON(number []byte) (err error) {
	if string(number) != "null" {
		*a, err = Parse(string(number))
	}
	return err
}

// Schema describes it in the API's document.
func (Amount) Schema(huma.Registry) *huma.Schema { return &huma.Schema{Type: huma.TypeNumber} }

// Value implements driver.Valuer.
func (a Amount) Value() (driver.Value, error) { return a.millionths, nil }

// Scan implements sql.Scanner.
func (a *Amount) Scan(source any) error {
	millionths, isWhole := source.(int64)
	if !isWhole {
		return fmt.Errorf("a %T is not an amount", source)
	}
	a.millionths = millionths
	return nil
}

// Over returns the ratio of two amounts, to a float's precision.
func (a Amount) Over(b Amount) float64 { return float64(a.millionths) / float64(b.millionths) }

// In writes an amount for people, as ₩1,047,600 or USD 19.90. currency is nil if it is unknown.
func (a Amount) In(currency *string) string {
	digits := a.String()
	if _, fraction, _ := strings.Cut(digits, "."); len(fraction) == 1 {
		digits += "0"
	}
	digits, negative := strings.CutPrefix(digits, "-")
	whole, _, _ := strings.Cut(digits, ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	switch {
	case currency == nil:
	case *currency == "KRW":
		digits = "₩" + digits
	default:
		digits = *currency + " " + digits
	}
	if negative {
		return "-" + digits
	}
	return digits
}
