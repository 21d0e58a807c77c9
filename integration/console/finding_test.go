package console_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestStoresAndSellersArePickedByTyping(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	w.bulk("stores (id, owner_id, name, status, version, created_at)", 500, func(n int, at time.Time) []any {
		return []any{bulkID(storeIDs, n), bulkID(userIDs, n), []string{"쌍둥이 상회", fmt.Sprint("가게", n, "호")}[min(n/2, 1)], "ACTIVE", 1, at}
	})
	w.bulk("crawl_sellers (login, folded_login, name, source, created_at, updated_at)", 500, func(n int, at time.Time) []any {
		return []any{fmt.Sprint("shop", n), fmt.Sprint("shop", n), []string{"쌍둥이 상회", fmt.Sprint("가게", n, "호")}[min(n/2, 1)], "MUSTIT", at, at}
	})
	admin := frontOf(t, w).admin()
	for _, picker := range []struct{ list, name, suggest, third string }{
		{"shop/orders", "store", "shop/suggest/stores", bulkID(storeIDs, 2)}, {"crawl/changes", "seller", "crawl/suggest/sellers", "3"},
	} {
		picked := func(typed string) page {
			return admin.get(picker.list + "?" + url.Values{picker.name: {typed}}.Encode())
		}
		shown := func(p page) string { return attribute(p.all("input", "name", picker.name)[0], "value") }
		assert.Len(t, admin.see(picker.list).suggested(), 20)
		assert.Contains(t, picked("가게2호").suggested(), picker.third, "one of the oldest, without scripts")
		assert.Contains(t, shown(picked(picker.third)), "가게2호")

		twins := admin.see(picker.suggest + "?q=쌍둥이").all("option")
		require.Len(t, twins, 2)
		assert.NotEqual(t, attribute(twins[0], "value"), attribute(twins[1], "value"))
		for _, twin := range twins {
			chosen := picked(attribute(twin, "value"))
			assert.Equal(t, http.StatusOK, chosen.status)
			assert.Equal(t, shown(picked(attribute(twin, "data-id"))), shown(chosen))
		}
		assert.Contains(t, picked("쌍둥이").alerts(), "matches several")
		assert.Equal(t, "쌍둥이", shown(picked("쌍둥이")))
		assert.Contains(t, picked("없는 곳").alerts(), "matches none")
	}
}

func TestTheOverviewLeadsWithTheApplications(t *testing.T) {
	t.Parallel()
	empty := onSQLite(t, func(c *programtest.Config) {
		c.News.Options.API.Key, c.News.Options.TextsKey, c.Shop.Options.Payment.Toss.SecretKey = "", "", ""
	}).admin().see("")
	assert.Regexp(t, "Add a shop.*news.api_key.*shop.toss_secret_key.*Apply to sell.*How the system is doing", empty.text())
	assert.Empty(t, empty.part("demo"))

	f := onSQLite(t).fill()
	overview := f.admin.see("")
	assert.Contains(t, overview.part("crawl-lead"), "-25.0%")
	assert.Contains(t, overview.part("news-lead"), "Reports:")
	assert.Regexp(t, "Sales today.*need a person: 2.*Applications to sell: 1.*await an answer: 1", overview.part("shop-lead"))
	assert.Empty(t, f.reader().see("").part("shop-lead"))

	f.buy(shoptest.Customer(), f.storeID, f.coat, 3)
	chart := func(p page) []*html.Node { return within(p.all("", "id", "per-day")[0], "title") }
	sales := f.admin.see("shop/sales")
	assert.Regexp(t, "2026-03-11 Today, so far 1 ₩150,000.*2026-03-10", sales.part("list"))
	assert.Len(t, chart(sales), 30)
	sales = f.admin.see("shop/sales?from=2026-03-09&to=2026-03-10")
	assert.Regexp(t, "^2026-03-09: ₩0 2026-03-10: ₩1[0-9,]+$", textOf(chart(sales)...))
	assert.NotContains(t, sales.part("list"), "Today")
	assert.Contains(t, f.admin.see("shop/sales?from=2001-01-01").part("per-day"), "the last 366 days")
}
