package crawler

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

func TestAPriceOfZeroIsNoPrice(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 4)
		free := func(it *mustitbox.Item) { it.Price, it.NormalPrice, it.SellingPrice = 0, 0, 0 }
		s.update(0, free)
		s.crawl()
		p := s.product(0)
		assert.Equal(t, []*money.Amount{nil, nil, nil}, []*money.Amount{p.Price, p.NormalPrice, p.SellingPrice})

		s.update(1, free)
		assert.Empty(t, w.changesOf(s.crawlFully()))
	})
}

func TestAValueAbsentTwiceBecomesNullAndOneThatReturnsIsComparedWithTheLastKnown(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 5)
		item := s.items[0]
		setPrice := func(price int64) { s.update(0, func(it *mustitbox.Item) { it.Price = price }) }
		for _, price := range []int64{0, item.Price, 0} {
			setPrice(price)
			assert.Empty(t, w.changesOf(s.crawl()), "the absences are not successive")
			assert.Equal(t, won(item.Price), s.product(0).Price)
		}
		assert.Equal(t, []string{moved(item.ItemNo, "PRICE", "price", item.Price, "null")}, w.changesOf(s.crawl()))
		assert.Nil(t, s.product(0).Price)
		assert.Empty(t, w.changesOf(s.crawl()))

		setPrice(500)
		assert.Equal(t, []string{moved(item.ItemNo, "PRICE", "price", item.Price, 500)}, w.changesOf(s.crawl()))
		setPrice(0)
		s.crawl()
		require.Len(t, w.changesOf(s.crawl()), 1)
		setPrice(500)
		assert.Empty(t, w.changesOf(s.crawl()), "the price is the last known one")
		assert.Equal(t, won(500), s.product(0).Price)

		s.update(1, func(it *mustitbox.Item) { it.Description, it.Brand = "", "" })
		assert.Empty(t, w.changesOf(s.crawlFully()))
		assert.ElementsMatch(t, []string{
			moved(s.itemNo(1), "INFO", "description", digestOf(s.items[1].Description), "null"),
			moved(s.itemNo(1), "INFO", "brandName", jsonOf(s.items[1].Brand), "null"),
		}, w.changesOf(s.crawlFully()))
		assert.Nil(t, s.product(1).Description)
	})
}

func TestAValueThatMostItemsLackIsKeptAndTheRunSaysSo(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 3)
		s.updateAll(func(it *mustitbox.Item) { it.Description, it.SellingPrice = "", 0 })
		for range 2 {
			s.update(0, cutPrice)
			assert.Len(t, w.changesOf(s.crawl()), 1, "one detail alone does not tell a removal from a new format")
		}
		for range 2 {
			run := s.crawlFully()
			assert.Empty(t, w.changesOf(run))
			assert.Equal(t, RunPartial, run.Status)
			assert.Contains(t, jsonOf(run.Message), "sellingPrice")
			assert.Contains(t, jsonOf(run.Message), "description")
		}
		assert.NotNil(t, s.product(0).Description)
		w.assertFetched(s.crawl())
	})
}

// An item whose price moves is refreshed at other times than the rest, so no run might ever read it beside them.
func TestADetailThatLacksAValueIsOwedUntilItHasBeenJudgedBesideOthers(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 3)
		s.update(0, func(it *mustitbox.Item) { it.Description, it.Price = "", 100 })
		s.crawl()
		for range 2 {
			assert.NotNil(t, s.product(0).Description)
			s.update(1, cutPrice)
			s.crawl()
		}
		assert.Nil(t, s.product(0).Description)
		w.assertFetched(s.crawl())
	})
}
