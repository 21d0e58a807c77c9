package crawler

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

func (s *shop) setLogin(login string) {
	s.w.clock.Advance(time.Minute)
	data[sellers.Seller](s.w.patch("/sellers", s.sellerID, object{"mustItSellerName": login}), http.StatusOK)
	s.w.clock.Advance(time.Minute)
}

func TestASellerKeepsItsCatalogueWhenItsLoginIsChanged(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("old", 3)
		w.site.RenameShop("old", "new")
		w.site.AddShop("stranger", 1)
		for _, wrong := range []string{"nwe", "stranger"} {
			s.setLogin(wrong)
			for range 2 {
				run := s.crawl()
				assert.Equal(t, RunPartial, run.Status, wrong)
				assert.Contains(t, jsonOf(run.Message), "login may be wrong")
				assert.Zero(t, w.count("crawl_products WHERE status = ?", catalog.Delisted))
			}
		}

		s.setLogin("new")
		s.update(0, cutPrice)
		run := s.crawlFully()
		assert.Equal(t, RunSuccess, run.Status)
		assert.Zero(t, run.Rejected)
		assert.Equal(t, []string{
			moved(s.itemNo(0), "PRICE", "price", s.items[0].Price, s.items[0].Price-1000), delisted(w.site.Items("stranger")[0].ItemNo),
		}, w.changesOf(run))
		assert.Empty(t, w.alerts())
	})
}

func TestACatalogueAndItsHistoryFollowALoginThatIsRegisteredAnew(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		old := w.knownShop("old", 5)
		old.update(4, hide)
		old.crawl()
		old.update(3, hide)
		old.update(0, cutPrice)
		w.site.RenameShop("old", "new")
		require.Equal(t, RunPartial, old.crawl().Status)

		renamed := w.openShop("new", 0)
		run := renamed.crawl()
		assert.Equal(t, RunSuccess, run.Status)
		assert.Zero(t, run.Rejected)
		assert.Equal(t, []string{moved(old.itemNo(0), "PRICE", "price", old.items[0].Price, old.items[0].Price-1000)}, w.changesOf(run))
		assert.Len(t, renamed.products(), 5)
		assert.Len(t, content[catalog.Change](w.get("/changes?sellerId=%d", renamed.sellerID)), 7)
		assert.Empty(t, w.alerts())
		assert.Equal(t, []string{delisted(old.itemNo(3))}, w.changesOf(renamed.crawl()))
	})
}

func TestARunThatRejectsMostItemsIsNoSuccess(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		owner, copier := w.knownShop("owner", 2), w.openShop("copier", 3)
		for i := range owner.items {
			copier.update(i, func(it *mustitbox.Item) {
				it.ListJSON = jsonOf(object{"itemNo": owner.itemNo(i), "name": "Bag", "price": 1})
			})
		}
		run := copier.crawl()
		assert.Equal(t, RunPartial, run.Status)
		assert.Equal(t, 2, run.Rejected)
		assert.Equal(t, 2, owner.listed())
		assert.Equal(t, won(owner.items[0].Price), owner.product(0).Price)

		owner.updateAll(func(it *mustitbox.Item) { it.DetailSeller = "rival" })
		assert.Equal(t, RunPartial, owner.crawlFully().Status)
		assert.Equal(t, RunPartial, owner.crawl().Status, "the details are still owed")
	})
}

func TestANewLoginThatListsNothingMayBeWrong(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shpo", 0)
		run := s.crawl()
		assert.Equal(t, RunPartial, run.Status)
		assert.Contains(t, jsonOf(run.Message), "login may be wrong")
		assert.Contains(t, w.alerts()[s.cause(causeEmpty)].Summary, "login may be wrong")

		w.site.AddItem("shpo")
		assert.Equal(t, RunSuccess, s.crawl().Status)
		assert.Empty(t, w.alerts())
	})
}
