package crawler

import (
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/answers"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
)

// slack stands for an incoming webhook, and keeps the texts that it has accepted.
type slack struct {
	mu    sync.Mutex
	texts []string
	down  atomic.Bool
}

func (s *slack) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var message struct{ Text string }
	if s.down.Load() || json.NewDecoder(r.Body).Decode(&message) != nil {
		w.WriteHeader(http.StatusServiceUnavailable)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.texts = append(s.texts, message.Text)
}

func (s *slack) told() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.texts)
}

func (w *world) watch(filter object) *slack {
	w.t.Helper()
	channel := &slack{}
	body := object{"name": "Mine", "filter": filter, "slackUrl": w.serve(channel)}
	data[Watch](w.post("/watches", body), http.StatusCreated)
	return channel
}

func TestAWatchTellsADropOnceAndNothingOfAFirstCrawl(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		all := w.watch(object{})
		s := w.knownShop("shop", 3)
		w.knownWebShop(shopbox.Pages, 2)
		drops := w.watch(object{"brand": strings.ToLower(s.items[0].Brand), "minDropPercent": 10, "sellerId": s.sellerID})
		w.pass(time.Hour)
		assert.Empty(t, all.told())

		s.update(0, func(it *mustitbox.Item) {
			it.Price, it.SellingPrice, it.NormalPrice = it.Price/2, it.SellingPrice/2, it.NormalPrice/2
		})
		s.update(2, func(it *mustitbox.Item) { it.Price -= it.Price/10 - 1 })
		s.succeeds()
		w.pass(30 * time.Second)
		require.Len(t, drops.told(), 1)
		assert.Equal(t, 1, strings.Count(drops.told()[0], "→"))
		assert.Contains(t, drops.told()[0], money.Whole(s.items[0].Price/2).In(new("KRW"))+" (-50.0%)")
		assert.Equal(t, 2, strings.Count(all.told()[0], "→"))

		s.update(0, func(it *mustitbox.Item) { it.Price = 0 })
		s.succeeds()
		assert.Equal(t, []string{"PRICE price"}, s.succeeds())
		w.pass(24 * time.Hour)
		assert.Len(t, all.told(), 1, "a price that becomes unknown tells nothing")
	})
}

func TestAWatchHearsOfASizeThatComesBack(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s, web := w.openShop("shop", 1), w.openWebShop(shopbox.Shopify, 2)
		s.update(0, func(it *mustitbox.Item) {
			it.SoldOut, it.Stock = true, 0
			it.Options = []mustitbox.Option{{OptionNo: 1, Size: "M"}, {OptionNo: 2, Size: "XM"}}
		})
		web.change(1, func(p *shopbox.Product) { p.Variants[0].Label, p.Variants[0].SoldOut = "Red / M", true })
		s.succeeds()
		web.succeeds()
		channel := w.watch(object{"type": "RESTOCKED", "option": "m"})

		s.update(0, func(it *mustitbox.Item) {
			it.SoldOut, it.Stock, it.Options[0].Stock, it.Options[1].Stock = false, 2, 1, 1
		})
		web.change(1, func(p *shopbox.Product) { p.Variants[0].SoldOut = false })
		s.succeeds()
		web.succeeds()
		w.pass(30 * time.Second)
		require.Len(t, channel.told(), 1)
		assert.Contains(t, channel.told()[0], "M: stock 0 → 1")
		assert.Contains(t, channel.told()[0], "Red / M: back in stock")
		assert.NotContains(t, channel.told()[0], "XM")
	})
}

func TestChangesAreFilteredAndNamed(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 4)
		move := func(prices ...int64) {
			for i, price := range prices {
				s.update(i, func(it *mustitbox.Item) {
					it.Price, it.Brand, it.BrandInKorean = price, []string{"MONCLER", "Hermès"}[i%2], []string{"몽클레어", "에르메스"}[i%2]
				})
			}
			s.succeeds()
		}
		move(100_000, 100_000, 100_000, 100_000)
		w.clock.Advance(10 * 24 * time.Hour)
		move(90_000, 90_001, 50_000, 120_000)
		found := func(query string) []int {
			t.Helper()
			return mapped(content[catalog.Change](w.get("/changes?type=PRICE&%s", query)), func(c catalog.Change) int {
				return slices.IndexFunc(s.items, func(it mustitbox.Item) bool { return it.ItemNo == c.ItemNo })
			})
		}
		assert.Equal(t, []int{2, 0, 1, 3}, found("sort=drop"))
		assert.Equal(t, []int{2, 0}, found("sort=drop&minDropPercent=10"))
		assert.Equal(t, []int{3}, found("direction=up"))
		assert.Equal(t, []int{1}, found("direction=down&brand=hermes"))
		assert.Equal(t, []int{2, 0}, found("sort=drop&brand="+url.QueryEscape("몽클레어")))
		assert.Equal(t, []int{2, 0}, found("sort=drop&q="+url.QueryEscape("몽클레어")))
		assert.Equal(t, []int{2, 0}, found("sort=drop&maxPrice=90000&since=7d"))
		assert.Empty(t, found("until=2026-01-19"))
		assert.Len(t, found("until=2026-01-20"), 4)
		assert.Empty(t, found("currency=usd"))
		w.get("/changes?type=NEW&direction=down").invalid("type")
		w.post("/watches", object{"name": "a", "slackUrl": w.baseURL, "filter": object{"currency": "won!"}}).invalid("currency")

		w.post("/watches", object{"name": "a", "slackUrl": w.baseURL, "filter": object{"sellerId": 99}}).
			refused(http.StatusNotFound, "SELLER_NOT_FOUND", "")

		c := content[catalog.Change](w.get("/changes?sort=drop"))[0]
		assert.Equal(t, []any{s.items[2].Name, new("MONCLER"), "shop", new(-50.0), new("KRW")},
			[]any{c.ProductName, c.BrandName, c.SellerName, c.Percent, c.Currency})
		assert.Len(t, content[answers.Drop](w.get("/drops")), 3)
		assert.Equal(t, "PK", w.get("/report").Body.String()[:2])
	})
}
