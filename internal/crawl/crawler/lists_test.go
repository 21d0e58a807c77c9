package crawler

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

func TestEveryListIsPagedNewestFirst(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		lists := []string{"/sellers", "/schedules", "/runs", "/tasks", "/products", "/changes"}
		for _, list := range lists {
			assert.JSONEq(t, `{"content":[],"page":0,"size":20,"totalElements":0,"totalPages":0,"first":true,"last":true}`, w.get("%s", list).Body.String())
		}
		var newest *shop
		for i := range 3 {
			newest = w.knownShop(fmt.Sprint("shop", i), 1)
		}

		for _, list := range lists {
			all := content[object](w.get("%s?size=100", list))
			require.GreaterOrEqual(t, len(all), 3, list)
			assert.EqualValues(t, newest.sellerID, all[0]["sellerId"], list)
			total, size := int64(len(all)), len(all)-1
			for page, want := range [][]object{all[:size], all[size:], {}} {
				assert.Equal(t, db.Page[object]{Content: want, Page: page, Size: size, TotalElements: total, TotalPages: 2, First: page == 0, Last: page > 0},
					decoded[db.Page[object]](w.get("%s?size=%d&page=%d", list, size, page), http.StatusOK), list)
			}
			assert.Empty(t, content[object](w.get("%s?size=100&page=2147483647", list)))
			w.get("%s?size=101", list).invalid("size")
			w.get("%s?size=0", list).invalid("size")
			w.get("%s?page=-1", list).invalid("page")
		}
	})
}

func TestSchedulesRunsAndTasksAreFiltered(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		a, b := w.openShop("a", 1), w.openShop("b", 2)
		// Sellers and schedules must differ in their ids, or a filter on the wrong one would pass.
		spare := b.scheduleID
		b.editSchedule(object{"status": "INACTIVE"})
		b.scheduleID = data[sellers.Schedule](w.post("/schedules", object{"sellerId": b.sellerID}), http.StatusCreated).ID
		first, second := a.crawl(), a.crawl()
		w.fail(mustitbox.Options, http.StatusInternalServerError)
		partial := b.crawl()

		scheduleIDs := func(a answer) []int64 {
			return mapped(content[sellers.Schedule](a), func(s sellers.Schedule) int64 { return s.ID })
		}
		assert.Equal(t, []int64{b.scheduleID, spare}, scheduleIDs(w.get("/schedules?sellerId=%d", b.sellerID)))
		assert.Equal(t, []int64{spare}, scheduleIDs(w.get("/schedules?status=INACTIVE")))

		assert.Equal(t, []Run{partial.Run}, content[Run](w.get("/runs?crawlScheduleId=%d", b.scheduleID)))
		assert.Equal(t, []Run{partial.Run}, content[Run](w.get("/runs?sellerId=%d", b.sellerID)))
		assert.Equal(t, []Run{second.Run, first.Run}, content[Run](w.get("/runs?status=SUCCESS")))

		for query, want := range map[string]int{
			"": 12, fmt.Sprint("crawlScheduleId=", b.scheduleID): 6, fmt.Sprint("crawlScheduleId=", spare): 0,
			"runId=" + second.ID: 2, "runId=%EC%97%86%EC%9D%8C": 0, "status=FAILED": 2, "taskType=META": 3, "taskType=OPTION&status=SUCCESS": 1,
			"crawlScheduleId=&status=&taskType=&runId=": 12,
		} {
			assert.Len(t, content[Task](w.get("/tasks?%s", query)), want, query)
		}
	}, noRetries)
}

func TestProductsAreFilteredAndSearched(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s, other := w.openShop("shop", 3), w.openShop("other", 1)
		s.update(0, func(it *mustitbox.Item) { it.Name, it.Brand = "100% 가죽 가방", "Acme" })
		s.update(1, func(it *mustitbox.Item) { it.Name, it.Brand = "나일론 가방", "Bolt" })
		s.update(2, func(it *mustitbox.Item) { it.Name, it.Brand = "Belt", "Acme" })
		other.update(0, func(it *mustitbox.Item) { it.Name, it.Brand = "가방", "Acme" })
		s.crawl()
		other.crawl()
		s.update(1, hide)
		s.update(2, func(it *mustitbox.Item) { it.Name = "Wallet" })
		s.crawl()

		search := func(words string) string { return fmt.Sprintf("sellerId=%d&q=%s", s.sellerID, url.QueryEscape(words)) }
		for query, want := range map[string][]int64{
			fmt.Sprint("sellerId=", other.sellerID):  {other.itemNo(0)},
			"status=DELISTED":                        {s.itemNo(1)},
			search("가방"):                             {s.itemNo(0), s.itemNo(1)},
			search("ACME 가방"):                        {s.itemNo(0)},
			search("\u1100\u1161\u110c\u116e\u11a8"): {s.itemNo(0)},
			search("%"):                              {s.itemNo(0)},
			search("_"):                              {},
			search("wallet"):                         {s.itemNo(2)},
			search("belt"):                           {},
			search(fmt.Sprint(s.itemNo(1))):          {s.itemNo(1)},
		} {
			assert.Equal(t, want, mapped(content[catalog.Product](w.get("/products?%s", query)), itemNo), query)
		}
	})
}

func TestChangesAreFiltered(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s, other := w.knownShop("shop", 2), w.knownShop("other", 1)
		w.clock.Advance(12 * time.Hour) // midnight in Seoul
		s.update(0, cutPrice)
		s.update(1, hide)
		s.crawl()

		for query, want := range map[string][]catalog.ChangeType{
			fmt.Sprint("sellerId=", other.sellerID):     {catalog.NewItem},
			fmt.Sprint("itemNo=", s.itemNo(0)):          {catalog.PriceChange, catalog.NewItem},
			"type=DELISTED":                             {catalog.DelistedItem},
			"since=2026-01-10T15:00:00Z":                {catalog.DelistedItem, catalog.PriceChange},
			"since=2026-01-11T00:00:00%2B09:00":         {catalog.DelistedItem, catalog.PriceChange},
			"since=2026-01-11":                          {catalog.DelistedItem, catalog.PriceChange},
			"since=2026-01-10T15:00:01Z":                {},
			"since=9999-12-31":                          {},
			"since=1970-01-01&type=PRICE":               {catalog.PriceChange},
			"sellerId=&itemNo=&type=PRICE&since=":       {catalog.PriceChange},
			fmt.Sprint("type=NEW&itemNo=", s.itemNo(1)): {catalog.NewItem},
		} {
			assert.Equal(t, want, mapped(content[catalog.Change](w.get("/changes?%s", query)), func(c catalog.Change) catalog.ChangeType { return c.Type }), query)
		}
	})
}

func TestAProductShowsAllThatTheSiteTold(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 1)
		item, got := s.items[0], data[object](w.get("/products/%d", s.itemNo(0)), http.StatusOK)
		for field, want := range (object{
			"itemNo": item.ItemNo, "sellerId": s.sellerID, "name": item.Name, "brandName": item.Brand, "status": "LISTED",
			"price": item.Price, "normalPrice": item.NormalPrice, "sellingPrice": item.SellingPrice, "stock": item.Stock, "soldOut": false,
			"images": item.Images, "detailImages": item.Images, "description": item.Description, "condition": "새상품",
			"currency": "KRW", "externalId": fmt.Sprint(item.ItemNo),
			"options": mapped(item.Options, func(o mustitbox.Option) object {
				return object{"optionNo": o.OptionNo, "color": o.Color, "size": o.Size, "stock": o.Stock, "label": o.Size, "price": nil, "soldOut": false}
			}),
		}) {
			assert.JSONEq(t, jsonOf(want), jsonOf(got[field]), field)
		}
		for _, field := range []string{"category", "origin", "shipping", "offers"} {
			assert.NotEmpty(t, got[field], field)
		}
	})
}
