package crawler

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

func TestTheSameDataInAnotherFormIsNoChange(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 4)
		s.update(0, func(it *mustitbox.Item) { it.Brand, it.Description, it.Options[0].Color = "", "", "" })
		s.crawl()
		before := s.products()

		w.site.SetShuffled(true)
		for range 2 {
			w.clock.Advance(time.Minute)
			run := s.crawlFully()
			assert.Equal(t, RunSuccess, run.Status)
			assert.Len(t, w.fetched(run, DetailTask), 4)
			assert.Empty(t, w.changesOf(run))
		}
		for i, p := range s.products() {
			p.DetailCheckedAt, p.OptionsCheckedAt, p.ReadAt = before[i].DetailCheckedAt, before[i].OptionsCheckedAt, before[i].ReadAt
			assert.Equal(t, before[i], p)
		}
	})
}

func TestA200ThatHoldsNoDataFailsTheTaskAndStoresNothing(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 1)
		values := func() catalog.Product {
			p := s.product(0)
			p.DetailCheckedAt, p.OptionsCheckedAt = nil, nil
			return p
		}
		before := values()
		for _, bad := range []struct {
			start string
			reply http.HandlerFunc
		}{{"", mustitbox.Body("")}, {"<!doctype html>", mustitbox.HTML()}, {"{}", mustitbox.Body("{}")}, {`{"count":2`, mustitbox.CutOff()}} {
			for _, at := range []struct {
				task   TaskType
				fault  mustitbox.Fault
				status RunStatus
			}{
				{MetaTask, mustitbox.Fault{Kind: mustitbox.List}, RunFailed},
				{MiniShopTask, mustitbox.Fault{When: isPage(0)}, RunFailed},
				{DetailTask, mustitbox.Fault{Kind: mustitbox.Detail}, RunPartial},
				{OptionTask, mustitbox.Fault{Kind: mustitbox.Options}, RunPartial},
			} {
				name := fmt.Sprintf("%q for %s", bad.start, at.task)
				w.site.ClearFaults()
				at.fault.Reply = bad.reply
				w.site.Inject(at.fault)

				run := s.crawlFully()
				assert.Equal(t, at.status, run.Status, name)
				assert.Equal(t, before, values(), name)
				assert.Zero(t, run.Changes, name)
				task := w.onlyTask(TaskFilter{RunID: run.ID, Status: TaskFailed})
				assert.Equal(t, at.task, task.Type, name)
				attempt := task.Attempts[0]
				assert.Equal(t, new(http.StatusOK), attempt.HTTPStatus, name)
				assert.NotNil(t, attempt.Error, name)
				assert.Equal(t, attempt.Error, run.LastError, name)
				if bad.start != "" && assert.NotNil(t, attempt.Reply, name) {
					assert.Contains(t, *attempt.Reply, bad.start, name)
				}
			}
		}
	}, noRetries)
}

func TestADetailThatAnswers404IsNotRetriedAndFailsNothing(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 2)
		s.update(0, func(it *mustitbox.Item) { it.DetailGone = true })

		run := s.crawl()
		assert.Equal(t, RunSuccess, run.Status)
		assert.Equal(t, Progress{Total: 6, Succeeded: 6}, run.Progress)
		assert.Equal(t, 2, run.NotFound)
		assert.Len(t, w.asked(mustitbox.Detail), 2)
		assert.Equal(t, catalog.Listed, s.product(0).Status, "only the list delists")
		assert.Empty(t, w.alerts())
		w.assertFetched(s.crawl(), s.itemNo(0))
	})
}

func TestDetailsThatAllAnswer404WarnOfAMovedPath(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 10)
		w.fail(mustitbox.Detail, http.StatusNotFound)
		assert.Equal(t, RunSuccess, s.crawl().Status)
		assert.Contains(t, w.alerts()[s.cause(causeNotFound)].Summary, "crawl.detail_path")

		w.site.ClearFaults()
		s.update(0, func(it *mustitbox.Item) { it.DetailGone = true })
		run := s.crawl()
		assert.Len(t, w.fetched(run, DetailTask), 10)
		assert.Zero(t, run.Changes)
		assert.Empty(t, w.alerts())
	})
}

func TestAFewItemsThatAnswer404RunAfterRunWarnOfNothing(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 20)
		for i := range 5 {
			s.update(i, func(it *mustitbox.Item) { it.DetailGone = true })
		}
		s.crawl()
		assert.Equal(t, 10, s.crawl().NotFound)
		assert.Empty(t, w.alerts())
	})
}

func TestA403StopsTheRunAlertsAndRemovesNothing(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 3)
		for _, kind := range []mustitbox.Kind{mustitbox.List, mustitbox.Detail} {
			before := len(w.asked(kind))
			w.fail(kind, http.StatusForbidden)

			run := s.crawlFully()
			assert.Equal(t, RunFailed, run.Status)
			assert.Len(t, w.asked(kind), before+1, "it neither retried nor went on")
			assert.Equal(t, 1, run.Progress.Failed)
			assert.Equal(t, run.Progress.Total, run.Progress.Finished())
			assert.Empty(t, w.changesOf(run))
			assert.Equal(t, 3, s.listed())
			assert.Contains(t, w.alerts()[causeBlocked].Summary, "403")

			w.site.ClearFaults()
			assert.Equal(t, RunSuccess, s.crawl().Status)
			assert.Empty(t, w.alerts())
		}
	}, oneWorker)
}

func TestAReplyThatNeverEndsTimesOutAndIsRetried(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		w.site.Inject(mustitbox.Fault{Reply: mustitbox.Hang()})

		meta := s.trigger()
		assert.Equal(t, RunFailed, w.finish(meta.RunID).Status)
		task := w.task(meta.ID)
		assert.Equal(t, TaskTimeout, task.Status)
		assert.Equal(t, []AttemptStatus{"TIMEOUT", "TIMEOUT", "TIMEOUT", "TIMEOUT"}, attemptStatuses(task))

		meta = s.trigger()
		w.settle()
		assert.Equal(t, TaskRetry, w.task(meta.ID).Status)
		// On a busy machine, a sound reply needs a worker with more patience.
		w.stop()
		w.site.ClearFaults()
		w.newInstance().start()
		assert.Equal(t, RunSuccess, w.finish(meta.RunID).Status)
		assert.Equal(t, []AttemptStatus{"TIMEOUT", "SUCCESS"}, attemptStatuses(w.task(meta.ID)))
	}, func(o *Options) { o.Timeout = 100 * time.Millisecond })
}

func TestAMalformedItemIsCountedAndShownAndTheOthersAreStored(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 3)
		spoil := func(it *mustitbox.Item) {
			it.ListJSON = fmt.Sprintf(`{"itemNo":%d,"name":"Bag","price":"ask us"}`, it.ItemNo)
		}
		s.update(1, spoil)

		run := s.crawl()
		assert.Equal(t, RunSuccess, run.Status)
		assert.Equal(t, []int64{s.itemNo(0), s.itemNo(2)}, mapped(s.products(), itemNo))
		assert.Equal(t, 1, run.Rejected)
		require.Len(t, run.RejectedItems, 1)
		assert.Equal(t, new(s.itemNo(1)), run.RejectedItems[0].ItemNo)
		assert.Contains(t, run.RejectedItems[0].Reason, "price")
		assert.Contains(t, run.RejectedItems[0].Excerpt, "ask us")

		s.update(0, spoil)
		s.update(2, hide)
		assert.Equal(t, []string{delisted(s.itemNo(2))}, w.changesOf(s.crawl()), "a malformed item is still a listed one")
	})
}

func TestAnItemListedTwiceIsStoredOnceAndShown(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		// With three rows to a page, the first item repeats within a page and the third across two.
		for _, twice := range []int{0, 2} {
			s := w.openShop(fmt.Sprint("shop", twice), 4)
			s.update(twice, func(it *mustitbox.Item) { it.ListedTwice = true })

			run := s.crawl()
			assert.Equal(t, RunSuccess, run.Status)
			assert.Equal(t, 4, s.listed())
			assert.Len(t, w.changesOf(run), 4)
			assert.Len(t, w.fetched(run, DetailTask), 4)
			assert.Equal(t, 1, run.Rejected)
			require.Len(t, run.RejectedItems, 1)
			assert.Equal(t, new(s.itemNo(twice)), run.RejectedItems[0].ItemNo)
		}
	}, pageSize(3))
}

func TestADetailThatNamesAnotherSellerIsNotStored(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 2)
		s.update(0, func(it *mustitbox.Item) { it.DetailSeller = "rival" })
		s.update(1, func(it *mustitbox.Item) { it.DetailSeller = "SHOP" })

		run := s.crawl()
		assert.Equal(t, RunSuccess, run.Status)
		assert.Nil(t, s.product(0).SellingPrice)
		assert.Nil(t, s.product(0).Stock)
		assert.NotNil(t, s.product(1).SellingPrice, "a login's case does not matter")
		require.Len(t, run.RejectedItems, 1)
		assert.Contains(t, run.RejectedItems[0].Reason, "rival")
	})
}

func TestAnItemMovesToAnotherSellerOnlyOnceTheFirstHasDelistedIt(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		first, second := w.knownShop("first", 2), w.openShop("second", 1)
		second.update(0, func(it *mustitbox.Item) { it.ListJSON = jsonOf(object{"itemNo": first.itemNo(0), "name": "Bag"}) })

		assert.Equal(t, 1, second.crawl().Rejected)
		assert.Equal(t, first.sellerID, first.product(0).SellerID)

		first.update(0, func(it *mustitbox.Item) { it.Hidden, it.DetailSeller = true, "second" })
		first.crawl()
		assert.Zero(t, second.crawl().Rejected)
		assert.Equal(t, []int{1, 1}, []int{first.listed(), second.listed()})
	})
}

func TestASellerThatFailsRunAfterRunAlertsWithTheAgeOfItsLastSuccess(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s, unlucky := w.knownShop("shop", 1), w.openShop("unlucky", 1)
		succeededAt := w.clock.Now()
		w.fail(mustitbox.List, http.StatusInternalServerError)
		for range 3 {
			assert.Empty(t, w.alerts())
			w.clock.Advance(time.Hour)
			assert.Equal(t, RunFailed, s.crawl().Status)
			assert.Equal(t, RunFailed, unlucky.crawl().Status)
		}
		assert.Contains(t, w.alerts()[s.cause(causeFailing)].Summary, "3 crawls of shop in a row fell short, and its last success was 3h ago")
		assert.Contains(t, w.alerts()[unlucky.cause(causeFailing)].Summary, "never succeeded")
		assert.Equal(t, 3, s.seller().ConsecutiveFailures)
		assert.Equal(t, &succeededAt, s.seller().LastSuccessAt)

		w.site.ClearFaults()
		s.crawl()
		assert.NotContains(t, w.alerts(), s.cause(causeFailing))
		assert.Contains(t, w.alerts(), unlucky.cause(causeFailing))
		assert.Zero(t, s.seller().ConsecutiveFailures)
	}, noRetries)
}
