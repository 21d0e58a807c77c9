package crawler

import (
	"fmt"
	"net/http"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

// These rules hold for every source.

func TestEverySourceReportsAMoveOnceAndNothingElse(t *testing.T) {
	eachSource(t, each, 6, func(t *testing.T, _ *world, s anyShop) {
		s.respell()
		assert.Empty(t, s.succeeds())
		assert.Empty(t, s.succeeds())
		s.cutPrice()
		assert.Contains(t, [][]string{{"PRICE price"}}, s.succeeds())
		assert.Empty(t, s.succeeds())
		assert.NotNil(t, s.seller().PricesReadAt)
		assert.NotNil(t, s.seller().StockReadAt)
	})
}

func TestEverySourceDelistsAndRelistsUnderOneNumber(t *testing.T) {
	eachSource(t, each, 3, func(t *testing.T, _ *world, s anyShop) {
		numbers := mapped(s.products(), itemNo)
		s.hide(1, true)
		assert.Equal(t, []string{"DELISTED status"}, s.succeeds())
		assert.Empty(t, s.succeeds())
		s.hide(1, false)
		assert.Equal(t, []string{"RELISTED status"}, s.succeeds())
		assert.Equal(t, numbers, mapped(s.products(), itemNo))
	})
}

func TestEverySourceNeedsTwoRunsToBelieveAMassLoss(t *testing.T) {
	eachSource(t, each, 12, func(t *testing.T, w *world, s anyShop) {
		hideTen := func(hidden bool) {
			for i := range 10 {
				s.hide(i, hidden)
			}
		}
		doubts := func() {
			t.Helper()
			w.clock.Advance(time.Second)
			run := s.crawl()
			assert.Equal(t, RunPartial, run.Status)
			assert.Empty(t, w.kindsOf(run))
			assert.Contains(t, w.alerts(), s.cause(causeEmpty))
		}
		hideTen(true)
		doubts()
		hideTen(false)
		assert.Empty(t, s.succeeds())
		assert.Empty(t, w.alerts())

		hideTen(true)
		doubts()
		assert.Equal(t, slices.Repeat([]string{"DELISTED status"}, 10), s.succeeds())
	})
}

func TestEverySourceLearnsNothingFromABadReply(t *testing.T) {
	eachSource(t, onSQLite, 4, func(t *testing.T, w *world, s anyShop) {
		before := s.products()
		for name, reply := range map[string]http.HandlerFunc{
			"an error": mustitbox.Status(http.StatusInternalServerError), "not found": mustitbox.Status(http.StatusNotFound),
			"a notice": mustitbox.HTML(), "an object": mustitbox.Body("{}"), "nothing": mustitbox.Body(""), "half": mustitbox.CutOff(),
		} {
			s.answer(reply, 0)
			run := s.crawl()
			assert.NotEqual(t, RunSuccess, run.Status, name)
			assert.Empty(t, w.kindsOf(run), name)
			s.answer(nil, 0)
			assert.Empty(t, s.succeeds(), name)
		}
		price := func(p catalog.Product) *money.Amount { return p.Price }
		assert.Equal(t, mapped(before, price), mapped(s.products(), price))
	}, noRetries)
}

func TestEverySourceStopsAtABlock(t *testing.T) {
	eachSource(t, onSQLite, 8, func(t *testing.T, w *world, s anyShop) {
		var refused atomic.Int64
		s.answer(func(out http.ResponseWriter, _ *http.Request) {
			refused.Add(1)
			out.WriteHeader(http.StatusForbidden)
		}, 0)
		run := s.crawl()
		assert.Equal(t, RunFailed, run.Status)
		assert.EqualValues(t, 1, refused.Load())
		assert.Empty(t, w.kindsOf(run))
		assert.Len(t, w.alerts(), 1)

		s.answer(nil, 0)
		assert.Empty(t, s.succeeds())
		assert.Empty(t, w.alerts())
	}, oneWorker)
}

func TestEverySourcePausesAtA429WhileOtherHostsGoOn(t *testing.T) {
	eachSource(t, onSQLite, 4, func(t *testing.T, w *world, s anyShop) {
		s.cutPrice()
		s.answer(mustitbox.Throttle(http.StatusTooManyRequests, "600"), 1)
		meta := s.trigger()
		w.settle()
		asked := s.requests()

		other := w.openWebShop(shopbox.Shopify, 2).trigger()
		w.pass(599 * time.Second)
		assert.Equal(t, RunSuccess, w.run(other.RunID).Status)
		assert.Equal(t, asked, s.requests())

		w.pass(time.Second)
		assert.Equal(t, []string{"PRICE price"}, w.kindsOf(w.run(meta.RunID)))
		assert.Zero(t, w.count("crawl_tasks WHERE retry_count > 0"))
	}, oneWorker)
}

func TestEverySellerCanBePausedAndDeleted(t *testing.T) {
	eachSource(t, each, 3, func(t *testing.T, w *world, s anyShop) {
		kept := w.knownWebShop(shopbox.Pages, 2)
		data[sellers.Seller](w.patch("/sellers", s.sellerID, object{"status": "INACTIVE"}), http.StatusOK)
		s.tryTrigger(false).refused(http.StatusConflict, "SELLER_NOT_ACTIVE", "")
		data[sellers.Seller](w.patch("/sellers", s.sellerID, object{"status": "ACTIVE"}), http.StatusOK)

		s.editSchedule(object{"cronExpression": "@hourly"})
		s.trigger()
		assert.Equal(t, http.StatusNoContent, w.call(http.MethodDelete, fmt.Sprint("/sellers/", s.sellerID), nil).Code)
		w.settle()
		w.get("/sellers/%d", s.sellerID).refused(http.StatusNotFound, "SELLER_NOT_FOUND", "")
		for _, table := range []string{"schedules", "runs", "tasks", "products", "changes", "pages", "item_numbers"} {
			assert.Zero(t, w.count("crawl_"+table+" WHERE seller_id <> ?", kept.sellerID), table)
			assert.Positive(t, w.count("crawl_"+table), table)
		}
		assert.Zero(t, w.count("crawl_match_keys WHERE item_no NOT IN (SELECT item_no FROM crawl_products)"))
		assert.Zero(t, w.count("cron_schedules WHERE job = ?", sellers.TriggerJob))
	})
}
