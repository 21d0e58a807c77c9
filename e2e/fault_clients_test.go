package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

// fate is what the buyer was last told of an order.
type fate string

const (
	fateDeclined fate = "declined"
	fateRefunded fate = "refunded"
	fatePaid     fate = "paid"
)

// purchase is an order of one unit.
type purchase struct {
	OrderID, ProductID string
	Fate               fate
}

func (l *load) purchase(nth int) error {
	var told promises
	if err := l.buy(l.api.as(l.customer), l.stall, nth, &told); err != nil {
		return fmt.Errorf("order %v: %w", told.placed, err)
	}
	p := purchase{told.placed[0], l.stall.products[nth%loadProducts], []fate{fateDeclined, fateRefunded, fatePaid, fatePaid}[nth%4]}
	l.note(func(r *record) { r.Purchases = append(r.Purchases, p) })
	return nil
}

// change is a change of a product, as exports and events have it.
type change struct {
	RunID    string
	ItemNo   int64
	Field    string
	Old, New jsonText
}

// moveAndCrawl moves a shop only between its runs, so that what each must report is known exactly.
func (l *load) moveAndCrawl(login string, schedule int64, known []mustitbox.Item, random *rand.Rand) ([]mustitbox.Item, error) {
	if known != nil {
		l.move(login, known, random)
	}
	items := l.site.Items(login)
	first, err := answered[struct{ Data crawler.Task }](
		l.api.send(http.MethodPost, triggerPath, fmt.Sprintf(`{"crawlScheduleId": %d, "full": true}`, schedule)), http.StatusCreated)
	if err != nil {
		return nil, fmt.Errorf("trigger of %s: %w", login, err)
	}
	runID := first.Data.RunID
	l.note(func(r *record) {
		r.Crawls, r.Changes = append(r.Crawls, runID), append(r.Changes, changesBetween(runID, known, items)...)
	})
	return items, l.awaitSuccess(crawlAPI + "/runs/" + runID)
}

// move changes a price and a stock, and now and then hides, returns or adds an item.
func (l *load) move(login string, items []mustitbox.Item, random *rand.Rand) {
	shy, steady := items[len(items)-1], items[:len(items)-1]
	l.site.Update(steady[random.IntN(len(steady))].ItemNo, func(item *mustitbox.Item) { item.Price-- })
	l.site.Update(steady[random.IntN(len(steady))].ItemNo, func(item *mustitbox.Item) { item.Stock++ })
	switch roll := random.IntN(4); {
	case roll == 0:
		l.site.Update(shy.ItemNo, func(item *mustitbox.Item) { item.Hidden = !item.Hidden })
	case roll == 1 && len(items) < 2*loadItems:
		l.site.AddItem(login)
	}
}

func changesBetween(runID string, before, after []mustitbox.Item) (changes []change) {
	for _, item := range after {
		differs := func(field, old, current string) {
			if old != current {
				changes = append(changes, change{runID, item.ItemNo, field, jsonText(old), jsonText(current)})
			}
		}
		i := slices.IndexFunc(before, func(old mustitbox.Item) bool { return old.ItemNo == item.ItemNo })
		if i < 0 {
			differs("status", "null", `"LISTED"`)
			continue
		}
		differs("status", `"`+statusOf(before[i])+`"`, `"`+statusOf(item)+`"`)
		differs("price", fmt.Sprint(before[i].Price), fmt.Sprint(item.Price))
		differs("stock", fmt.Sprint(before[i].Stock), fmt.Sprint(item.Stock))
	}
	return changes
}

func statusOf(item mustitbox.Item) string {
	if item.Hidden {
		return "DELISTED"
	}
	return "LISTED"
}

// publishAndCollect adds two articles, and corrects one that the last round stored.
func (l *load) publishAndCollect(since time.Time, round int) error {
	l.news.Publish(time.Now())
	if latest := l.news.Publish(time.Now()); round > 0 {
		l.news.Edit(latest.Number-2, func(a *newsbox.Article) { a.Content += " (정정)" })
		l.note(func(r *record) { r.Corrected = append(r.Corrected, latest.Number-2) })
	}
	run, err := answered[struct{ RunID string }](
		l.api.send(http.MethodPost, newsAPI+"/backfill", `{"startDate": "`+since.Format(time.DateOnly)+`"}`), http.StatusAccepted)
	if err != nil {
		return fmt.Errorf("backfill: %w", err)
	}
	l.note(func(r *record) { r.Sweeps = append(r.Sweeps, run.RunID) })
	return l.awaitSuccess(newsAPI + "/runs/" + run.RunID)
}

// awaitSuccess follows a crawl or a sweep to its end. The limit only keeps a broken run from hanging.
func (l *load) awaitSuccess(path string) error {
	for limit := time.Now().Add(3 * time.Minute); ; time.Sleep(200 * time.Millisecond) {
		r := l.api.get(path)
		run, err := answered[struct {
			Status string
			Data   struct{ Status string }
		}](r, http.StatusOK)
		switch status := run.Status + run.Data.Status; {
		case err != nil:
			return fmt.Errorf("%s: %w", path, err)
		case status == "SUCCESS":
			return nil
		case status != "RUNNING" || time.Now().After(limit):
			return fmt.Errorf("%s did not succeed: %s", path, r.body)
		}
	}
}
