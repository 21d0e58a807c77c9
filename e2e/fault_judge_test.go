//go:build unix

package e2e

import (
	"fmt"
	"maps"
	"slices"
)

const missing, surplus = "missing", "surplus"

// outcomes say what each fate must leave behind, once. What is in "may" comes once or not at
// all, by the order in which events arrive.
var outcomes = map[fate]struct {
	order, payment        string
	charges, refunds      int
	notices, events       []string
	mayNotices, mayEvents []string
}{
	fatePaid: {
		order: "PAYMENT_COMPLETED", payment: "PAYMENT_COMPLETED", charges: 1,
		notices: []string{"ORDER_CONFIRMED", "PAYMENT_COMPLETED"}, mayNotices: []string{"PAYMENT_REQUESTED"},
		events: []string{"payment.completed", "order.stock.confirmed"},
	},
	fateDeclined: {
		order: "ORDER_CANCELLED", payment: "PAYMENT_FAILED",
		notices: []string{"PAYMENT_FAILED", "ORDER_CANCELLED"}, mayNotices: []string{"ORDER_CONFIRMED", "PAYMENT_REQUESTED"},
		events: []string{"payment.failed", "order.cancelled"},
	},
	fateRefunded: {
		order: "ORDER_CANCELLED", payment: "PAYMENT_CANCELLED", charges: 1, refunds: 1,
		notices: []string{"PAYMENT_COMPLETED", "ORDER_CANCELLED", "REFUNDED"}, mayNotices: []string{"ORDER_CONFIRMED", "PAYMENT_REQUESTED"},
		events: []string{"payment.completed", "order.cancelled", "payment.cancelled", "payment.balance.changed"},
		// The balance changes once more if the refund is announced as owed before it is made.
		mayEvents: []string{"order.stock.confirmed", "order.stock.confirm.failed", "payment.balance.changed"},
	},
}

// ledger is facts by subject.
type ledger map[string][]string

func (l ledger) add(subject string, values ...any) { l[subject] = append(l[subject], fact(values...)) }

func (l ledger) addEach(subject, orderID string, kinds ...string) {
	for _, kind := range kinds {
		l.add(subject, orderID, kind)
	}
}

// findings compares, fact by fact, what must have happened with what did.
func (e evidence) findings() (findings []string) {
	must, may, did := ledger{}, ledger{}, ledger(maps.Clone(e.stored))
	e.expectShop(must, may)
	e.expectCrawl(must)
	e.expectNews(must)
	for _, entry := range e.books {
		did.add("money", entry.OrderID, entry.Charges, entry.Charged, entry.Refunds, entry.Refunded)
	}
	findings = e.observeEvents(did)

	for subject := range maps.Keys(did) {
		must[subject] = slices.Clip(must[subject]) // a subject of which nothing is expected is judged too
	}
	for subject, expected := range must {
		count := map[string]int{}
		for _, f := range did[subject] {
			count[f]++
		}
		for _, f := range expected {
			count[f]--
		}
		for _, f := range may[subject] {
			count[f] -= min(1, max(0, count[f]))
		}
		for f, difference := range count {
			if difference != 0 {
				findings = append(findings, fmt.Sprintf("%s: %s %.200s", subject, map[bool]string{true: missing, false: surplus}[difference < 0], f))
			}
		}
	}
	slices.Sort(findings)
	return findings
}

func (e evidence) expectShop(must, may ledger) {
	sold := map[string]int{}
	for _, p := range e.told.Purchases {
		o := outcomes[p.Fate]
		must.add("orders", p.OrderID, o.order)
		must.add("payments", p.OrderID, o.payment)
		must.add("money", p.OrderID, o.charges, o.charges*unitPrice, o.refunds, o.refunds*unitPrice)
		must.addEach("notices", p.OrderID, o.notices...)
		may.addEach("notices", p.OrderID, o.mayNotices...)
		must.addEach("events", p.OrderID, "order.created", "stock.reserved", "order.confirmed", "payment.created")
		must.addEach("events", p.OrderID, o.events...)
		may.addEach("events", p.OrderID, o.mayEvents...)
		sold[p.ProductID] += o.charges - o.refunds
	}
	for _, id := range e.products {
		must.add("stock", id, openingStock-sold[id])
	}
}

func (e evidence) expectCrawl(must ledger) {
	for _, id := range e.told.Crawls {
		must.add("crawls", id, "SUCCESS")
		must.add("events", id, "crawl.run.finished")
	}
	for _, c := range e.told.Changes {
		must.add("changes", c.RunID, c.ItemNo, c.Field, c.Old, c.New)
		must.add("events", c, "crawl.product.changed")
	}
	for _, item := range e.items {
		must.add("catalogue", item.ItemNo, statusOf(item), item.Name, item.Price*millionths, item.SellingPrice*millionths, item.Stock)
		for _, option := range item.Options {
			must.add("options", item.ItemNo, option)
		}
	}
}

func (e evidence) expectNews(must ledger) {
	for _, id := range e.told.Sweeps {
		must.add("sweeps", id, "SUCCESS")
	}
	for _, a := range e.articles {
		must.add("articles", a.Number, a.Title, a.Content)
		must.add("events", a.Number, "c", "article-events")
	}
	for _, number := range e.told.Corrected {
		must.add("revisions", number)
		must.add("events", number, "u", "article-events")
	}
}

// observeEvents notes the events that the load caused, and returns those that overtook another of their key.
func (e evidence) observeEvents(did ledger) (findings []string) {
	latestRun := map[int64]int{}
	for _, event := range e.received {
		switch data := event.Data; {
		case data.OrderID != "":
			did.add("events", data.OrderID, event.Type)
		case event.Type == "article-events":
			did.add("events", data.After.ID, data.Op, event.Type)
		case event.Type == "crawl.run.finished":
			did.add("events", data.RunID, event.Type)
		case event.Type == "crawl.product.changed":
			did.add("events", data.change, event.Type)
			run := slices.Index(e.told.Crawls, data.RunID)
			if run < latestRun[data.ItemNo] {
				findings = append(findings, fmt.Sprint("sequence: overtaken ", data.change))
			}
			latestRun[data.ItemNo] = run
		}
	}
	return findings
}
