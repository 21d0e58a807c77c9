package console_test

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
)

func checkAnswers(t *testing.T, f *filled) {
	v := f.admin
	week := v.see("crawl/week")
	assert.Equal(t, "Price drops 2 Restocked 0 New items 0 Gone items 0 Undercuts 1", week.part("glance"))
	for _, figure := range within(week.all("", "id", "glance")[0], "a") {
		list := v.see(attribute(figure, "href"))
		assert.Equal(t, textOf(figure), fmt.Sprint(list.total()), "a figure is the length of its list, %s", list.path)
	}
	assert.Regexp(t, `USD 200 USD 150 -25\.0%.*₩`, week.part("drops"), "the largest is first")
	assert.Regexp(t, `Ours .*USD 200 24 h ago Rival .*USD 150 15 s ago USD 50 25\.0%`, week.part("undercuts"))

	assert.Equal(t, []string{"4"}, v.see("crawl/undercuts").suggested(), "only one's own sellers have undercuts")

	brand := url.QueryEscape(strings.ToUpper(f.rival.Products()[0].Brand))
	for path, want := range map[string]int{
		"drops?minDropPercent=25": 1, "drops?minDropPercent=25.1": 0, "drops?minDropPercent=10%25": 1, "drops?seller=1": 1, "drops?brand=" + brand: 1,
		"drops?maxPrice=150&currency=USD": 1, "drops?maxPrice=149.99&currency=USD": 0, "drops?maxPrice=99,000,000&currency=KRW": 1,
		"undercuts?brand=" + brand: 1, "undercuts?brand=other": 0, "undercuts?seller=5": 0,
		"changes?direction=down": 2, "changes?direction=up": 0, "changes?minDropPercent=10&brand=" + brand: 1,
	} {
		assert.Equal(t, want, v.see("crawl/"+path).total(), path)
	}

	for language, sheet := range map[string]string{"en": "Price drops", "ko": "가격 인하"} {
		book, err := excelize.OpenReader(strings.NewReader(f.reader().with("Accept-Language", language).see("exports/crawl-report?format=xlsx").body))
		require.NoError(t, err)
		rows, err := book.GetRows(sheet)
		require.NoError(t, err)
		assert.Len(t, rows, 1+2)
	}
	assert.Equal(t, http.StatusBadRequest, v.get("exports/crawl-report?format=csv").status)

	assert.EqualValues(t, 1, f.told.Load())
	assert.Contains(t, v.see("crawl/watches/1").part("list"), "USD 150")
}

func TestAPreviewShowsWhatWouldBeReadAndStoresNothing(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	admin := w.admin().with("Referer", "/console/crawl/sellers")
	for platform, name := range map[shopbox.Platform]string{shopbox.Shopify: "Shopify", shopbox.WooCommerce: "WooCommerce", shopbox.Pages: "Product pages"} {
		shop := shopbox.New(platform, 1)
		shop.Update(shop.Products()[0].ID, func(p *shopbox.Product) { p.Name, p.Price = "Coat "+markup, money.Whole(123) })
		preview := admin.post("crawl/preview", "shop", w.Listen(shop.ServeHTTP))
		assert.Regexp(t, "^"+name+`.*Coat .*USD 123`, preview.part("answer"))
		assert.Empty(t, preview.all("zap"))
	}
	w.mustit.AddShop("hanul", 1)
	assert.Contains(t, admin.post("crawl/preview", "shop", "hanul").part("answer"), w.mustit.Items("hanul")[0].Name)

	scripted := shopbox.New(shopbox.Pages, 1)
	scripted.SetNeedsJavaScript(true)
	assert.Regexp(t, "JavaScript.*No product would be read", admin.post("crawl/preview", "shop", w.Listen(scripted.ServeHTTP)).part("answer"))

	for _, action := range []string{"crawl/preview", "crawl/sellers"} {
		refused := admin.with("Accept-Language", "ko").post(action, "shop", "ftp://127.0.0.1/")
		assert.Equal(t, "쇼핑몰 : http 또는 https 주소만 읽을 수 있습니다.", refused.alerts(), action)
		assert.Len(t, refused.all("input", "value", "ftp://127.0.0.1/"), 1, "%s keeps what was typed", action)
	}
	assert.Zero(t, w.count("crawl_sellers")+w.count("crawl_products"))
}

func TestASellerIsMarkedPausedAndDeleted(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	const seller = "crawl/sellers/1"
	admin, address := w.admin().with("Referer", "/console/"+seller), w.Listen(shopbox.New(shopbox.WooCommerce, 2).ServeHTTP)
	admin.do("crawl/sellers", "shop", address, "now", "on")
	w.Settle()
	assert.Equal(t, http.StatusConflict, admin.post("crawl/sellers", "shop", address+"/").status)
	assert.Contains(t, admin.see(seller).part("facts"), "WooCommerce")

	assert.Contains(t, admin.see("crawl/undercuts").part("list"), "Mark a seller as your own")
	assert.Contains(t, admin.do(seller, "own", "true").text(), "Yours")
	assert.Contains(t, admin.see("crawl/undercuts").part("list"), "No rival is known")

	paused := admin.do(seller, "status", "INACTIVE").text()
	assert.Regexp(t, "Yours Paused", paused)
	assert.NotContains(t, paused, "Run now")
	assert.Contains(t, admin.post(seller+"/run").alerts(), "is paused")
	assert.Equal(t, http.StatusBadRequest, admin.post(seller, "status", "DELETING").status)
	assert.Contains(t, admin.do(seller, "status", "ACTIVE").text(), "Run now")
	assert.NotContains(t, admin.do(seller, "own", "false").text(), "Yours")

	require.Equal(t, 2, w.count("crawl_products"))
	assert.Regexp(t, "The seller is deleted.*No sellers yet", admin.do(seller+"/delete").text())
	assert.Zero(t, w.count("crawl_products")+w.count("crawl_changes")+w.count("crawl_runs"))
	assert.Equal(t, http.StatusNotFound, admin.get(seller).status)
}

func TestAWatchIsMadeFromAListAndManaged(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	admin, heard := w.admin(), make(chan string, 10)
	slack := w.Listen(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // a short one fails the test below
		heard <- r.URL.Path + " " + string(body)
	}) + "/" + slackSecret

	list := admin.see("crawl/drops?minDropPercent=12.5&brand=" + url.QueryEscape(markup))
	draft := admin.see(attribute(list.all("a", "id", "watch-this")[0], "href"))
	assert.Contains(t, draft.text(), markup+" · drops of 12.5% or more")
	send := func(name, value string) page {
		form := sends(draft.all("form", "id", "new-watch")[0])
		form.Set(name, value)
		v := admin.with("Referer", draft.path).with("Content-Type", "application/x-www-form-urlencoded")
		return v.must(v.send(http.MethodPost, "crawl/watches", strings.NewReader(form.Encode())))
	}
	assert.Equal(t, http.StatusBadRequest, send("name", "nobody to tell").status)
	assert.Contains(t, send("slackUrl", "nowhere").alerts(), "Slack webhook :")
	made := admin.follow(send("slackUrl", slack))
	assert.Regexp(t, `The watch is on\..*drops of 12\.5% or more`, made.text())
	assert.Equal(t, made.path, admin.follow(send("slackUrl", slack)).path, "a form that is sent twice makes one watch")

	// The form shows the address hidden. Saving it as it stands must keep the real one.
	admin = admin.with("Referer", made.path)
	assert.NotContains(t, made.body, slackSecret)
	hidden := attribute(made.all("input", "name", "slackUrl")[0], "value")
	assert.Contains(t, admin.do(made.path, "name", "Coats", "slackUrl", hidden, "original.slackUrl", hidden).text(), "Saved. Coats")
	assert.Contains(t, admin.post(made.path+"/test").part("answer"), "The test was accepted.")
	require.Len(t, heard, 1)
	assert.Regexp(t, "^/"+slackSecret+" .*Coats", <-heard)

	assert.Contains(t, admin.post(made.path, "digestCron", "never").alerts(), "Summary times :")
	assert.Contains(t, admin.do(made.path, "status", "INACTIVE").text(), "Coats Paused")
	assert.Contains(t, admin.do(made.path, "status", "ACTIVE").text(), "Coats Active")
	assert.Regexp(t, "The watch is deleted.*No watches yet", admin.do(made.path+"/delete").text())

	signed := admin.post("crawl/watches", "name", "Signed", "webhookUrl", slack)
	assert.Contains(t, signed.part("answer"), "whsec_")
	assert.NotRegexp(t, "whsec_|"+slackSecret, admin.see(attribute(within(signed.all("", "id", "answer")[0], "a")[0], "href")).body)
}
