package console_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
)

func checkActions(t *testing.T, f *filled) {
	overview := f.admin.see("")
	assert.Contains(t, overview.part("verdict"), "Dead letters: 3")
	assert.Contains(t, overview.part("payment-health"), "Needs attention")
	checkCrawlActions(t, f)
	checkShopActions(t, f)
	checkBackboneActions(t, f)
	assert.Contains(t, f.admin.see("").part("verdict"), "All is well")
}

func checkCrawlActions(t *testing.T, f *filled) {
	v := f.admin
	assert.Contains(t, v.post("crawl/sellers", "shop", "bom", "cronExpression", "never").alerts(), "Schedule")
	assert.Equal(t, http.StatusConflict, v.post("crawl/sellers", "shop", "HANUL").status)
	assert.Equal(t, 5, f.count("crawl_sellers"))
	added := v.do("crawl/sellers", "shop", "bom", "cronExpression", "0 9 * * *")
	assert.Contains(t, added.text(), "The seller is added.")
	assert.Contains(t, added.part("schedules"), "2026-03-12 09:00:00 2026-03-13 09:00:00 2026-03-14 09:00:00")
	assert.Contains(t, added.part("runs"), "not been crawled")
	assert.NotContains(t, v.see(added.path).text(), "The seller is added.", "a notice shows once")

	v = v.with("Referer", v.url+added.path)
	assert.Contains(t, v.do(added.path, "mustItSellerName", "bomnal", "sellerName", "봄날").text(), "봄날 bomnal")
	schedule := "crawl/schedules/" + f.value("SELECT MAX(id) FROM crawl_schedules")
	assert.Regexp(t, `0 9 \* \* \* .*Paused`, v.do(schedule, "status", "INACTIVE").part("schedules"))
	assert.Contains(t, v.do(schedule, "status", "ACTIVE", "cronExpression", "0 1 * * *", "timezone", "UTC").part("schedules"), "Active 2026-03-12 10:00:00")
	assert.Contains(t, v.do(schedule, "cronExpression", "").part("schedules"), "On request")
	assert.Contains(t, v.do(schedule+"/delete").part("schedules"), "No schedule")
	assert.Contains(t, v.do(added.path+"/schedules", "name", "nightly", "cronExpression", "0 2 * * *", "timezone", "", "refreshAfter", "").part("schedules"), "nightly 0 2 * * * Asia/Seoul")

	joined := v.do("crawl/sellers/2/run")
	assert.Contains(t, joined.text(), "already under way")
	assert.Contains(t, v.with("Referer", joined.path).do(joined.path+"/cancel").part("title"), "Cancelled")

	failed := "crawl/tasks/" + f.value("SELECT id FROM crawl_tasks WHERE status = 'FAILED'")
	assert.Contains(t, v.see(failed).part("attempts"), markup, "the reply that caused it")
	f.mustit.ClearFaults()
	f.mustit.AddShop("broken", 1)
	retried := v.do(failed + "/retry")
	f.Settle()
	assert.Contains(t, v.see(retried.path).part("title"), "Succeeded")
}

func checkShopActions(t *testing.T, f *filled) {
	v, stock := f.admin, f.Product(f.coat).Stock
	for _, delta := range []string{"", "1.5", "0", "-1000", "99999999999"} {
		assert.NotEmpty(t, v.post("shop/products/"+f.coat+"/stock", "delta", delta).alerts(), delta)
	}
	assert.Contains(t, v.do("shop/products/"+f.coat+"/stock", "delta", "-3", "reason", "").text(), fmt.Sprintf("The stock is now %d.", stock-3))

	paid, lookUps := "shop/payments/"+f.Payment(f.paid).ID, f.Toss.RequestCount()
	assert.Equal(t, http.StatusConflict, v.post(paid+"/outside-refund", "note", "wired").status)
	v.do(paid + "/check")
	f.Settle()
	assert.Greater(t, f.Toss.RequestCount(), lookUps)

	v.do("shop/orders/" + f.paid + "/cancel")
	v.do("shop/orders/" + f.unpaid + "/cancel")
	v.do("shop/payments/"+f.Payment(f.refusedRefund).ID+"/outside-refund", "note", "wired")
	f.Settle()
	for _, id := range []string{f.paid, f.unpaid, f.refusedRefund} {
		assert.Equal(t, order.Cancelled, f.Order(id).Status)
		assert.Equal(t, payment.Cancelled, f.Payment(id).Status)
	}
	assert.Equal(t, map[string]int64{f.refusedRefund: 50_000, f.returned: 100_000}, f.Toss.Held())
	assert.EqualValues(t, 9+11-3-2, f.Product(f.coat).Stock, "only the order that was sent holds units")
	assert.Contains(t, v.see("shop/orders/"+f.refusedRefund).part("payment"), "wired")
}

func checkBackboneActions(t *testing.T, f *filled) {
	v := f.admin.with("Referer", "/console/dead-letters")
	shown := v.see("dead-letters?q=red")
	assert.Len(t, shown.all("button", "value", "Give this message up for good?"), 1, "a list of one")
	ticked, shownAt := attribute(shown.all("input", "name", "letter")[0], "value"), attribute(shown.all("input", "name", "allUntil")[0], "value")
	assert.Contains(t, v.post("dead-letters/discard").alerts(), "at least one")
	assert.Contains(t, v.do("dead-letters/discard", "letter", ticked, "letter", "99 ").text(), "discarded: 1. Left out, being gone or under way: 1.")
	assert.Equal(t, http.StatusNotFound, v.post("dead-letters/retry", "letter", ticked).status)

	f.Clock.Advance(time.Second)
	f.bury("later blue")
	assert.Equal(t, 2, v.do("dead-letters/discard", "allUntil", shownAt, "q", "blue").total(), "one does not match, and one came after the page")
	f.mended.Store(true)
	assert.Contains(t, v.do("dead-letters/retry", "allUntil", f.Clock.Now().Format(time.RFC3339)).text(), "queued again: 2.")
	f.Settle()
	assert.Equal(t, 2, f.count("bus_attempts WHERE subscription = 'courier' AND outcome = 'SUCCESS'"))
	assert.Zero(t, f.count("bus_dead_letters"))

	v = v.with("Referer", "/console/webhooks")
	assert.Contains(t, v.post("webhooks", "url", "nowhere", "topics", "article-events").alerts(), "Address")
	assert.Contains(t, v.post("webhooks", "url", f.server.URL+"/URL-SECRET", "topics", "article-events", "topics", "order.created").text(), "whsec_")
	assert.NotRegexp(t, "whsec_|URL-SECRET", v.see("webhooks").body)
	assert.NotContains(t, v.do("webhooks/1/status", "status", "ACTIVE").part("list"), "Switched off")
	assert.Contains(t, v.post("webhooks/1/delete").alerts(), "would lose events", "from a page that showed nothing to lose")
	assert.Equal(t, 2, v.do("webhooks/1/delete", "drop", "1").total())
	assert.Contains(t, v.see("").part("verdict"), "not taking their events: 1")
	v.do("webhooks/2/delete", "drop", "1")

	assert.Equal(t, http.StatusNotFound, v.post("jobs/run", "name", "unknown").status)
	v.do("jobs/run", "name", "audit")
	f.Settle()
	assert.Contains(t, v.see("jobs?job=audit").part("list"), "Succeeded")
	assert.Zero(t, v.see("audit?show=findings").total())
	for target := range v.see("alerts?status=OPEN").targets() {
		if target != signOut {
			v.do(target)
		}
	}
	assert.Zero(t, f.count("alerts WHERE resolved_at IS NULL"))
}
