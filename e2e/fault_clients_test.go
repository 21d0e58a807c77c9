package e2e

import (
	"fmt"
	"net/http"
	"time"

	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

// fate is what the buyer was last told of an order.
type fate string

// The fates of an order of one unit without an address.
const (
	fateDeclined fate = "declined"
	fateRefunded fate = "refunded"
	fatePaid     fate = "paid"
)

type purchase struct {
	OrderID, StoreID, ProductID string
	Fate                        fate
	// Refunds are the sums that the seller was told go back in part.
	Refunds []int64
}

func (l *load) buyOne(nth int) error {
	var told promises
	if err := l.buy(l.api.as(l.customer), l.stall, nth, &told); err != nil {
		return fmt.Errorf("order %v: %w", told.placed, err)
	}
	p := purchase{
		OrderID: told.placed[0], StoreID: l.stall.id, ProductID: l.stall.products[nth%loadProducts],
		Fate: []fate{fateDeclined, fateRefunded, fatePaid, fatePaid}[nth%4],
	}
	l.note(func(r *record) { r.Purchases = append(r.Purchases, p) })
	return nil
}

const correction = " (정정)"

// publishArticles adds two, and corrects one that the last round stored.
func (l *load) publishArticles(since time.Time, round int) error {
	l.news.Publish(time.Now())
	if latest := l.news.Publish(time.Now()); round > 0 {
		l.news.Edit(latest.Number-2, func(a *newsbox.Article) { a.Content += correction })
		l.note(func(r *record) { r.Corrected = append(r.Corrected, latest.Number-2) })
	}
	return l.sweep("ARTICLES", since)
}

// watchedWord is in no text that the sandbox invents.
const watchedWord = "그늘막"

// publishTexts adds an invented emergency text, which may be a notice of a missing person, and a warning that a watch
// looks for. It corrects the last round's warning, which must not be told again.
func (l *load) publishTexts(since time.Time, round int) error {
	number := l.news.PublishText(time.Now()).Number + 1
	l.news.Texts.Add(newsbox.Text{
		Number: number, Sent: time.Now().Truncate(time.Second), Level: "안전안내", Kind: "폭염", Recipients: "경기도 양주시 ",
		Content: fmt.Sprintf("폭염주의보 발효 중. 한낮에는 %d번 %s에서 쉬시기 바랍니다.", number, watchedWord),
	})
	if round > 0 {
		l.news.Texts.Edit(number-2, func(t *newsbox.Text) { t.Content += correction })
	}
	return l.sweep("TEXTS", since)
}

func (l *load) sweep(dataSet string, since time.Time) error {
	run, err := answered[struct{ RunID string }](l.api.send(http.MethodPost, newsAPI+"/backfill",
		fmt.Sprintf(`{"dataSet": %q, "startDate": %q}`, dataSet, since.Format(time.DateOnly))), http.StatusAccepted)
	if err != nil {
		return fmt.Errorf("backfill of %s: %w", dataSet, err)
	}
	l.note(func(r *record) { r.Sweeps = append(r.Sweeps, run.RunID) })
	return l.awaitSuccess(newsAPI + "/runs/" + run.RunID)
}

// clientPatience only keeps a broken run from hanging.
const clientPatience = 3 * time.Minute

// awaitSuccess follows a crawl or a sweep to its end.
func (l *load) awaitSuccess(path string) error {
	for limit := time.Now().Add(clientPatience); ; time.Sleep(200 * time.Millisecond) {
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
