package payment

import (
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/shop/payment/toss"
)

// transactionKeys is a set of Toss's transaction keys, one to a line. It is text so that payments
// can be compared with ==.
type transactionKeys string

func (k transactionKeys) has(key string) bool {
	return slices.Contains(strings.Split(string(k), "\n"), key)
}

func (k transactionKeys) with(keys ...string) transactionKeys {
	for _, key := range keys {
		if !k.has(key) {
			k += transactionKeys(key + "\n")
		}
	}
	return k
}

// learnCharge applies what a look-up outside the payment's own checks found for its order. Such an
// answer may be older than the payment's row, which is harmless: an approval and a refund are never
// undone, and nothing else is taken from it.
//
// It reports false for a second charge of the order, which the payment cannot hold.
func (p *Payment) learnCharge(found toss.Payment, now time.Time) (own bool) {
	switch {
	case !found.Accepted():
		return true
	case found.PaymentKey != p.key && (p.ApprovedAt != nil || p.RefundedAt != nil):
		return false
	case p.Status == Waiting: // the request was made, and a restore has lost it
		p.request(found.PaymentKey, "", now)
	case (p.Status == Failed || p.Status == Cancelled) && p.RefundedAt == nil && !p.Unsettled:
		p.Unsettled, p.pursuit.Since = true, now
	}
	// Toss accepts one key for an order, so any other that the customer presented can hold no money.
	p.key, p.pursuit.Held = found.PaymentKey, false
	p.learnStatus(found, now)
	return true
}
