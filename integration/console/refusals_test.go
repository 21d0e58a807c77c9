package console_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPeersRefusalIsKoreanAndKeepsTheForm(t *testing.T) {
	t.Parallel()
	back := onSQLite(t)
	back.admin().do("crawl/sellers", "shop", "hanul")
	admin := frontOf(t, back).admin().with("Accept-Language", "ko")

	filters := admin.get("shop/sales?from=2026-03-02&to=2026-02-30")
	assert.Equal(t, http.StatusBadRequest, filters.status)
	assert.Contains(t, filters.alerts(), `종료일 : "2026-02-30": 달력에 없는 날짜입니다. 2026-01-10, `)
	assert.Len(t, filters.all("input", "value", "2026-03-02"), 1)

	form := admin.with("Referer", "/console/crawl/sellers/1").post("crawl/sellers/1/schedules", "name", markup, "timezone", "Seoul")
	assert.Equal(t, http.StatusBadRequest, form.status)
	assert.Equal(t, "시간대 : Asia/Seoul이나 UTC 같은 IANA 시간대를 입력하세요.", form.alerts())
	assert.Len(t, form.all("input", "value", markup), 1)
	assert.Empty(t, form.all("zap"))

	assert.Contains(t, admin.get("crawl/tasks/12345").alerts(), "12345번 태스크를 찾을 수 없습니다.")
	assert.Contains(t, admin.get("dead-letters/7?peer="+url.QueryEscape(back.server.URL)).alerts(), "이 데드 레터가 없습니다")
	assert.Contains(t, admin.upload("imports/sellers", "login,cron\nbom,0 25 * * *\n").alerts(), "2행 B열")
	back.server.Close()
	assert.Contains(t, admin.get("crawl/sellers").alerts(), "연결할 수 없습니다")
}

func TestOnlyAFormOfThisSessionIsShownAgain(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	admin := w.admin().with("Referer", "/console/webhooks")
	const address = "ftp://127.0.0.1/planted"
	assert.Len(t, admin.post("webhooks", "url", address).all("input", "value", address), 1)
	for _, other := range []visitor{admin.proving(""), admin.with("Sec-Fetch-Site", "cross-site"), w.reader().with("Referer", "/console/webhooks")} {
		assert.NotContains(t, other.post("webhooks", "url", address).body, address)
	}

	// A refusal that belongs to no input leads the page.
	gone := admin.post("webhooks/9/delete")
	assert.Equal(t, http.StatusNotFound, gone.status)
	assert.Regexp(t, "^There is no webhook 9 Webhooks", gone.text())
}

func TestWhatIsCutShortSaysSo(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	admin := w.admin()
	w.mustit.AddShop("hanul", 1)
	admin.do("crawl/sellers", "shop", "hanul", "now", "on")
	w.Settle()
	item, run := w.mustit.Items("hanul")[0].ItemNo, w.value("SELECT id FROM crawl_runs")
	product := fmt.Sprint("crawl/products/", item)
	require.NotEmpty(t, admin.see(product).part("price-chart"))
	assert.NotContains(t, admin.see(product).text(), "Only the latest")
	w.bulk("crawl_changes (item_no, seller_id, change_type, field, old_value, new_value, run_id, detected_at)", 1001, func(_ int, at time.Time) []any {
		return []any{item, 1, "PRICE", "price", "5000", "3000", run, at}
	})
	assert.Contains(t, admin.see(product).part("price-chart"), "Only the latest 1,000 changes")
}
