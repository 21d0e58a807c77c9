package console_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// markup is put wherever outside text goes. A page that has an element zap has let some through.
const markup = `"'><zap>얍</zap>`

// hostileName is markup that a search for "zap" does not find.
const hostileName = `"'><zip>얍</zip>`

const slackSecret = "planted-slack-secret"

// filled names some of what fill has made.
type filled struct {
	*world
	admin                                 visitor
	storeID, coat                         string
	paid, declined, unpaid, refusedRefund string
	returned                              string
	cheaper                               mustitbox.Item
	// ours and rival sell the same three products, and the rival has cut the price of the first.
	ours, rival *shopbox.Shop
	// told counts the messages that the watch has posted.
	told *atomic.Int32
}

// fill gives every page something to show, troubles included, as far as it can through the console.
// Its first part happens a day before the rest.
func (w *world) fill() *filled {
	f := &filled{world: w, admin: w.admin()}
	f.mustit.AddShop("hanul", 2)
	f.mustit.AddShop("dal", 2)
	f.cheaper = f.mustit.Items("hanul")[0]
	f.mustit.Update(f.cheaper.ItemNo, func(it *mustitbox.Item) { it.Name, it.Brand, it.Description = markup, markup, markup })
	f.mustit.Update(f.mustit.Items("dal")[1].ItemNo, func(it *mustitbox.Item) { it.ListJSON = `{"name": "<zap>"}` })
	f.mustit.Inject(mustitbox.Fault{When: func(r mustitbox.Request) bool { return r.Login == "broken" }, Reply: func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, markup, http.StatusInternalServerError)
	}})
	for _, seller := range [][2]string{{"hanul", markup}, {"dal", "메종 달"}, {"broken", ""}} {
		f.admin.do("crawl/sellers", "shop", seller[0], "sellerName", seller[1], "cronExpression", "0 9 * * *", "now", "on")
	}
	f.fillOtherShops()
	f.wire.AddArchive(27, f.Clock.Now().Add(-3*time.Hour), f.Clock.Now())
	f.wire.Add(newsbox.Article{Number: 90, JSON: `{"YNA_TTL": "<zap>"}`})
	f.wire.AddTextArchive(27, f.Clock.Now().Add(-3*time.Hour), f.Clock.Now())
	f.wire.Texts.Edit(1, func(t *newsbox.Text) { t.Content = "양주시 옥정동 아파트 화재 발생 " + markup })
	f.admin.do("news/watches", "name", markup, "kind", "화재", "slackUrl", f.Listen(func(http.ResponseWriter, *http.Request) {})+"/"+slackSecret)
	f.admin.do("news/runs")
	f.fillShop()

	f.Clock.Advance(24 * time.Hour)
	f.admin = w.admin()
	f.mustit.Update(f.cheaper.ItemNo, func(it *mustitbox.Item) { it.Price, it.Stock = it.Price-1000, it.Stock+1 })
	f.admin.do("crawl/sellers/1/run", "full", "1")
	f.rival.Update(f.rival.Products()[0].ID, func(p *shopbox.Product) { p.Price = money.Whole(150) })
	f.admin.do("crawl/sellers/5/run")
	f.wire.Edit(1, func(a *newsbox.Article) { a.Title, a.Content = markup, markup })
	f.admin.do("news/runs", "startDate", "2026-03-01")
	for n := range 27 { // whichever of them a walk opens has a correction to take back
		f.admin.do(fmt.Sprintf("news/articles/%d/tags", n+1), "incident", "true")
	}
	f.unpaid = f.Place(shoptest.Customer(), f.storeID, shoptest.Item(f.coat, 1))
	f.RunJob(order.StatisticsJob)
	f.Settle()
	f.Pass(15 * time.Second) // the watch tells
	f.bury("red", "blue", markup)
	f.RunJob(ops.AuditJob)
	for _, path := range []string{"/first", "/second"} {
		require.Equal(f.T, http.StatusOK, f.admin.post("webhooks", "url", f.server.URL+path, "topics", "article-events").status)
	}
	f.admin.do("webhooks/1/status", "status", "DISABLED")
	require.NoError(f.T, f.DB.Write(f.T.Context(), func(ctx context.Context, tx *db.Tx) error {
		_ = tx.Exec(ctx, "UPDATE webhooks SET last_error = 'the answer was HTTP 502' WHERE id = 2") // a failure dooms tx
		return bus.Topic[struct{}]("article-events").Publish(ctx, f.Bus, tx, struct{}{}, bus.Meta{})
	}))
	f.admin.do("crawl/sellers/2/run") // it stays under way
	return f
}

// fillOtherShops adds the sellers 4 and 5 by their addresses, and a watch.
func (f *filled) fillOtherShops() {
	f.ours, f.rival, f.told = shopbox.New(shopbox.Shopify, 3), shopbox.New(shopbox.Pages, 3), &atomic.Int32{}
	for _, shop := range []*shopbox.Shop{f.ours, f.rival} {
		shop.Update(shop.Products()[0].ID, func(p *shopbox.Product) { p.Name, p.Price = hostileName, money.Whole(200) })
		shop.Update(shop.Products()[1].ID, func(p *shopbox.Product) { p.Variants[0].Label = hostileName + " / S" })
	}
	f.admin.do("crawl/sellers", "shop", f.Listen(f.ours.ServeHTTP), "sellerName", "Ours "+hostileName, "own", "on", "now", "on")
	f.admin.do("crawl/sellers", "shop", f.Listen(f.rival.ServeHTTP), "sellerName", "Rival "+hostileName, "now", "on")
	slack := f.Listen(func(http.ResponseWriter, *http.Request) { f.told.Add(1) })
	f.admin.do("crawl/watches", "name", markup, "minDropPercent", "10", "slackUrl", slack+"/"+slackSecret)
}

func (f *filled) fillShop() {
	owner := f.Owner()
	f.storeID = f.OpenStore(owner)
	other := f.OpenStore(owner)
	f.Settle()
	f.coat = f.AddProduct(f.storeID, 50_000, 9)
	file := "sku,name,price,stock\nzap,\"" + strings.ReplaceAll(markup, `"`, `""`) + "\",1000,5\n"
	for n := range 26 {
		file += fmt.Sprintf("H-%d,Felt hat %d,2000,5\n", n, n)
	}
	require.Contains(f.T, f.admin.upload("imports/products", file, "storeId", other).text(), "New: 27.")
	f.admin.do("shop/products/"+f.coat+"/stock", "delta", "11", "reason", markup)
	f.Settle()

	buy := func(storeID, productID string, card tossbox.Card) string {
		id := f.Place(shoptest.Customer(), storeID, shoptest.Item(productID, 1))
		f.Settle()
		f.Request(id, f.Window(id, card))
		f.Settle()
		return id
	}
	f.paid, f.refusedRefund = buy(f.storeID, f.coat, tossbox.Good), buy(f.storeID, f.coat, tossbox.Good)
	f.declined = buy(other, f.value("SELECT id FROM products WHERE sku = 'zap'"), "REJECT_CARD_PAYMENT")
	f.Place(shoptest.Customer(), f.storeID, shoptest.Item(f.coat, 1000))
	f.Toss.Inject(tossbox.Fault{Kind: tossbox.Cancel, Times: 1, Effect: tossbox.Refuse(http.StatusForbidden, "EXCEED_MAX_REFUND_DUE")})
	f.admin.do("shop/orders/" + f.refusedRefund + "/cancel")
	require.NoError(f.T, f.Toss.Refund(*f.Payment(f.paid).ApprovalNumber, 100))
	f.admin.do("shop/payments/" + f.Payment(f.paid).ID + "/check")
	f.Settle()

	f.apply(f.signUp("applicant@example.com", hostileName), hostileName)
	f.returned = f.buy(f.signUp("buyer@example.com", hostileName), f.storeID, f.coat, 2)
	f.admin.do("shop/orders/"+f.returned+"/ship", "carrier", markup, "trackingNumber", markup)
	f.askReturn(f.returned, f.coat, markup)
}
