package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

const (
	scriptName  = "<script>alert(1)</script>"
	articleHTML = `<img src=x onerror=alert(2)> <b>홍수</b>`
)

func TestAnOperatorsDayInABrowser(t *testing.T) {
	w := onSQLite(t).collecting().with("PABAL_BUS_RETRY_DELAYS", "1ms")
	b := openBrowser(t)
	w.site.AddShop(shop, 3)
	item := w.site.Items(shop)[0]
	w.site.Update(item.ItemNo, func(it *mustitbox.Item) { it.Name, it.Description, it.Price = scriptName, scriptName, 800_000 })
	w.news.Edit(w.news.Publish(time.Now()).Number, func(a *newsbox.Article) { a.Title, a.Content = scriptName, articleHTML })
	s := w.serve()
	console, stall := s.url+"/console/", s.openStall(1)

	b.step("sign in by keyboard", func(_ *testing.T, b browser) {
		b.open(console + "crawl/sellers")
		b.until(`document.activeElement.name === "token"`)
		b.do(chromedp.KeyEvent(adminToken + kb.Tab + kb.Enter))
		b.sees("h1", "Sellers")
		b.do(chromedp.KeyEvent(kb.Tab + kb.Enter))
		b.until(`document.activeElement.id === "main"`)
	})
	b.step("add a seller and watch its crawl finish", func(t *testing.T, b browser) {
		held := w.holdItems()
		b.typeInto("[name=shop]", shop)
		b.typeInto("[name=cronExpression]", "30 9 29 2")
		b.sees(".firings .error", "Schedule")
		b.do(chromedp.KeyEvent(" *"))
		b.sees(".firings time", "-02-29 09:30:00")
		assert.Len(t, b.texts(".firings time"), 3)

		b.click("#add-seller button", "Add")
		b.sees("#title .badge", "Running")
		b.withoutReload(func() {
			held.release()
			b.sees("#title .badge", "Succeeded")
		})
		b.sees("#run", "3 / 3")
	})
	b.step("a price change shows in the chart", func(t *testing.T, b browser) {
		w.site.Update(item.ItemNo, func(it *mustitbox.Item) { it.Price = 600_000 })
		w.run("crawl", "run", shop)
		b.click(".related a", "Changes")
		b.sees("#list tr", "-25.0%")
		b.click("#list a", scriptName)
		b.sees("h1", scriptName)
		line := evaluate[struct{ Width, Height float64 }](b, `document.querySelector("#price-chart .line.series-0").getBoundingClientRect().toJSON()`)
		assert.Greater(t, line.Width, 200.0)
		assert.Greater(t, line.Height, 10.0, "the line falls")
		assert.Regexp(t, `(?s)₩800,000.*₩600,000`, evaluate[string](b, `[...document.querySelectorAll("#price-chart g title")].map((tip) => tip.textContent).join()`))
	})
	b.step("follow a declined order", func(t *testing.T, b browser) {
		customer := s.as(s.signUp("customer").AccessToken)
		require.NoError(t, w.pay(customer, customer.payableOrder(stall), emptyCard))
		w.awaitRest(s.process)
		b.open(console + "shop/orders?status=ORDER_CANCELLED")
		b.click("#list a", "모직 목도리")
		b.sees("#payment", string(emptyCard))
		assert.Regexp(t, `(?s)order was placed.*Stock was reserved.*asked to pay.*The payment failed: \w.*order was cancelled`, strings.Join(b.texts(".timeline .what"), "\n"))
		evaluate[bool](b, `document.querySelectorAll(".timeline details").forEach((event) => (event.open = true)); true`)
		assert.Regexp(t, `(?s)product\..*payment\..*order\.`, strings.Join(b.texts(".timeline .handlers"), "\n"))
	})
	b.step("retry a dead letter", func(t *testing.T, b browser) {
		dbtest.Exec(t, w.db(), "ALTER TABLE order_stores RENAME TO mislaid")
		require.Equal(t, http.StatusCreated, s.as(stall.owner.AccessToken).createStore().status)
		b.open(console + "dead-letters")
		b.sees("#list .error", "order_stores")
		dbtest.Exec(t, w.db(), "ALTER TABLE mislaid RENAME TO order_stores")
		b.click("#list a", "order.")
		b.sees("pre", "봄날 상회")
		trace := evaluate[string](b, `document.querySelector(".facts a").href`)
		b.click("button", "Retry")
		b.sees(".notice", "queued again: 1")
		b.sees("#list", "No dead letters")
		b.open(trace)
		assert.Regexp(t, `(?s)Dead letter order\..*Handled order\.`, b.texts(".timeline")[0])
		assert.Equal(t, 2, w.count("order_stores"))
	})
	b.step("import a file", func(t *testing.T, b browser) {
		file := filepath.Join(t.TempDir(), "상품.csv")
		require.NoError(t, os.WriteFile(file, []byte("sku,상품명,가격,재고\n007,"+scriptName+",\"1,047,600\",3\n"), 0o600))
		b.open(console + "shop/products?store=" + stall.id)
		b.click("summary", "Import products")
		b.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{file}))
		b.withoutReload(func() {
			b.click("#import button", "Check only")
			b.sees("#import .answer", "Nothing is stored yet")
			assert.Zero(t, w.count("products WHERE sku = '007'"))
			b.click("#import button", "Import")
			b.sees("#import .answer", "The file is imported. New: 1.")
			b.sees("#list tr", "₩1,047,600")
		})
	})
	b.step("markup stays text, also when it is highlighted", func(t *testing.T, b browser) {
		for _, list := range []string{"shop/products", "crawl/products", "news/articles"} {
			b.open(console + list)
			b.typeInto("[type=search]", "<SCRIPT>al"+kb.Enter)
			b.sees("#list mark", "<script>al")
			assert.Equal(t, []string{scriptName}, b.texts("#list a b"), list)
			b.click("#list a", scriptName)
			b.sees("h1", scriptName)
			assert.Equal(t, scriptName+" · Pabal", evaluate[string](b, "document.title"))
			assert.Empty(t, b.texts("main script, main img"), list)
		}
		assert.Equal(t, []string{articleHTML}, b.texts("article .prose"))
	})
	b.step("no page scrolls sideways on a phone, or fails axe", func(t *testing.T, b browser) {
		unbroken := strings.Repeat("W", 100)
		s.as(s.signUp(strings.Repeat("w", 60)).AccessToken).sendApplication(unbroken)
		require.Equal(t, http.StatusOK, s.send(http.MethodPatch, shopAPI+"/stores/"+stall.id, `{"name": "`+unbroken+`"}`).status)
		b.do(chromedp.EmulateViewport(375, 667))
		assert.GreaterOrEqual(t, b.walk(console, func(address string) {
			assert.LessOrEqual(t, evaluate[int](b, `document.querySelectorAll("details").forEach((d) => (d.open = true)); document.documentElement.scrollWidth`), 375, address)
			b.checkAccessibility(address)
		}), 38)
		b.open(s.url + "/docs")
		b.click(".opblock-summary-path", "/api/v1/orders/{orderId}/refunds")
		b.sees(".opblock-body", "Responses")
		assert.Equal(t, 1, len(b.texts("meta[name=viewport]")))
		assert.LessOrEqual(t, evaluate[int](b, "document.documentElement.scrollWidth"), 375)
		b.do(chromedp.ResetViewport())
	})
	b.step("the API reference needs no network", func(_ *testing.T, b browser) {
		b.open(s.url + "/docs")
		b.sees(".opblock", "/api/v1/ops/dead-letters")
	})
	b.step("the demo's link signs in", func(_ *testing.T, b browser) {
		demo := w.start("demo", "--listen", "127.0.0.1:0")
		link := demo.awaits(&demo.stdout, `Console +(\S+)\n`)
		b.open(link + "0")
		b.sees(".notice", "another run of the demo")
		b.open(link)
		b.sees("h1", "Overview")
		b.sees("button", "Sign out")
		b.sees("#demo", "invented")
		b.open(console) // the other server's session is unharmed
		b.sees("h1", "Overview")
	})
	// Last, since the browser logs a refusal as an error.
	b.step("a refusal shows beside what was typed", func(t *testing.T, b browser) {
		b.open(console + "crawl/sellers")
		b.click("summary", "Add a seller")
		b.typeInto("[name=shop]", "other")
		b.typeInto("[name=cronExpression]", "daily"+kb.Enter)
		b.sees("#add-seller [role=alert]", "Schedule")
		assert.Equal(t, "daily", evaluate[string](b, `document.querySelector("[aria-invalid]:focus").value`))
		assert.Regexp(t, `^\[[^\]]*status of 400[^\]]*\]$`, fmt.Sprint(b.complaints.take()))
	})
}

var idInPath = regexp.MustCompile(`/[^/]*\d[^/]*$`)

// walk opens one page of each kind that links lead to, and returns how many there were.
func (b browser) walk(start string, look func(address string)) int {
	seen := map[string]bool{start: true}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		b.open(queue[0])
		look(queue[0])
		for _, link := range evaluate[[]string](b, `[...document.links].filter((a) => !a.search && !a.hash).map((a) => a.href)`) {
			if kind := idInPath.ReplaceAllString(link, "/id"); strings.HasPrefix(link, start) && !seen[kind] {
				seen[kind], queue = true, append(queue, link)
			}
		}
	}
	return len(seen)
}
