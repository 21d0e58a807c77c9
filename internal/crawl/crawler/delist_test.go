package crawler

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

func TestAMissingItemIsDelistedAndRelistedWhenItReturns(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s, neighbour := w.knownShop("shop", 3), w.knownShop("neighbour", 1)

		s.update(1, hide)
		assert.Equal(t, []string{delisted(s.itemNo(1))}, w.changesOf(s.crawl()))
		assert.Equal(t, catalog.Delisted, s.product(1).Status)
		assert.Equal(t, &s.items[1].Stock, s.product(1).Stock, "what was known stays")
		assert.Equal(t, 1, neighbour.listed())
		assert.Empty(t, w.changesOf(s.crawl()), "it is delisted once")

		s.update(1, show)
		run := s.crawl()
		assert.Equal(t, []string{moved(s.itemNo(1), "RELISTED", "status", `"DELISTED"`, `"LISTED"`)}, w.changesOf(run))
		assert.Equal(t, catalog.Listed, s.product(1).Status)
		assert.Equal(t, []int64{s.itemNo(1)}, w.fetched(run, DetailTask))
	}, pageSize(2))
}

func (s *shop) updateAll(change func(*mustitbox.Item)) {
	for i := range s.items {
		s.update(i, change)
	}
}

func TestAShopThatSuddenlyListsNothingIsBelievedOnlyWhenTheNextRunAgrees(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 2)
		s.updateAll(hide)

		assert.Equal(t, RunPartial, s.crawl().Status)
		assert.Equal(t, 2, s.listed())
		assert.Contains(t, w.alerts()[s.cause(causeEmpty)].Summary, "shop suddenly lists nothing")

		run := s.crawl()
		assert.Equal(t, RunSuccess, run.Status)
		assert.ElementsMatch(t, []string{delisted(s.itemNo(0)), delisted(s.itemNo(1))}, w.changesOf(run))
		assert.Equal(t, RunSuccess, s.crawl().Status, "an empty shop is no news any more")
		assert.Equal(t, "shop listed nothing in two runs in a row, so all its products were delisted (run "+run.ID+").",
			w.alerts()[s.cause(causeEmpty)].Summary)
	})
}

func TestAnEmptyListIsDoubtedAfreshAfterARunThatDisagreed(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 2)
		s.updateAll(hide)
		s.crawl()

		s.updateAll(show)
		assert.Empty(t, w.changesOf(s.crawl()))
		assert.Empty(t, w.alerts())
		s.updateAll(hide)
		assert.Empty(t, w.changesOf(s.crawl()))

		// This run counts two items, and stops before it has read them.
		s.updateAll(show)
		w.site.Inject(mustitbox.Fault{When: isPage(0), Times: 1, Reply: mustitbox.Status(http.StatusForbidden)})
		require.Equal(t, RunFailed, s.crawl().Status)
		s.updateAll(hide)
		assert.Empty(t, w.changesOf(s.crawl()))
	})
}

func TestAnItemThatSlidesBetweenPagesUnderASteadyCountIsNotDelisted(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 32)
		s.update(31, hide)
		s.crawl()
		s.update(25, hide)
		// The eleventh item slides onto the page that has been read.
		w.beforePage(1, func() {
			s.update(3, hide)
			s.update(31, show)
		})

		run := s.crawl()
		assert.Equal(t, RunSuccess, run.Status)
		assert.Equal(t, []string{moved(s.itemNo(31), "NEW", "status", "null", `"LISTED"`), delisted(s.itemNo(25))}, w.changesOf(run))
		assert.Zero(t, run.Rejected)
		assert.Equal(t, 1+4+4+2, run.Requests)

		assert.Equal(t, []string{delisted(s.itemNo(3))}, w.changesOf(s.crawl()), "it left during the run before")
		assert.Equal(t, 1+4, s.crawl().Requests, "with nothing to delist, the list is read once")
	}, pageSize(10), oneWorker)
}

func TestAListOfOnePageCostsTwoMoreRequestsOnlyToDelist(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 3)
		s.update(0, hide)
		run := s.crawl()
		assert.Equal(t, []string{delisted(s.itemNo(0))}, w.changesOf(run))
		assert.Equal(t, 2+2, run.Requests)
		assert.Equal(t, 2, s.crawl().Requests)
	})
}

func TestASecondReadingThatFallsShortDelistsNothing(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 5)
		s.update(0, hide)
		for _, reply := range []http.HandlerFunc{mustitbox.HTML(), mustitbox.Body(`{"count":4,"items":[]}`)} {
			firstReadingEnds := w.site.RequestCount() + 4
			w.site.ClearFaults()
			w.site.Inject(mustitbox.Fault{When: func(mustitbox.Request) bool { return w.site.RequestCount() > firstReadingEnds }, Reply: reply})

			run := s.crawl()
			assert.Equal(t, RunPartial, run.Status)
			assert.Equal(t, 4, run.ItemsSeen)
			assert.Empty(t, w.changesOf(run))
		}
	}, pageSize(2), oneWorker, noRetries)
}

// Behind hours of details, it would find a busy shop's count moved, and never delist.
func TestASecondReadingDoesNotWaitForTheDetails(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 11)
		s.update(0, hide)
		w.site.OnRequest(func(mustitbox.Request) { w.clock.Advance(time.Second) })
		s.crawlFully()
		assert.False(t, slices.ContainsFunc(w.site.Requests()[w.site.RequestCount()-5:], isPage(1)))
	}, pageSize(5), oneWorker, func(o *Options) { o.Lanes = 2 })
}

func TestAListThatShowsMoreThanItCountsDelistsNothing(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 6)
		w.site.SetCountSurplus(-4)
		w.site.SetPageTruncation(4)

		run := s.crawl()
		assert.Empty(t, w.changesOf(run))
		assert.Equal(t, new("nothing was delisted, because the list gave 4 distinct items, more than the 2 that it counts"), run.Message)
	})
}
