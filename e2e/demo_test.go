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

	"github.com/pabal-dev/pabal/internal/shop/user"
)

func TestDemoOnceLeavesTheUsersDataAndSiteAlone(t *testing.T) {
	w := onSQLite(t).collecting()

	summary := w.run("demo", "--once")

	assert.Regexp(t, `Stored [1-9]\d* products and [1-9]\d* changes`, summary)
	assert.Regexp(t, `PRICE +[1-9]`, summary)
	assert.Regexp(t, `STOCK +[1-9]`, summary)
	assert.Regexp(t, `Stored [1-9]\d* articles`, summary)
	assert.Zero(t, w.news.RequestCount(), "requests to news.base_url")
	assert.Contains(t, summary, `Approved 4 stores, which put 20 items on sale.
Took 19 orders: 12 paid, 2 declined, 1 out of stock, 2 expired, 2 refunded.
Of the paid orders: 2 to send, 1 shipped, 4 delivered, 5 closed.
Returns: 2 accepted, 1 rejected, 1 to answer.`)
	assert.Regexp(t, `[1-9]\d* commission, [1-9]\d* paid out, [1-9]\d* owed`, summary)
	books := regexp.MustCompile(`come to ([1-9]\d*) won, and the Toss sandbox holds (\d+) won`).FindStringSubmatch(summary)
	require.NotNil(t, books, summary)
	assert.Equal(t, books[1], books[2])
	assert.Contains(t, summary, "The stores' balances come to "+books[2]+" won")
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
	p.until("a return awaits an answer", func() bool { return demo.total(shopAPI+"/returns?status=REQUESTED") > 0 })
	logIn := func(role string) server {
		login := credentials(p.awaits(&p.stdout, `(\w+)@example.com `+role), p.awaits(&p.stdout, `Password +(\S+)\n`))
		return demo.as(must[user.Tokens](demo, demo.as("").post("/auth/login", login), http.StatusOK).AccessToken)
	}
	seller := logIn("sells")
	for _, work := range []string{"/orders?fulfilment=UNSHIPPED", "/returns?status=REQUESTED", "/products?stockBelow=1"} {
		assert.Positive(t, seller.total(shopAPI+work), work)
	}
	assert.Equal(t, 1, logIn("is an admin").total(shopAPI+"/store-applications?status=PENDING"))
	p.until("a picture is drawn", func() bool { return strings.Contains(demo.get(shopAPI+"/catalogue").body, "/pictures/") })
	databases, err := filepath.Glob(filepath.Join(w.folder, "*", "demo.db"))
	require.NoError(t, err)
	assert.Len(t, databases, 1)

	p.stop()
	assert.NotContains(t, p.stderr.String(), "the demo's")
	assert.Empty(t, w.files())
	assert.Zero(t, w.toss.RequestCount(), "requests to shop.toss_base_url")
	assert.Zero(t, w.site.RequestCount(), "requests to crawl.base_url")
}

func (w *world) files() []os.DirEntry {
	entries, err := os.ReadDir(w.folder)
	require.NoError(w.t, err)
	return entries
}
