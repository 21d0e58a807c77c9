package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDemoOnceLeavesTheUsersDataAndSiteAlone(t *testing.T) {
	w := onSQLite(t).collecting()

	summary := w.run("demo", "--once")

	assert.Regexp(t, `Stored [1-9]\d* products and [1-9]\d* changes`, summary)
	assert.Regexp(t, `PRICE +[1-9]`, summary)
	assert.Regexp(t, `STOCK +[1-9]`, summary)
	assert.Regexp(t, `Stored [1-9]\d* articles`, summary)
	assert.Zero(t, w.news.RequestCount(), "requests to news.base_url")
	assert.Contains(t, summary, "Took 14 orders: 8 paid, 2 declined, 1 out of stock, 2 expired, 1 refunded.")
	books := regexp.MustCompile(`come to ([1-9]\d*) won, and the Toss sandbox holds (\d+) won`).FindStringSubmatch(summary)
	require.NotNil(t, books, summary)
	assert.Equal(t, books[1], books[2])
	assert.Zero(t, w.toss.RequestCount(), "requests to shop.toss_base_url")
	assert.Contains(t, summary, "The audit is clean")
	assert.Zero(t, w.site.RequestCount(), "requests to crawl.base_url")
	assert.NoFileExists(t, strings.TrimPrefix(w.env["PABAL_DATABASE_URL"], "sqlite:"))
	assert.Empty(t, w.files(), "left in the working and temporary folder")
}

func TestDemoRunsUntilItIsStopped(t *testing.T) {
	w := onSQLite(t)
	p := w.start("demo", "--listen", "127.0.0.1:0")
	demo := server{process: p, url: p.awaits(&p.stdout, `API +(\S+)/docs`), token: p.awaits(&p.stdout, `Token +(\S+)\n`)}

	assert.Equal(t, http.StatusUnauthorized, demo.as(adminToken).get(crawlAPI+"/sellers").status)
	sellers := demo.total(crawlAPI + "/sellers")
	require.Positive(t, sellers)
	// The demo triggers one run of each seller; any further one is a schedule's.
	p.until("a schedule fires", func() bool { return demo.total(crawlAPI+"/runs") > sellers })
	assert.Positive(t, demo.total(crawlAPI+"/products"))
	p.until("news is collected", func() bool { return demo.total(newsAPI+"/articles") > 0 })
	p.until("an order is paid", func() bool { return demo.total(shopAPI+"/orders?status=PAYMENT_COMPLETED") > 0 })
	p.until("a card is declined", func() bool { return demo.total(shopAPI+"/payments?status=PAYMENT_FAILED") > 0 })
	require.Len(t, w.files(), 1)
	assert.FileExists(t, filepath.Join(w.folder, w.files()[0].Name(), "demo.db"))

	p.stop()
	assert.Empty(t, w.files())
	assert.Zero(t, w.toss.RequestCount(), "requests to shop.toss_base_url")
	assert.Zero(t, w.site.RequestCount(), "requests to crawl.base_url")
}

func (w *world) files() []os.DirEntry {
	entries, err := os.ReadDir(w.folder)
	require.NoError(w.t, err)
	return entries
}
