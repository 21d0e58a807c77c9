//go:build unix

package e2e

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

// doctorEvidence shows the judge the evidence of a clean run, each time with one thing changed.
func doctorEvidence(t *testing.T, clean evidence) {
	charged := func(e *evidence, ended fate) *tossbox.Entry {
		i := slices.IndexFunc(e.told.Purchases, func(p purchase) bool { return p.Fate == ended })
		return &e.books[slices.IndexFunc(e.books, func(b tossbox.Entry) bool { return b.OrderID == e.told.Purchases[i].OrderID })]
	}
	// message returns one of a watch's that lists a match.
	message := func(e *evidence, watch string) *receivedEvent {
		return &e.received[slices.IndexFunc(e.received, func(m receivedEvent) bool { return m.Data.Name == watch && m.Data.Count > 0 })]
	}
	untold := func(watch string) func(*evidence) {
		return func(e *evidence) {
			e.received = slices.DeleteFunc(e.received, func(m receivedEvent) bool { return m.Data.Name == watch })
		}
	}
	toldTwice := func(watch string) func(*evidence) {
		return func(e *evidence) { e.received = append(e.received, *message(e, watch)) }
	}
	unheard := func(topic string) func(*evidence) {
		return func(e *evidence) {
			e.received = slices.DeleteFunc(e.received, func(m receivedEvent) bool { return m.Type == topic })
		}
	}
	rebalanced := func(change func(*order.StoreBalance)) func(*evidence) {
		return func(e *evidence) {
			b := e.balances[e.told.Payouts[0].StoreID]
			change(&b)
			e.balances[e.told.Payouts[0].StoreID] = b
		}
	}
	lost := func(subject string) func(*evidence) {
		return func(e *evidence) { e.stored[subject] = e.stored[subject][1:] }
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
		{"a second charge", "money: surplus", func(e *evidence) { charged(e, fatePaid).Charges++ }},
		{"a second refund", "refunds: surplus", func(e *evidence) { charged(e, fateRefunded).Refunds++ }},
		{"a refund that was not made", "money: missing", func(e *evidence) { charged(e, fateRefunded).Refunded = 0 }},
		{"a partial refund is made twice", "refunds: surplus", func(e *evidence) { charged(e, fateAppeased).Refunds++ }},
		{"a return is not refunded", "refunds: missing", func(e *evidence) { charged(e, fateReturned).Refunds-- }},
		{"less goes back than the seller was told", "money: missing", func(e *evidence) { charged(e, fateReturned).Refunded-- }},
		{"a refund is not announced", "refunds announced: missing", unheard(refundMade)},
		{"a parcel is not announced", "events: missing", unheard("order.fulfilment.changed")},
		{"a return is not announced", "events: missing", unheard("order.return.changed")},
		{"a sale is entered twice", "ledger: surplus", twice("ledger")},
		{"a wrong commission", "ledger: missing", reworded("ledger", "COMMISSION -1200", "COMMISSION -2400")},
		{"a payout is lost", "payouts: missing", lost("payouts")},
		{"a payout is entered twice", "payouts: surplus", twice("payouts")},
		{"a payout is not announced", "events: missing", unheard("order.payout.recorded")},
		{"a seller is owed money that Toss lacks", "balances: surplus", rebalanced(func(b *order.StoreBalance) { b.Owed++ })},
		{"a balance forgets a payout", "balances: surplus", rebalanced(func(b *order.StoreBalance) { b.PaidOut = 0 })},
		{"Toss holds more than is open", "balances: missing", func(e *evidence) { charged(e, fateOnItsWay).Charged++ }},
		{"stock has gone", "stock: missing", func(e *evidence) { e.stored["stock"][0] = fact(e.products[0], 1) }},
		{"notices come twice", "notices: surplus", twice("notices")},
		{"a notice is lost", "notices: missing", reworded("notices", " REFUNDED", " PAYMENT_REQUESTED")},
		{"a crawl never ends", "crawls: surplus", reworded("crawls", "SUCCESS", "RUNNING")},
		{"a sweep never ends", "sweeps: surplus", reworded("sweeps", "SUCCESS", "RUNNING")},
		{"a stale price", "catalogue: missing", func(e *evidence) { e.items[0].Price++ }},
		{"options are lost", "options: missing", func(e *evidence) { delete(e.stored, "options") }},
		{"changes come twice", "changes: surplus", twice("changes")},
		{"a change is lost", "changes: missing", lost("changes")},
		{"a shop is taken for another kind", "crawls: surplus", reworded("crawls", "SHOPIFY", "PAGES")},
		{"a rival's product is lost", "listings: missing", lost("listings")},
		{"a rival's product is stored twice", "listings: surplus", twice("listings")},
		{"a variant is lost", "variants: missing", lost("variants")},
		{"a variant's change is taken for the product's", "changes: missing", reworded("changes", "options.N.price", "price")},
		{"a text is lost", "texts: missing", lost("texts")},
		{"a text's correction is lost", "texts: missing", reworded("texts", correction, "")},
		{"a missing person is stored", "texts: surplus", func(e *evidence) { e.texts[0].Person = "김가상" }},
		{"a text is not announced", "events: missing", unheard(textEvents)},
		{"changes are not told", "watch of changes: missing", untold(watchChanges)},
		{"drops are not told", "watch of drops: missing", untold(watchDrops)},
		{"warnings are not told", "watch of warnings: missing", untold(watchWarnings)},
		{"incidents are not told", "watch of incidents: missing", untold(watchIncidents)},
		{"drops are told under a second id", "watch of drops: surplus", toldTwice(watchDrops)},
		{"warnings are told under a second id", "watch of warnings: surplus", toldTwice(watchWarnings)},
		{"incidents are told under a second id", "watch of incidents: surplus", toldTwice(watchIncidents)},
		{"a message counts too many", "watch of changes: surplus", func(e *evidence) { message(e, watchChanges).Data.Count++ }},
		{"no payout was made", "work: missing payouts", func(e *evidence) { e.told.Payouts = nil }},
		{"no shop was crawled", "work: missing crawls of WOOCOMMERCE", func(e *evidence) { e.told.Crawls = nil }},
		{"no text was sent", "work: missing texts", func(e *evidence) { e.texts = nil }},
		{"a stale article", "articles: missing", func(e *evidence) { e.articles[0].Title += "!" }},
		{"articles come twice", "articles: surplus", twice("articles")},
		{"a correction is lost", "revisions: missing", func(e *evidence) { e.told.Corrected = append(e.told.Corrected, 0) }},
		{"events are lost", "events: missing", func(e *evidence) { e.received = e.received[:len(e.received)/2] }},
		{"events come under a second id", "events: surplus", func(e *evidence) { e.received = append(e.received, e.received...) }},
		{"events overtake", "sequence: overtaken", func(e *evidence) { slices.Reverse(e.received) }},
		{"a dead letter", "dead letters: surplus", func(e *evidence) { e.stored["dead letters"] = []string{"order.payment.completed"} }},
	}
	for _, c := range cases {
		e := clean.clone()
		c.doctor(&e)
		assert.Contains(t, strings.Join(e.findings(), "\n"), c.finding, c.name)
	}

	e := clean.clone()
	message(&e, watchDrops).Data.Matches = nil
	assert.Empty(t, e.findings(), "matches that a message only counts are told")
}

// clone copies all that a doctor changes.
func (e evidence) clone() evidence {
	e.told.Purchases, e.told.Corrected = slices.Clone(e.told.Purchases), slices.Clone(e.told.Corrected)
	e.balances, e.books, e.items = maps.Clone(e.balances), slices.Clone(e.books), slices.Clone(e.items)
	e.articles, e.texts, e.received = slices.Clone(e.articles), slices.Clone(e.texts), slices.Clone(e.received)
	e.stored = maps.Clone(e.stored)
	for subject, facts := range e.stored {
		e.stored[subject] = slices.Clone(facts)
	}
	return e
}
