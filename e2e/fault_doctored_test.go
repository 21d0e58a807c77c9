//go:build unix

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

// doctorEvidence shows the judge the evidence of a clean run, each time with one thing changed.
func doctorEvidence(t *testing.T, gather func() evidence) {
	charged := func(e *evidence, refunds int) *tossbox.Entry {
		return &e.books[slices.IndexFunc(e.books, func(b tossbox.Entry) bool { return b.Charges == 1 && b.Refunds == refunds })]
	}
	twice := func(subject string) func(*evidence) {
		return func(e *evidence) { e.stored[subject] = append(e.stored[subject], e.stored[subject]...) }
	}
	reworded := func(subject, from, to string) func(*evidence) {
		return func(e *evidence) {
			i := slices.IndexFunc(e.stored[subject], func(f string) bool { return strings.Contains(f, from) })
			e.stored[subject][i] = strings.Replace(e.stored[subject][i], from, to, 1)
		}
	}
	cases := []struct {
		name, finding string
		doctor        func(*evidence)
	}{
		{"an acknowledged order is lost", "orders: missing lost", func(e *evidence) { e.told.Purchases[0].OrderID = "lost" }},
		{"a repeated request made a second order", "orders: surplus", func(e *evidence) { e.told.Purchases = e.told.Purchases[1:] }},
		{"an order never ends", "orders: surplus", reworded("orders", "ORDER_CANCELLED", "PAYMENT_WAIT")},
		{"a payment never ends", "payments: surplus", reworded("payments", "PAYMENT_COMPLETED", "PAYMENT_REQUEST")},
		{"a second charge", "money: surplus", func(e *evidence) { charged(e, 0).Charges++ }},
		{"a second refund", "money: surplus", func(e *evidence) { charged(e, 1).Refunds++ }},
		{"a refund that was not made", "money: missing", func(e *evidence) { charged(e, 1).Refunded = 0 }},
		{"stock has gone", "stock: missing", func(e *evidence) { e.stored["stock"][0] = fact(e.products[0], 1) }},
		{"notices come twice", "notices: surplus", twice("notices")},
		{"a notice is lost", "notices: missing", reworded("notices", "REFUNDED", "PAYMENT_REQUESTED")},
		{"a crawl never ends", "crawls: surplus", reworded("crawls", "SUCCESS", "RUNNING")},
		{"a sweep never ends", "sweeps: surplus", reworded("sweeps", "SUCCESS", "RUNNING")},
		{"a stale price", "catalogue: missing", func(e *evidence) { e.items[0].Price++ }},
		{"options are lost", "options: missing", func(e *evidence) { delete(e.stored, "options") }},
		{"changes come twice", "changes: surplus", twice("changes")},
		{"a change is lost", "changes: missing", func(e *evidence) { e.stored["changes"] = e.stored["changes"][1:] }},
		{"a stale article", "articles: missing", func(e *evidence) { e.articles[0].Title += "!" }},
		{"articles come twice", "articles: surplus", twice("articles")},
		{"a correction is lost", "revisions: missing", func(e *evidence) { e.told.Corrected = append(e.told.Corrected, 0) }},
		{"events are lost", "events: missing", func(e *evidence) { e.received = e.received[:len(e.received)/2] }},
		{"events come under a second id", "events: surplus", func(e *evidence) { e.received = append(e.received, e.received...) }},
		{"events overtake", "sequence: overtaken", func(e *evidence) { slices.Reverse(e.received) }},
		{"a dead letter", "dead letters: surplus", func(e *evidence) { e.stored["dead letters"] = []string{"order.payment.completed"} }},
	}
	for _, c := range cases {
		e := gather()
		c.doctor(&e)
		assert.Contains(t, strings.Join(e.findings(), "\n"), c.finding, c.name)
	}
}
