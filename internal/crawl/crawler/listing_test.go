package crawler

import (
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

// Each switch hides items from a reader that trusts the page size.
func testPagingReachesEveryItem(t *testing.T, misbehave func(*mustitbox.Site)) {
	each(t, func(t *testing.T, w *world) {
		misbehave(w.site)
		s := w.knownShop("shop", 10)
		assert.Equal(t, 10, s.listed())
		assert.Len(t, w.changes(), 10)
		assert.Len(t, w.asked(mustitbox.Detail), 10, "an item that is seen twice is fetched once")

		s.update(4, hide)
		run := s.crawl()
		assert.Equal(t, RunSuccess, run.Status)
		assert.Equal(t, 9, run.ItemsSeen)
		assert.Equal(t, []string{delisted(s.itemNo(4))}, w.changesOf(run))
	}, pageSize(5))
}

func TestCappedPagesAreReadToTheEnd(t *testing.T) {
	testPagingReachesEveryItem(t, func(site *mustitbox.Site) { site.SetPageCap(3) })
}

func TestTruncatedPagesAreReadAgainInSmallerOnes(t *testing.T) {
	testPagingReachesEveryItem(t, func(site *mustitbox.Site) { site.SetPageTruncation(3) })
}

func TestOverlappingPagesAreReadPastTheLastOne(t *testing.T) {
	testPagingReachesEveryItem(t, func(site *mustitbox.Site) { site.SetPageOverlap(2) })
}

func TestAListThatStaysShortOfItsCountIsPartialAndDelistsNothing(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 5)
		s.update(0, hide)
		s.update(1, cutPrice)
		w.site.SetCountSurplus(2)

		run := s.crawl()
		assert.Equal(t, RunPartial, run.Status)
		assert.Equal(t, new("nothing was delisted, because the list gave 4 distinct items of the 6 that it counts"), run.Message)
		assert.Greater(t, len(w.tasks(TaskFilter{RunID: run.ID, Type: MiniShopTask})), 2, "it kept paging")
		assert.Equal(t, []string{moved(s.itemNo(1), "PRICE", "price", s.items[1].Price, s.items[1].Price-1000)}, w.changesOf(run))
		assert.Equal(t, 5, s.listed())
	}, pageSize(3))
}

func TestACountBelowTheItemsShownDelistsNoneThatLieBeyondIt(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 8)
		w.site.SetCountSurplus(-4)

		run := s.crawl()
		assert.Empty(t, w.changesOf(run))
		assert.Equal(t, 8, run.ItemsSeen)
	}, pageSize(3))
}

// beforePage changes the shop once, just before a page is answered.
func (w *world) beforePage(number int, change func()) {
	change = sync.OnceFunc(change)
	w.site.OnRequest(func(r mustitbox.Request) {
		if isPage(number)(r) {
			change()
		}
	})
}

func TestACountThatFallsBetweenPagesDelistsNothing(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 6)
		// The fourth item slides onto the page that has been read.
		w.beforePage(1, func() { s.update(0, hide) })

		run := s.crawl()
		assert.Empty(t, w.changesOf(run))
		assert.Equal(t, new("nothing was delisted, because the shop's count changed while the list was read"), run.Message)

		assert.Equal(t, []string{delisted(s.itemNo(0))}, w.changesOf(s.crawl()), "the next listing is complete")
	}, pageSize(3), oneWorker)
}

func TestACountThatRisesBetweenPagesDelistsNothing(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 7)
		s.update(6, hide)
		w.beforePage(1, func() { w.site.AddItem("shop") })

		run := s.crawl()
		added := w.site.Items("shop")[0]
		assert.Equal(t, []string{moved(added.ItemNo, "NEW", "status", "null", `"LISTED"`)}, w.changesOf(run))
		assert.Equal(t, 7, run.ItemsSeen)

		assert.Equal(t, []string{delisted(s.itemNo(6))}, w.changesOf(s.crawl()), "the next listing is complete")
	}, pageSize(3), oneWorker)
}

func TestAnUnreadableItemNumberDelistsNothing(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 4)
		s.update(0, hide)
		s.update(1, func(it *mustitbox.Item) { it.ListJSON = `{"itemNo":"soon","name":"Bag"}` })

		run := s.crawl()
		assert.Equal(t, RunPartial, run.Status)
		assert.Empty(t, w.changesOf(run))
		assert.Equal(t, 4, s.listed())
		require.Len(t, run.RejectedItems, 1)
		assert.Nil(t, run.RejectedItems[0].ItemNo)
		assert.Contains(t, run.RejectedItems[0].Excerpt, "soon")
	})
}

func TestAFailedPageDelistsNothing(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 4)
		w.site.Inject(mustitbox.Fault{When: isPage(1), Reply: mustitbox.Status(http.StatusNotFound)})

		run := s.crawl()
		assert.Equal(t, RunPartial, run.Status)
		assert.Equal(t, new("1 of 3 tasks failed; nothing was delisted, because a page of the list failed"), run.Message)
		assert.Equal(t, 4, s.listed())
	}, pageSize(2))
}

func TestAListingEndsWhateverTheSiteRepeats(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 0)
		w.site.Inject(mustitbox.Fault{Kind: mustitbox.List, Reply: mustitbox.Body(`{"count":6,"items":[{"itemNo":1,"name":"a"},{"itemNo":2,"name":"b"}]}`)})

		run := s.crawl()
		assert.Equal(t, RunPartial, run.Status)
		assert.Equal(t, 2, s.listed())
		assert.Less(t, len(w.asked(mustitbox.List)), 12)
	}, pageSize(2))
}
