package crawler

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

func (w *world) assertFetched(run WholeRun, items ...int64) {
	w.t.Helper()
	assert.ElementsMatch(w.t, items, w.fetched(run, DetailTask))
	assert.ElementsMatch(w.t, items, w.fetched(run, OptionTask))
}

func TestOnlyItemsThatAreNewOrChangedInTheListAreFetched(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 4)
		run := s.crawl()
		w.assertFetched(run)
		assert.Equal(t, 2, run.Requests)

		added := w.site.AddItem("shop")
		s.update(0, cutPrice)
		s.update(1, func(it *mustitbox.Item) { it.Name = "renamed" })
		s.update(2, func(it *mustitbox.Item) { it.Stock++ })
		w.assertFetched(s.crawl(), added.ItemNo, s.itemNo(0), s.itemNo(1))
	})
}

func TestAnUnchangedItemIsFetchedAgainAfterRefreshAfter(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 1)
		s.update(0, func(it *mustitbox.Item) { it.Stock++ })
		w.clock.Advance(6*time.Hour - 6*time.Minute)
		w.assertFetched(s.crawl())
		w.clock.Advance(6 * time.Minute)
		assert.Equal(t, []string{moved(s.itemNo(0), "STOCK", "stock", s.items[0].Stock, s.items[0].Stock+1)}, w.changesOf(s.crawl()))

		data[sellers.Schedule](w.patch("/schedules", s.scheduleID, object{"refreshAfter": "10m"}), http.StatusOK)
		w.clock.Advance(9 * time.Minute)
		w.assertFetched(s.crawl())
		w.clock.Advance(2 * time.Minute)
		w.assertFetched(s.crawl(), s.itemNo(0))
	})
}

func TestAFullRunFetchesEveryListedItem(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 3)
		s.update(2, hide)
		run := s.crawlFully()
		assert.True(t, run.Full)
		w.assertFetched(run, s.itemNo(0), s.itemNo(1))
	})
}

func TestAFetchIsStillOwedAfterItsRunWasCancelled(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 2)
		s.update(0, func(it *mustitbox.Item) { it.Price, it.SellingPrice = 100, 200 })
		await, release := w.hold(mustitbox.Detail)
		meta := s.trigger()
		await()
		data[Run](w.cancel(meta.RunID), http.StatusOK)
		release()
		assert.Equal(t, []string{moved(s.itemNo(0), "PRICE", "price", s.items[0].Price, 100)}, w.changesOf(w.finish(meta.RunID)))

		run := s.crawl()
		w.assertFetched(run, s.itemNo(0))
		assert.Equal(t, []string{moved(s.itemNo(0), "PRICE", "sellingPrice", s.items[0].SellingPrice, 200)}, w.changesOf(run))
	}, oneWorker)
}

func TestAFetchThatFailedIsOwedAlone(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		w.fail(mustitbox.Options, http.StatusInternalServerError)
		assert.Equal(t, RunPartial, s.crawl().Status)

		w.site.ClearFaults()
		run := s.crawl()
		assert.Empty(t, w.fetched(run, DetailTask))
		assert.Equal(t, []int64{s.itemNo(0)}, w.fetched(run, OptionTask))
		assert.Empty(t, w.changesOf(run), "the first options are no change, however late")
	}, noRetries)
}

func TestWhatAFullRunDidNotFetchIsOwedToTheNextRun(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 1)
		for _, status := range []int{http.StatusInternalServerError, http.StatusNotFound} {
			w.fail(mustitbox.Detail, status)
			s.crawlFully()
			w.site.ClearFaults()
			run := s.crawl()
			assert.Equal(t, []int64{s.itemNo(0)}, w.fetched(run, DetailTask), status)
			assert.Empty(t, w.fetched(run, OptionTask), status)
		}

		await, release := w.hold(mustitbox.Detail)
		meta := data[Task](s.tryTrigger(true), http.StatusCreated)
		await()
		data[Run](w.cancel(meta.RunID), http.StatusOK)
		release()
		w.assertFetched(s.crawl(), s.itemNo(0))
	}, noRetries, oneWorker)
}

// storeAsCrawled spares a test the thousands of requests of a first crawl.
func (s *shop) storeAsCrawled() {
	var added []catalog.Product
	writer := catalog.Writer{SellerID: s.sellerID, Tally: &catalog.Tally{}}
	for _, item := range s.items {
		p, _ := writer.NewProduct(catalog.Item{
			ItemNo: item.ItemNo, Name: item.Name, BrandName: item.Brand, Images: item.Images,
			Price: won(item.Price), NormalPrice: won(item.NormalPrice), Currency: "KRW",
		})
		added = append(added, p)
	}
	w := s.w
	require.NoError(w.t, w.db.Write(w.t.Context(), func(ctx context.Context, tx *db.Tx) error { return catalog.Insert(ctx, tx, added) }))
	w.exec("UPDATE crawl_products SET detail_checked_at = created_at, options_checked_at = created_at")
	w.exec(`INSERT INTO crawl_changes (item_no, seller_id, change_type, field, old_value, new_value, run_id, detected_at)
		SELECT item_no, seller_id, 'NEW', 'status', 'null', '"LISTED"', '', created_at FROM crawl_products`)
}

func TestRecrawlingALargeShopTakes80Requests(t *testing.T) {
	t.Parallel()
	w := newWorld(t, databases.NewURL(t, db.SQLite))
	w.start()
	s := w.openShop("shop", 3464)
	s.storeAsCrawled()
	for i := range 35 {
		s.update(i*99, cutPrice)
	}
	w.clock.Advance(time.Hour)

	run := s.crawl()
	t.Logf("3,464 items of which 35 moved in price: %d requests", w.site.RequestCount())
	assert.Equal(t, RunSuccess, run.Status)
	assert.Equal(t, 3464, run.ItemsSeen)
	assert.Equal(t, 35, run.Changes)
	assert.Len(t, w.tasks(TaskFilter{Type: MiniShopTask}), 7)
	assert.Equal(t, w.site.RequestCount(), run.Requests)
	assert.Equal(t, 80, run.Requests)
}

func TestARefreshAfterThatEqualsThePeriodRefreshesEveryRun(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 2)
		s.editSchedule(object{"refreshAfter": "1h"})
		w.site.OnRequest(func(mustitbox.Request) { w.clock.Advance(3 * time.Minute) })
		slot := w.clock.Now()
		for _, lateBy := range []time.Duration{0, 20 * time.Second, 0, 0} {
			w.clock.Advance(slot.Add(lateBy).Sub(w.clock.Now()))
			w.assertFetched(s.crawl(), s.itemNo(0), s.itemNo(1))
			slot = slot.Add(time.Hour)
		}
	}, oneWorker)
}
