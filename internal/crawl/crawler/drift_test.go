package crawler

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

// fieldsOfItem and fieldsOfProduct return the JSON of each field that Drift can move.
func fieldsOfItem(it mustitbox.Item) map[string]string {
	fields := map[string]string{
		"status": `"LISTED"`, "price": jsonOf(it.Price), "sellingPrice": jsonOf(it.SellingPrice), "stock": jsonOf(it.Stock), "soldOut": jsonOf(it.SoldOut),
	}
	for _, option := range it.Options {
		fields[fmt.Sprintf("options.%d.stock", option.OptionNo)] = jsonOf(option.Stock)
	}
	return fields
}

func fieldsOfProduct(p catalog.Product) map[string]string {
	fields := map[string]string{
		"status": jsonOf(p.Status), "price": jsonOf(p.Price), "sellingPrice": jsonOf(p.SellingPrice), "stock": jsonOf(p.Stock), "soldOut": jsonOf(p.SoldOut),
	}
	for _, option := range p.Options {
		fields[fmt.Sprintf("options.%d.stock", option.OptionNo)] = jsonOf(option.Stock)
	}
	return fields
}

func TestAfterAnyDriftTheCopyIsTrueAndItsChangesReplayToIt(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		random := rand.New(rand.NewPCG(2026, 1))
		s := w.openShop("shop", 6)
		// replayed starts each item from the site's own values, and then hears only of changes.
		replayed, heard, kinds := map[int64]map[string]string{}, 0, map[catalog.ChangeType]bool{}
		for round := range 6 {
			w.site.SetShuffled(random.IntN(2) == 0)
			w.site.SetPageCap(random.IntN(4))
			w.site.SetPageOverlap(random.IntN(2))
			w.site.Drift(10 + random.IntN(20))
			require.Equal(t, RunSuccess, s.crawlFully().Status, "round %d", round)

			listed := map[int64]map[string]string{}
			for _, item := range w.site.Items("shop") {
				if !item.Hidden {
					listed[item.ItemNo] = fieldsOfItem(item)
				}
			}
			for _, c := range w.changes()[heard:] {
				heard, kinds[c.Type] = heard+1, true
				if c.Type == catalog.NewItem {
					require.NotContains(t, replayed, c.ItemNo)
					replayed[c.ItemNo] = listed[c.ItemNo]
					continue
				}
				if c.Type == catalog.Restocked && c.Option != "" { // it only remarks on the change of the option's stock
					continue
				}
				require.Equal(t, replayed[c.ItemNo][c.Field], string(c.Old), "round %d: %d %s", round, c.ItemNo, c.Field)
				require.NotEqual(t, c.Old, c.New)
				replayed[c.ItemNo][c.Field] = string(c.New)
			}

			stored, storedAsListed := map[int64]map[string]string{}, map[int64]map[string]string{}
			for _, p := range s.products() {
				if stored[p.ItemNo] = fieldsOfProduct(p); p.Status == catalog.Listed {
					storedAsListed[p.ItemNo] = stored[p.ItemNo]
				}
			}
			require.Equal(t, listed, storedAsListed, "round %d", round)
			require.Equal(t, stored, replayed, "round %d", round)
		}
		assert.Len(t, kinds, 7, "the seed must bring about every kind of change but INFO")
	}, pageSize(4))
}
