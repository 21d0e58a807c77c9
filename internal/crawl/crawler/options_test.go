package crawler

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

// sizedShop has one item, in the sizes S, M and L, which are the options 1, 2 and 3. M is sold out.
func (w *world) sizedShop() *shop {
	s := w.openShop("shop", 1)
	s.update(0, func(it *mustitbox.Item) {
		it.Options = []mustitbox.Option{{OptionNo: 1, Size: "S", Stock: 2}, {OptionNo: 2, Size: "M"}, {OptionNo: 3, Size: "L", Stock: 1}}
	})
	s.crawl()
	return s
}

func (s *shop) changesAfter(change func(*mustitbox.Item)) []string {
	s.update(0, change)
	return s.w.changesOf(s.crawlFully())
}

func TestAnotherConditionOriginOrLabelIsAnInfoChange(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.sizedShop()
		no := s.itemNo(0)
		assert.Equal(t, []string{moved(no, "INFO", "condition", `"새상품"`, `"중고상품"`)},
			s.changesAfter(func(it *mustitbox.Item) { it.Used = true }))
		assert.Equal(t, []string{moved(no, "INFO", "origin", jsonOf(s.items[0].Origin), `"한국"`)},
			s.changesAfter(func(it *mustitbox.Item) { it.Origin = "한국" }))
		assert.Equal(t, []string{moved(no, "INFO", "options.1.size", `"S"`, `"XL"`)},
			s.changesAfter(func(it *mustitbox.Item) { it.Options[0].Size = "XL" }))
		assert.Empty(t, s.changesAfter(func(it *mustitbox.Item) { it.Options[0].Color = "블랙" }), "a first colour")
		assert.Equal(t, []string{moved(no, "INFO", "options.1.color", `"블랙"`, `"카멜"`)},
			s.changesAfter(func(it *mustitbox.Item) { it.Options[0].Color = "카멜" }))
		assert.Equal(t, []string{moved(no, "STOCK", "options.1.stock", 2, "null")},
			s.changesAfter(func(it *mustitbox.Item) { it.Options = it.Options[1:] }))
	})
}

func TestOptionsThatOnlyGetNewNumbersAreNoChange(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.sizedShop()
		assert.Len(t, s.changesAfter(func(it *mustitbox.Item) { it.Options[0].Stock = 5 }), 1)
		assert.Empty(t, s.changesAfter(func(it *mustitbox.Item) { it.Options[0].OptionNo, it.Options[2].OptionNo = 3, 1 }))
		assert.Empty(t, w.audit())

		w.site.RenumberOptions(s.itemNo(0))
		assert.Empty(t, w.changesOf(s.crawlFully()))
		assert.Equal(t, int64(5_000_000_001), s.product(0).Options[0].OptionNo)

		w.site.RenumberOptions(s.itemNo(0))
		assert.Equal(t, []string{moved(s.itemNo(0), "STOCK", "options.10000000003.stock", 5, 4)},
			s.changesAfter(func(it *mustitbox.Item) { it.Options[0].Stock = 4 }))
	})
}

func TestASizeThatComesBackIsARestockThatNamesIt(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.sizedShop()
		assert.ElementsMatch(t, []string{
			moved(s.itemNo(0), "STOCK", "options.2.stock", 0, 3), moved(s.itemNo(0), "RESTOCKED", "options.2.soldOut", true, false),
		}, s.changesAfter(func(it *mustitbox.Item) { it.Options[1].Stock = 3 }))
		for _, kind := range []string{"STOCK", "RESTOCKED"} {
			assert.Equal(t, []any{"M"}, mapped(content[object](w.get("/changes?type=%s", kind)), func(c object) any { return c["option"] }))
		}

		restocksAfter := func(stock int64, soldOut bool) int {
			before := w.count("crawl_changes WHERE change_type = 'RESTOCKED'")
			s.changesAfter(func(it *mustitbox.Item) {
				it.SoldOut, it.Options[0].Stock, it.Options[1].Stock, it.Options[2].Stock = soldOut, stock, stock, 0
			})
			return w.count("crawl_changes WHERE change_type = 'RESTOCKED'") - before
		}
		assert.Zero(t, restocksAfter(0, true))
		assert.Equal(t, 1, restocksAfter(2, false), "the whole item's restock is not counted again for each size")
		assert.Zero(t, restocksAfter(0, false))
		assert.Equal(t, 2, restocksAfter(2, false), "the site never called the item sold out, so only its sizes can tell")
	})
}
