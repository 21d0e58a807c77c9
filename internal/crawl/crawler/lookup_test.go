package crawler

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

func TestASellerIsNamedByItsLoginBeforeItsID(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		first, numeric := w.openShop("shop", 0), w.openShop("1", 0)
		for name, want := range map[string]int64{"SHOP": first.sellerID, "1": numeric.sellerID, "2": numeric.sellerID} {
			seller, err := w.Sellers.Lookup(t.Context(), name)
			require.NoError(t, err, name)
			assert.Equal(t, want, seller.ID, name)
		}
		for _, name := range []string{"nobody", "3"} {
			_, err := w.Sellers.Lookup(t.Context(), name)
			assert.ErrorContains(t, err, "there is no seller "+name)
		}
	})
}

func TestWalkingProductsSinceATimeSkipsThoseThatWereOnlyChecked(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 3)
		w.clock.Advance(time.Hour)
		s.update(0, cutPrice)
		s.update(2, hide)
		s.crawlFully()

		var walked []int64
		require.NoError(t, w.Catalog.WalkProducts(t.Context(), catalog.ProductFilter{Since: w.clock.Now()}, func(some []catalog.Product) error {
			walked = append(walked, mapped(some, itemNo)...)
			return nil
		}))
		assert.Equal(t, []int64{s.itemNo(2), s.itemNo(0)}, walked)
	})
}
