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

// applyCharge updates the payment from a look-up outside its own checks: by reconciliation, or by a search for its
// order. That answer may be older than the payment's row. This is harmless, because only an approval or a refund is
// taken from it, and neither is ever undone.
//
// It reports false for a second charge of the order, which the payment cannot hold.
func (p *Payment) applyCharge(found toss.Payment, now time.Time) (own bool) {
	switch {
	case !found.Accepted():
		return true
	case found.PaymentKey != p.key && (p.ApprovedAt != nil || p.RefundedAt != nil):
		return false
	case p.Status == Waiting: // the request was made, but restoring a backup has lost it
		p.request(found.PaymentKey, "", now)
	case (p.Status == Failed || p.Status == Cancelled) && p.RefundedAt == nil && !p.Unsettled:
		p.Unsettled, p.followUp.Since = true, now
	}
	// Toss accepts one key for an order, so any other that the customer presented can hold no money.
	p.key, p.followUp.KeyRefused = found.PaymentKey, false
	p.applyStatus(found, now)
	return true
}
