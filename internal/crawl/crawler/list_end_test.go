package crawler

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAFullLastPageProvesNoEnd(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 12)
		w.site.SetCountCap(10)
		run := s.crawl()
		assert.Empty(t, w.changesOf(run))
		assert.Equal(t, 12, run.ItemsSeen)

		s.update(3, hide)
		assert.Equal(t, []string{delisted(s.itemNo(3))}, w.changesOf(s.crawl()), "its pages prove the end that its count does not")

		// Two pages hold the eight that are counted, and neither is as long as was asked for.
		w.site.SetCountCap(8)
		w.site.SetPageCap(4)
		run = s.crawl()
		assert.Empty(t, w.changesOf(run))
		assert.Equal(t, 11, run.ItemsSeen)
	}, pageSize(5))
}

func TestAListOfOnePageProvesNoEndIfThatIsAllTheSiteGivesAndCounts(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 6)
		w.site.SetCountCap(4)
		w.site.SetPageCap(4)
		run := s.crawl()
		assert.Empty(t, w.changesOf(run))
		assert.Equal(t, 6, run.ItemsSeen)

		s.update(1, hide)
		assert.Equal(t, []string{delisted(s.itemNo(1))}, w.changesOf(s.crawl()))
	})
}

func TestThePageAfterAFullLastOneMayGiveItsItemsAsNull(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		w.site.SetNullForNoRows(true)
		s := w.knownShop("shop", 3)
		s.update(0, hide)
		run := s.crawl()
		assert.Equal(t, RunSuccess, run.Status)
		assert.Equal(t, []string{delisted(s.itemNo(0))}, w.changesOf(run))
	}, pageSize(2))
}

func TestLosingMuchOfAShopNeedsASecondRunThatAgrees(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 60)
		s.storeAsCrawled()
		doubted := func(limit int) {
			t.Helper()
			w.site.SetListLimit(limit)
			run := s.crawl()
			assert.Equal(t, RunPartial, run.Status)
			assert.Empty(t, w.changesOf(run))
			assert.Len(t, w.alerts(), 1)
		}
		doubted(3)
		doubted(30) // the list is growing back, so the two runs do not agree
		w.site.SetListLimit(0)
		assert.Empty(t, w.changesOf(s.crawl()))
		assert.Empty(t, w.alerts())

		w.site.SetListLimit(48)
		assert.Len(t, w.changesOf(s.crawl()), 12, "a fifth is believed at once")
		doubted(38)
		run := s.crawl()
		assert.Equal(t, RunSuccess, run.Status)
		assert.Len(t, w.changesOf(run), 10)
		w.site.SetListLimit(29)
		assert.Len(t, w.changesOf(s.crawl()), 9, "and so are fewer than ten items")
		assert.Empty(t, w.alerts())
	})
}
