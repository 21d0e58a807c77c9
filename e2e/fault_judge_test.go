//go:build unix

package e2e

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	missing, surplus = "missing", "surplus"
	textEvents       = "emergency-text-events"
)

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
	e.expectWatches(must)
	e.observeShop(did)
	e.observeWatches(must, may, did)
	findings = e.observeEvents(did)
	for kind, count := range e.work() {
		if count == 0 {
			findings = append(findings, fmt.Sprint("work: ", missing, " ", kind))
		}
	}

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

// work counts each kind of work that the run is there to judge.
func (e evidence) work() map[string]int {
	work := map[string]int{
		"crawls of MUSTIT": 0, "payouts": 0, "repayments": 0, "partial refunds": 0, "changes": 0,
		"articles": len(e.articles), "articles corrected": len(e.told.Corrected), "texts": 0, "texts corrected": 0, "texts withheld": 0,
	}
	for fate := range outcomes {
		work["orders "+string(fate)] = 0
	}
	for _, source := range rivalSources {
		work["crawls of "+source] = 0
	}
	for _, w := range loadWatches {
		work["matches told of "+w.name] = 0
	}
	count := func(kind string, happened bool) {
		if happened {
			work[kind]++
		}
	}
	for _, p := range e.told.Purchases {
		work["orders "+string(p.Fate)]++
		work["partial refunds"] += len(p.Refunds)
	}
	for _, p := range e.told.Payouts {
		count("payouts", p.Amount > 0)
		count("repayments", p.Amount < 0)
	}
	for _, run := range e.told.Crawls {
		work["crawls of "+run.Source]++
		work["changes"] += len(run.Changes)
	}
	for _, t := range e.texts {
		count("texts", t.Person == "")
		count("texts withheld", t.Person != "")
		count("texts corrected", strings.HasSuffix(t.Content, correction))
	}
	for _, event := range e.received {
		if strings.HasPrefix(event.Type, "watch.") {
			work["matches told of "+event.Data.Name] += event.Data.Count
		}
	}
	return work
}

func (e evidence) expectCrawl(must ledger) {
	for _, run := range e.told.Crawls {
		must.add("crawls", run.RunID, "SUCCESS", run.Source)
		must.add("events", run.RunID, "crawl.run.finished")
		for _, c := range run.Changes {
			must.add("changes", c)
			must.add("events", c, "crawl.product.changed")
		}
	}
	for sellerID, products := range e.rivals {
		for _, p := range products {
			must.add("listings", sellerID, p.Name, listingStatus(p.Hidden), p.Price.Decimal().Shift(6), p.SoldOut)
			for _, v := range p.Variants {
				must.add("variants", sellerID, p.Name, v.Price.Decimal())
			}
		}
	}
	for _, item := range e.items {
		must.add("catalogue", item.ItemNo, listingStatus(item.Hidden), item.Name, item.Price*millionths, item.SellingPrice*millionths, item.Stock)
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
	for _, t := range e.texts {
		if t.Person != "" { // the notice of a missing person is kept nowhere
			continue
		}
		must.add("texts", t.Number, t.Content)
		must.add("events", t.Number, t.Content, textEvents)
		if former, corrected := strings.CutSuffix(t.Content, correction); corrected {
			must.add("events", t.Number, former, textEvents)
		}
	}
}

// observeEvents notes the events that the load caused, and returns those that overtook another of their key.
func (e evidence) observeEvents(did ledger) (findings []string) {
	latestRun := map[int64]int{}
	for _, event := range e.received {
		switch data := event.Data; {
		case data.OrderID != "":
			did.add("events", data.OrderID, event.Type, map[bool]string{true: data.Status, false: data.Fulfilment}[data.ReturnID != ""])
		case data.PayoutID != "":
			did.add("events", data.PayoutID, data.Amount, event.Type)
		case event.Type == textEvents:
			did.add("events", data.TextID, data.Content, event.Type)
		case event.Type == "article-events":
			did.add("events", data.After.ID, data.Op, event.Type)
		case event.Type == "crawl.run.finished":
			did.add("events", data.RunID, event.Type)
		case event.Type == "crawl.product.changed":
			did.add("events", data.change, event.Type)
			run := slices.IndexFunc(e.told.Crawls, func(c crawl) bool { return c.RunID == data.RunID })
			if run < latestRun[data.ItemNo] {
				findings = append(findings, fmt.Sprint("sequence: overtaken ", data.change))
			}
			latestRun[data.ItemNo] = run
		}
	}
	return findings
}
