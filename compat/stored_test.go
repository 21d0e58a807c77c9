package compat_test

import (
	"fmt"
	"math"
	"net/http"
	"path/filepath"
	"slices"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
)

// mayBeEmpty gives, for a table that a fixture leaves empty, the reason why it holds no rows at rest.
var mayBeEmpty = map[string]string{
	"order_holds":    "it has a row only between a restore and its confirmation",
	"staged_imports": "it has a row only while a large import runs",
}

// reshaped is for a migration that moves rows or columns. By "v1 TABLE", it gives a subquery that
// reads that version's rows, under their old columns, out of today's tables.
var reshaped = map[string]string{
	"v1 crawl_pace": "SELECT s.id, h.last_turn_at, h.paused_until, h.halvings FROM crawl_standstill s JOIN crawl_hosts h ON h.host = 'MustIt'",
	"v1 crawl_products": `SELECT item_no, seller_id, status, created_at, updated_at, detail_checked_at, options_checked_at, name, brand_name,
		search_text, images, options, stock, sold_out, category, shipping, item_condition, origin, detail_images, offers, description,
		` + inWon("price") + `, ` + inWon("normal_price") + `, ` + inWon("selling_price") + `
		FROM crawl_products WHERE currency = 'KRW' AND external_id = CONCAT('', item_no)`,
	// Search ignores spaces now. The name and the sku, from which the text is made, are compared as they are.
	"v1 products": oldSearchText,
	// in_index is reset with the index, which held all but these.
	"v1 news_versions": "SELECT article_id, revisions, registered_at, article_id NOT IN ('1', '301', '302') AS in_index FROM news_versions",
}

const oldSearchText = `SELECT id, store_id, owner_id, sku, name, REPLACE(search_text, '보성녹차', '보성 녹차') AS search_text, price,
	stock, movements, status, hidden, retired, version, created_at, updated_at FROM products`

// rebuilt lists, as "v1 TABLE", what a migration empties because it is made again from other tables.
// TestAnOldArchiveIsTaggedAndIndexedQuietly checks that it is.
var rebuilt = []string{"v1 news_index_postings", "v1 news_index_segments"}

// inWon reads a column of millionths. With a remainder it is NULL, so that no rounding hides a fault. MySQL's quotient
// has decimals, which the cast takes off.
func inWon(column string) string {
	return fmt.Sprintf("CASE WHEN %[1]s %% 1000000 = 0 THEN CAST(%[1]s / 1000000 AS DECIMAL(19)) END AS %[1]s", column)
}

// forAdminsNow are the answers that version 1 gave whole to a read token, although they can hold customers' data.
var forAdminsNow = []string{"ops/dead-letters/1", "ops/alerts"}

func versions(t *testing.T) []string {
	folders, err := filepath.Glob("testdata/v*")
	require.NoError(t, err)
	require.Contains(t, folders, filepath.FromSlash(firstVersion))
	return folders
}

func TestStoredDataOpensWhole(t *testing.T) {
	t.Parallel()
	for _, version := range versions(t) {
		t.Run(filepath.Base(version), func(t *testing.T) {
			dbtest.Each(t, func(t *testing.T, url string) { checkWhole(t, version, url) })
		})
	}
}

func checkWhole(t *testing.T, version, url string) {
	w, f := restore(t, version, url)
	raw := openRaw(t, url)
	stored := raw.tables()
	w.openIdle()

	for _, table := range stored {
		if mayBeEmpty[table.name] == "" {
			assert.NotEmpty(t, table.rows, "%s is empty: have the story fill it, or give the reason in mayBeEmpty", table.name)
		}
		if slices.Contains(rebuilt, filepath.Base(version)+" "+table.name) {
			continue
		}
		from := table.name
		if query := reshaped[filepath.Base(version)+" "+table.name]; query != "" {
			from = "(" + query + ") old"
		}
		kept := raw.rows(table.literals, from)
		assert.Empty(t, slices.DeleteFunc(table.rows, func(row string) bool { return slices.Contains(kept, row) }), "rows of %s were lost or changed", table.name)
	}
	fresh := newWorld(t, dbtest.NewURL(t, raw.dialect), f.StoppedAt)
	fresh.open()
	fresh.close()
	assert.Equal(t, openRaw(t, fresh.url).shape(), raw.shape(), "a migrated database must have the schema of a new one")

	for _, a := range f.Answers {
		if slices.Contains(forAdminsNow, a.Path) {
			a.Token = f.Tokens[token.Admin]
		}
		assert.Empty(t, losses("", a.Body, w.ok(a.Token, "GET "+a.Path, "")), a.Path)
	}
	checkOldDropIsFound(w, f)
	checkCredentials(w, f)
	checkAudit(w, f)
	w.close()
	w.serve()
	checkWorkFinishes(w, f)
	checkOldOrdersLiveOn(w, f)
	checkAudit(w, f)
}

// checkOldDropIsFound asks today's questions about the cut of 1,000 won that the story of every version makes.
func checkOldDropIsFound(w *world, f fixture) {
	type row struct {
		ItemNo                    int64
		Field, Currency           string
		Old, New, OldPrice, Price int64
		Percent                   float64
	}
	find := func(path string) []row {
		page := w.ok(f.Tokens[token.Read], "GET crawl/"+path+"&sellerId=1&since=30d", "")
		return decode[[]row](w.t, []byte(w.field(page, "content")))
	}
	item := w.mustit.Items("hanul")[0]
	exact := 100 * 1000 / float64(item.Price)
	percent := -math.Round(100*exact) / 100
	below, above := fmt.Sprintf("?minDropPercent=%.4f", exact-0.001), fmt.Sprintf("?minDropPercent=%.4f", exact+0.001)

	assert.Equal(w.t, []row{{ItemNo: item.ItemNo, Field: "price", Currency: "KRW", Old: item.Price, New: item.Price - 1000, Percent: percent}},
		find("changes"+below))
	assert.Equal(w.t, []row{{ItemNo: item.ItemNo, Currency: "KRW", OldPrice: item.Price, Price: item.Price - 1000, Percent: percent}},
		find("drops"+below))
	assert.Empty(w.t, find("changes"+above))
	assert.Empty(w.t, find("drops"+above))
}

// checkCredentials covers those that neither the answers nor the pending work use.
func checkCredentials(w *world, f fixture) {
	w.ok("", "POST auth/login", f.Login)
	w.ok("", "POST auth/refresh", fmt.Sprintf(`{"refreshToken": %q}`, f.RefreshToken))
	for scope, secret := range f.Tokens {
		found, err := w.app.Tokens.Authenticate(w.t.Context(), secret)
		assert.NoError(w.t, err)
		assert.Equal(w.t, scope, found.Scope)
	}
	status, _ := w.call(f.RevokedToken, "GET ops/alerts", "")
	assert.Equal(w.t, http.StatusUnauthorized, status, "a revoked token")
	if f.EndedAccessToken != "" {
		status, _ = w.call(f.EndedAccessToken, "GET users/me", "")
		assert.Equal(w.t, http.StatusUnauthorized, status, "the token of a sign-in that has ended")
	}
	_, err := w.app.Tokens.OfSession(w.t.Context(), f.Session)
	assert.NoError(w.t, err)
	assert.Equal(w.t, f.ToPay, w.field(w.ok(f.AccessToken, "POST orders", f.Basket, "basket"), "orderId"), "a repeated Idempotency-Key")
}

func checkAudit(w *world, f fixture) {
	report := w.ok(f.Tokens[token.Admin], "GET ops/audit", "")
	assert.Equal(w.t, "true", w.field(report, "clean"), "%s", report)
}

// checkOldOrdersLiveOn requires that paid orders without an address are closed, and that the ledger has those that
// were paid after the upgrade and no earlier one.
func checkOldOrdersLiveOn(w *world, f fixture) {
	admin := f.Tokens[token.Admin]
	paid := w.ok(admin, "GET orders?status=PAYMENT_COMPLETED&storeId="+f.StoreID, "")
	orders := decode[[]order.WholeOrder](w.t, []byte(w.field(paid, "content")))
	var sales int64
	for _, o := range orders {
		assert.Equal(w.t, event.Closed, *o.Fulfilment)
		if f.HasLedger || o.ID == f.Doubt || o.ID == f.ToPay {
			sales += *o.TotalAmount - o.RefundedAmount
		}
	}
	assert.Greater(w.t, len(orders), 2)
	assert.Equal(w.t, fmt.Sprint(sales), w.field(w.ok(admin, "GET stores/"+f.StoreID+"/balance", ""), "owed"))
	buyer := w.field(w.ok("", "POST auth/login", f.Login), "accessToken")
	assert.Equal(w.t, "달빛 찻집", w.field(w.ok(buyer, "POST orders", f.Basket), "storeName"))
	status, _ := w.call(buyer, "POST orders/"+orders[len(orders)-1].ID+"/cancel", "")
	assert.Equal(w.t, http.StatusForbidden, status, "its buyer still cannot cancel it")
}

func checkWorkFinishes(w *world, f fixture) {
	t := w.t
	get := func(path string, field ...string) string {
		return w.field(w.ok(f.Tokens[token.Admin], "GET "+path, ""), field...)
	}
	w.settle()
	assert.Equal(t, "PAYMENT_WAIT", get("orders/"+f.Queued, "status"))
	assert.Equal(t, "SUCCESS", get("crawl/runs/"+f.CrawlRun, "data", "status"))
	w.pay(f.AccessToken, f.ToPay)
	w.pass(5 * time.Minute)
	assert.Equal(t, "PAYMENT_COMPLETED", get("orders/"+f.ToPay, "status"))
	assert.Equal(t, "PAYMENT_COMPLETED", get("orders/"+f.Doubt, "status"))

	w.pass(day) // past the payment window, the replay of dead letters, and the quota's midnight
	assert.Equal(t, "PAYMENT_EXPIRED", get("orders/"+f.ToExpire, "cancelledReason"))
	assert.Equal(t, map[string]int64{f.Doubt: f.DoubtAmount, f.ToPay: f.DoubtAmount}, w.toss.Held(), "each basket is charged once")
	assert.Equal(t, "SUCCESS", get("/api/collector/runs/"+f.NewsRun, "status"))
	for _, article := range f.Articles {
		assert.Equal(t, article.Title, get(fmt.Sprint("/api/collector/articles/", article.Number), "title"))
	}
	assert.Equal(t, "0", get("ops/dead-letters", "totalElements"))
	if f.WatchOwed != "" {
		require.Len(t, w.told(priceChannel), 1, "the digest, and nothing that was told before")
		assert.Contains(t, w.told(priceChannel)[0], f.WatchOwed)
	}
	if f.NewsOwed != "" {
		require.Len(t, w.told(newsChannel), 1)
		assert.Contains(t, w.told(newsChannel)[0], f.NewsOwed)
		assert.Equal(t, "true", get("/api/collector/articles/2", "correction", "incident"))
	}

	verifier, err := standardwebhooks.NewWebhook(f.HookSecret)
	require.NoError(t, err)
	var received []string
	for _, d := range w.delivered() {
		assert.NoError(t, verifier.VerifyIgnoringTimestamp(d.body, d.header))
		assert.Equal(t, "order.created", w.field(d.body, "type"))
		assert.Regexp(t, `^\d{4}-.*Z$`, w.field(d.body, "timestamp"))
		assert.Regexp(t, `^\d{13}$`, w.field(d.body, "data", "eventTimestamp"))
		received = append(received, w.field(d.body, "data", "eventId"))
	}
	assert.ElementsMatch(t, f.HookOwed, received)
}
