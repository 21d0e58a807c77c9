package crawler

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

// startInSimulatedTime starts workers that do not sit out a short wait for a turn, which the clock would not notice.
func (w *world) startInSimulatedTime() {
	w.pacer.sleep = func(context.Context, time.Duration) bool { return true }
	w.start()
}

// live runs the world for a while as a server would, moving the clock from each thing that is due to the next.
func (w *world) live(duration time.Duration) {
	w.t.Helper()
	for end := w.clock.Now().Add(duration); w.clock.Now().Before(end); {
		w.settle()
		next, err := db.Value[time.Time](w.t.Context(), w.db, "SELECT MIN(due_at) FROM bus_deliveries WHERE subscription = ?", WorkerSubscription)
		require.NoError(w.t, err)
		if next.IsZero() || next.After(end) {
			next = end
		}
		w.clock.Advance(max(next.Sub(w.clock.Now()), 0))
	}
	w.settle()
}

func TestTheLineOfListsGoesFirstAndNoTurnIsGivenTwice(t *testing.T) {
	var p pace
	start := time.Date(2026, 1, 10, 0, 0, 0, 0, time.UTC)
	take := func(a applicant, second int) (place int, isTurn bool) {
		turn, err := p.take(a, start.Add(time.Duration(second)*time.Second), time.Second, time.Minute)
		if held, isHeld := errors.AsType[waitError](err); isHeld {
			turn = held.until
		}
		return int(turn.Sub(start).Seconds()), err == nil
	}
	expect := func(place int, isTurn bool, a applicant, second int) {
		t.Helper()
		gotPlace, gotTurn := take(a, second)
		assert.Equal(t, []any{place, isTurn}, []any{gotPlace, gotTurn})
	}
	expect(0, true, applicant{}, 0)
	for place := 1; place <= 50; place++ {
		expect(place, false, applicant{}, 0)
	}
	expect(1, false, applicant{readsList: true}, 0)
	expect(2, false, applicant{readsList: true}, 0)
	expect(51, false, applicant{booked: true}, 1)
	expect(1, true, applicant{readsList: true, booked: true}, 1)
	expect(2, true, applicant{readsList: true, booked: true}, 2)
	expect(52, false, applicant{}, 3)
	expect(3, true, applicant{booked: true}, 3)
}

func TestChangedAndWatchedItemsAreFetchedBeforeTheOldest(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 5)
		w.site.OnRequest(func(mustitbox.Request) { w.clock.Advance(time.Second) })
		s.crawl()
		oldestFirst := w.detailsAsked()
		w.watch(object{"itemNo": oldestFirst[3]})
		w.site.Update(oldestFirst[4], cutPrice)
		w.clock.Advance(7 * time.Hour)
		s.crawl()
		assert.Equal(t, []int64{oldestFirst[4], oldestFirst[3], oldestFirst[0], oldestFirst[1], oldestFirst[2]}, w.detailsAsked()[5:])
	}, oneWorker)
}

func (w *world) detailsAsked() []int64 {
	return mapped(w.asked(mustitbox.Detail), func(r mustitbox.Request) int64 { return r.ItemNo })
}

func TestARunWithOnlyStockLeftGivesWayToTheSchedule(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		w.startInSimulatedTime()
		s := w.openShop("shop", 40)
		s.editSchedule(object{"cronExpression": "* * * * *"})
		first := s.trigger().RunID
		w.live(10 * time.Second)
		assert.Positive(t, w.run(first).FetchesLeft)
		s.tryTrigger(false).duplicate()

		s.update(0, cutPrice)
		w.clock.Advance(50 * time.Second)
		w.fireJobs()
		ended := w.run(first)
		assert.Equal(t, RunSuccess, ended.Status)
		assert.Contains(t, *ended.Message, "left to the next run")
		assert.Nil(t, s.seller().StockReadAt)

		w.live(2 * time.Minute)
		assert.Equal(t, won(s.items[0].Price-1000), s.product(0).Price)
		assert.Zero(t, w.count("crawl_products WHERE detail_checked_at IS NULL OR options_checked_at IS NULL"))
		assert.NotNil(t, s.seller().StockReadAt)
	}, rate(1))
}

func TestAHostThatNeverAnswersDelaysNoOther(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		slow := w.openShop("slow", 6)
		w.site.Inject(mustitbox.Fault{Kind: mustitbox.Detail, Reply: mustitbox.Hang()})
		slow.trigger()
		dbtest.Until(t, "every worker hangs", func() bool { return len(w.asked(mustitbox.Detail)) >= 2 })

		quick := w.openWebShop(shopbox.Shopify, 3).trigger()
		dbtest.Until(t, "the other shop is crawled", func() bool {
			w.clock.Advance(time.Second)
			return w.run(quick.RunID).Status == RunSuccess
		})
		assert.Len(t, w.asked(mustitbox.Detail), 2)
	}, func(o *Options) { o.Concurrency, o.SlowAfter = 2, 50*time.Millisecond })
}

func TestSchedulesThatAskTooMuchAreReported(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 100)
		s.storeAsCrawled()
		s.editSchedule(object{"cronExpression": "0 * * * *", "refreshAfter": "2h"})
		over, err := w.Overloads(t.Context())
		require.NoError(t, err)
		assert.Equal(t, []Load{{Host: sellers.MustItHost, Prices: 2, Stock: 100, Allowed: 72}}, over)

		s.editSchedule(object{"refreshAfter": "6h"})
		over, err = w.Overloads(t.Context())
		require.NoError(t, err)
		assert.Empty(t, over)
	}, rate(0.02))
}
