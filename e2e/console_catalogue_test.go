package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

func TestTheCataloguePagesAgreeWithTheHistoryAndPutItInWords(t *testing.T) {
	w := onSQLite(t)
	b := openBrowser(t)
	w.site.AddShop(shop, 4)
	items := w.site.Items(shop)
	moving, quiet := items[0], items[1]
	w.site.Update(moving.ItemNo, func(it *mustitbox.Item) {
		it.Price, it.ShippingFee = 800_000, 0
		it.Options = []mustitbox.Option{{OptionNo: 1, Size: "S", Stock: 2}, {OptionNo: 2, Color: "Black", Size: "M"}, {OptionNo: 3, Size: "L", Stock: 4}}
	})
	w.site.Update(quiet.ItemNo, func(it *mustitbox.Item) { it.Origin = "" })
	w.run("crawl", "run", shop)
	longAgo := time.Date(2020, 3, 4, 3, 0, 0, 0, time.UTC)
	dbtest.Exec(t, w.db(), "UPDATE crawl_changes SET detected_at = ?", longAgo)
	dbtest.Exec(t, w.db(), "UPDATE crawl_products SET created_at = ?, updated_at = ?", longAgo, longAgo)

	// A value that is learnt is stored, and is no change.
	w.site.Update(quiet.ItemNo, func(it *mustitbox.Item) { it.Origin = quiet.Origin })
	w.site.Update(moving.ItemNo, func(it *mustitbox.Item) {
		it.Price, it.Description, it.Used, it.ShippingFee, it.Images = 0, "", true, 3000, []string{"a", "b", "c", "d"}
		it.Options[0].Size, it.Options[1].Stock, it.Options = "XL", 3, it.Options[:2]
	})
	w.run("crawl", "run", shop, "--full")
	w.run("crawl", "run", shop, "--full")

	console := w.serve().url + "/console/"
	b.open(console + "crawl/products")
	b.until(`document.activeElement.name === "token"`)
	b.do(chromedp.KeyEvent(adminToken + kb.Tab + kb.Enter))
	b.sees("#list tr", quiet.Name)
	lastChange := evaluate[string](b, elementWith("#list tr", quiet.Name)+`.querySelector("time").dateTime`)
	assert.Contains(t, lastChange, "2020-03-04")
	b.open(console + "crawl/products?since=2021-01-01")
	assert.Equal(t, []string{moving.Name}, b.texts("#list a b"))

	for _, page := range []string{"crawl/changes", fmt.Sprint("crawl/products/", moving.ItemNo)} {
		b.open(console + page)
		shown := strings.Join(strings.Fields(strings.Join(b.texts("#list tr"), " ")), " ")
		for _, words := range []string{
			"Restocked Option Black / M", "Option Black / M 0 → 3", "Option L 4 → not offered", "Size S → XL", "Condition 새상품 → 중고상품",
			"After coupons ₩800,000 → no price", "Description removed", "Shipping DOMESTIC, FREE, ₩0 → DOMESTIC, PREPAID, ₩3,000", "Images replaced",
		} {
			assert.Contains(t, shown, words, page)
		}
		assert.NotRegexp(t, `null|sha256|[{\[]"|%`, shown)
	}
	assert.Empty(t, b.complaints.take())
}
