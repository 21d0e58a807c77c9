package e2e

import (
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
)

func TestAnAnalystsWeekInABrowser(t *testing.T) {
	w := onSQLite(t)
	b := openBrowser(t)
	rival := shopbox.New(shopbox.Shopify, 5)
	products := rival.Products()
	coat, vest, shirt := products[0], products[2], products[4] // these have no variants
	setPrice := func(p shopbox.Product, dollars int64) {
		rival.Update(p.ID, func(p *shopbox.Product) { p.Price = money.Whole(dollars) })
	}
	for _, p := range []shopbox.Product{coat, vest, shirt} {
		setPrice(p, 200)
	}
	var told atomic.Pointer[string]
	slack := serveOnLoopback(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // a short one fails the test below
		told.Store(new(string(body)))
	}))
	address, console := serveOnLoopback(t, rival), w.serve().url+"/console/"
	b.signIn(console)
	crawlAgain := func(b browser) {
		b.open(console + "crawl/sellers")
		b.click("#list button", "Run now")
		b.sees("#title .badge", "Succeeded")
	}

	b.step("preview a shop by its address, and add it", func(t *testing.T, b browser) {
		b.click(".sections a", "Crawl")
		b.sees("h1", "This week") // the overview has such a link too
		b.click("main a", "Add a seller")
		b.sees("h1", "Sellers")
		b.typeInto("[name=shop]", address)
		b.withoutReload(func() {
			b.click("#add-seller button", "Preview")
			b.sees("#add-seller .answer", "Shopify")
		})
		assert.Contains(t, evaluate[string](b, elementWith("#add-seller .answer tr", shirt.Name)+".innerText"), "USD 200")
		assert.Zero(t, w.count("crawl_sellers"))
		b.picture("preview")
		b.click("#add-seller button", "Add")
		b.sees("#title .badge", "Succeeded")
		assert.Equal(t, 5, w.count("crawl_products"))
	})
	b.step("find the week's biggest drops", func(t *testing.T, b browser) {
		setPrice(coat, 150)
		setPrice(vest, 190)
		setPrice(shirt, 100)
		crawlAgain(b)
		b.click(".pages a", "This week")
		b.sees("#drops", "-50.0%")
		b.click("#drops header a", "Show everything")
		b.sees("h1", "Biggest drops")
		assert.Equal(t, []string{shirt.Name, coat.Name, vest.Name}, b.texts("#list a b"))
		b.fill("[name=minDropPercent]", "10"+kb.Enter)
		b.until(`location.search.includes("minDropPercent=10")`)
		assert.Equal(t, []string{"-50.0%", "-25.0%"}, b.texts("#list .fell"))
	})
	b.step("watch that list", func(t *testing.T, b browser) {
		b.click("#watch-this", "Watch this")
		b.sees("#preview", "Matches: 2")
		b.fill("[name=slackUrl]", slack+kb.Enter)
		b.sees(".notice", "The watch is on.")
		watch := evaluate[string](b, "location.href")

		setPrice(vest, 95)
		setPrice(coat, 149)
		crawlAgain(b)
		dbtest.Until(t, "Slack is told", func() bool { return told.Load() != nil })
		assert.Contains(t, *told.Load(), "USD 95")
		assert.NotContains(t, *told.Load(), "USD 149")
		b.open(watch)
		b.until(`document.querySelector("#list pre") || location.reload()`)
		b.sees("#list pre", vest.Name)
	})
	b.step("download the report", func(t *testing.T, b browser) {
		b.click(".pages a", "This week")
		book, err := excelize.OpenReader(strings.NewReader(b.download(func() { b.click("#report", "Download the report") })))
		require.NoError(t, err)
		rows, err := book.GetRows("Price drops")
		require.NoError(t, err)
		require.Len(t, rows, 1+3)
		assert.Equal(t, []string{vest.Name, shirt.Name, coat.Name}, []string{rows[1][0], rows[2][0], rows[3][0]})
	})
	b.step("no page of the tracker scrolls sideways on a phone", func(t *testing.T, b browser) {
		b.do(chromedp.EmulateViewport(375, 667))
		for _, path := range []string{"week", "drops", "changes", "sellers/1", "watches", "watches/1", "watches/new?minDropPercent=10"} {
			b.open(console + "crawl/" + path)
			assert.LessOrEqual(t, evaluate[int](b, `document.querySelectorAll("details").forEach((d) => (d.open = true)); document.documentElement.scrollWidth`), 375, path)
		}
	})
}
