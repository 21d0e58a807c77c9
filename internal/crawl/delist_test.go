package crawl

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/sandbox/mustitbox"
)

func TestAMissingItemIsDelistedAndRelistedWhenItReturns(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s, neighbour := w.knownShop("shop", 3), w.knownShop("neighbour", 1)

		s.update(1, hide)
		assert.Equal(t, []string{delisted(s.itemNo(1))}, w.changesOf(s.crawl()))
		assert.Equal(t, Delisted, s.product(1).Status)
		assert.Equal(t, &s.items[1].Stock, s.product(1).Stock, "what was known stays")
		assert.Equal(t, 1, neighbour.listed())
		assert.Empty(t, w.changesOf(s.crawl()), "it is delisted once")

		s.update(1, show)
		run := s.crawl()
		assert.Equal(t, []string{moved(s.itemNo(1), "RELISTED", "status", `"DELISTED"`, `"LISTED"`)}, w.changesOf(run))
		assert.Equal(t, Listed, s.product(1).Status)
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

func TestANewShopThatListsNothingRaisesNoAlert(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		run := w.openShop("shop", 0).crawl()
		assert.Equal(t, RunSuccess, run.Status)
		assert.Equal(t, Progress{Total: 1, Succeeded: 1}, run.Progress)
		assert.Empty(t, w.alerts())
	})
}
