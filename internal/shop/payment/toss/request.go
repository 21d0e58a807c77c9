package toss

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Toss's limits, in characters.
const (
	maxKey     = 200
	maxOrderID = 64
	maxReason  = 200
)

// request is one call about one payment.
type request struct {
	path           string
	paymentKey     string
	idempotencyKey string
	body           any // sent as JSON; nil for a look-up
}

// CheckKey refuses a payment key that is not safe in a URL path. The key comes from the customer,
// and the request that carries it bears our secret key.
func CheckKey(paymentKey string) error {
	// Escaping is not enough for these: a proxy may decode the path before it is routed.
	const delimiters = `/\?#%;`
	switch {
	case slices.Contains([]string{"confirm", "orders", "key-in"}, strings.ToLower(paymentKey)):
		return errors.New("a payment key cannot be the name of one of Toss's routes")
	case paymentKey == "" || len(paymentKey) > maxKey:
		return fmt.Errorf("a payment key has 1 to %d characters", maxKey)
	case strings.ContainsFunc(paymentKey, func(r rune) bool { return r <= ' ' || r > '~' }):
		return errors.New("a payment key is printable ASCII with no space")
	case strings.ContainsAny(paymentKey, delimiters):
		return fmt.Errorf("a payment key has none of %s", delimiters)
	case paymentKey == "." || paymentKey == "..":
		return fmt.Errorf("a payment key cannot be %q", paymentKey)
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
