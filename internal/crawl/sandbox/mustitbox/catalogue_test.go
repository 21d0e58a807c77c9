package mustitbox

import (
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSameCallsGiveTheSameData(t *testing.T) {
	build := func() []Item {
		site := New()
		site.AddShop("a", 20)
		site.AddShop("b", 20)
		site.Drift(200)
		return append(site.Items("a"), site.Items("b")...)
	}
	items := build()
	assert.Equal(t, items, build())

	numbers := map[int64]bool{}
	for _, item := range items {
		numbers[item.ItemNo] = true
	}
	assert.Len(t, numbers, len(items))
}

func TestItemsAreCopies(t *testing.T) {
	site := New()
	site.AddItem(shop).Images[0] = "changed"
	site.Items(shop)[0].Options[0].Size = "changed"

	item := site.Items(shop)[0]
	assert.NotEqual(t, "changed", item.Images[0])
	assert.NotEqual(t, "changed", item.Options[0].Size)
}

func TestUpdateOfAnUnknownItemPanics(t *testing.T) {
	assert.PanicsWithValue(t, "mustitbox: no item 7", func() { New().Update(7, func(*Item) {}) })
}

func TestDriftStartsWithAPriceAndAStock(t *testing.T) {
	site := New()
	site.Drift(5)
	before := site.AddItem(shop)
	site.Drift(2)

	after := site.Items(shop)[0]
	assert.NotEqual(t, before.Price, after.Price)
	assert.NotEqual(t, before.Stock, after.Stock)
}

func TestDriftMakesEveryKindOfMoveAndKeepsItemsSane(t *testing.T) {
	site := New()
	site.AddShop(shop, 5)
	seen := map[string]bool{}
	for range 500 {
		before := site.Items(shop)
		site.Drift(1)
		after := site.Items(shop)
		require.NotEqual(t, before, after)
		if len(after) > len(before) {
			seen["added"] = true
			continue
		}
		for i, now := range after {
			was := before[i]
			seen["sold out"] = seen["sold out"] || now.SoldOut && !was.SoldOut
			seen["restocked"] = seen["restocked"] || was.SoldOut && !now.SoldOut
			seen["hidden"] = seen["hidden"] || now.Hidden && !was.Hidden
			seen["returned"] = seen["returned"] || was.Hidden && !now.Hidden
		}
	}
	assert.Equal(t, map[string]bool{"added": true, "sold out": true, "restocked": true, "hidden": true, "returned": true}, seen)

	for _, item := range site.Items(shop) {
		var stock int64
		for _, option := range item.Options {
			assert.GreaterOrEqual(t, option.Stock, int64(0))
			stock += option.Stock
		}
		assert.Equal(t, stock, item.Stock)
		assert.Equal(t, stock == 0, item.SoldOut)
		assert.IsIncreasing(t, []int64{0, item.Price, item.SellingPrice, item.NormalPrice + 1})
	}
}

func TestServesWhileDrifting(t *testing.T) {
	site, g := newGuest(t, 3)
	site.SetShuffled(true)
	var wg sync.WaitGroup
	for _, target := range []string{listOf(shop, 0, 3), pathOf(detailPath, firstItemNo), pathOf(optionsPath, firstItemNo)} {
		wg.Go(func() {
			for range 20 {
				site.Drift(1)
				assert.Equal(t, http.StatusOK, g.get(target).Code)
			}
		})
	}
	wg.Wait()
}
