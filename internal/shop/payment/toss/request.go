package toss

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/pabal-dev/pabal/internal/text"
)

// Toss's limits, in characters.
const (
	maxKey     = 200
	maxOrderID = 64
	maxReason  = 200
)

// request is one call about one payment, named by its key or else by its order.
type request struct {
	path                string
	paymentKey, orderID string
	idempotencyKey      string
	body                []byte // nil for a look-up
}

func (r request) check() error {
	if r.orderID != "" {
		return checkSegment("an order id", r.orderID, maxOrderID)
	}
	return CheckKey(r.paymentKey)
}

func (r request) isAbout(p Payment) bool {
	if r.orderID != "" {
		return p.OrderID == r.orderID
	}
	return p.PaymentKey == r.paymentKey
}

// CheckKey refuses a payment key that is not safe in a URL path. The key comes from the customer,
// and the request that carries it bears our secret key.
func CheckKey(paymentKey string) error {
	if slices.Contains([]string{"confirm", "orders", "key-in"}, strings.ToLower(paymentKey)) {
		return errors.New("a payment key cannot be the name of one of Toss's routes")
	}
	return checkSegment("a payment key", paymentKey, maxKey)
}

func checkSegment(what, segment string, limit int) error {
	// Escaping is not enough for these: a proxy may decode the path before it is routed.
	const delimiters = `/\?#%;`
	switch {
	case segment == "" || len(segment) > limit:
		return fmt.Errorf("%s has 1 to %d characters", what, limit)
	case strings.ContainsFunc(segment, func(r rune) bool { return r <= ' ' || r > '~' }):
		return fmt.Errorf("%s is printable ASCII with no space", what)
	case strings.ContainsAny(segment, delimiters):
		return fmt.Errorf("%s has none of %s", what, delimiters)
	case segment == "." || segment == "..":
		return fmt.Errorf("%s cannot be %q", what, segment)
	default:
		return nil
	}
}

// cancelReason is never empty or too long, since either would hold up a refund. It counts UTF-16
// units, the stricter reading of Toss's limit.
func cancelReason(reason string) string {
	reason = cmp.Or(strings.TrimSpace(text.Line(reason)), "결제 취소")
	units := 0
	for i, r := range reason {
		if units += utf16.RuneLen(r); units > maxReason {
			return reason[:i]
		}
	}
	return reason
}
