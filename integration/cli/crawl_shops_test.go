package cli_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/crawl/answers"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

func (s *shell) openShop(platform shopbox.Platform, products int) (shop *shopbox.Shop, url string) {
	shop = shopbox.New(platform, products)
	return shop, serveOnLoopback(s.t, shop)
}

func (s *shell) sellers() []sellers.Seller {
	return decode[[]sellers.Seller](s.t, s.run("crawl", "sellers", "list", "--json"))
}

func TestCrawlRunFindsOutWhatKindOfShopAnAddressIs(t *testing.T) {
	for _, platform := range []shopbox.Platform{shopbox.Shopify, shopbox.WooCommerce, shopbox.Pages} {
		t.Run(string(platform), func(t *testing.T) {
			s := newShell(t)
			shop, url := s.openShop(platform, 3)

			assert.Contains(t, s.run("crawl", "run", url), "SUCCESS. 3 items, 3 changes")
			assert.Zero(t, decode[crawler.WholeRun](t, s.run("crawl", "run", url+"/", "--json")).Changes)

			all := s.sellers()
			require.Len(t, all, 1, "the same shop, with or without the slash")
			assert.EqualValues(t, strings.ToUpper(string(platform)), *all[0].Source)
			assert.NotNil(t, all[0].PricesReadAt)
			var want, stored []string
			for _, p := range shop.Products() {
				want = append(want, fmt.Sprint(p.Brand, " ", p.Price, " USD"))
			}
			for _, p := range decodeLines[catalog.Product](t, s.run("crawl", "export", "products", "--seller", url)) {
				stored = append(stored, fmt.Sprint(*p.BrandName, " ", p.Price, " ", *p.Currency))
			}
			assert.ElementsMatch(t, want, stored)
		})
	}
}

func TestCrawlRunAllSkipsPausedSellersAndOutlastsABlockedOne(t *testing.T) {
	s := newShell(t)
	assert.Contains(t, s.exits(1, "crawl", "run", "--all").stderr, "there is no seller")
	s.crawled("hanul", 2)
	s.crawled("paused", 1)
	dbtest.Exec(t, s.openDB(), "UPDATE crawl_sellers SET status = 'INACTIVE' WHERE login = 'paused'")
	shop, url := s.openShop(shopbox.Shopify, 2)
	s.run("crawl", "run", url)
	shop.Add()

	seen := map[int64]int{}
	for _, run := range decode[[]crawler.WholeRun](t, s.run("crawl", "run", "--all", "--json")) {
		seen[run.SellerID] = run.ItemsSeen
	}
	assert.Equal(t, map[int64]int{1: 2, 3: 3}, seen)

	r := s.exits(1, "crawl", "run", "--all", "--crawl-base-url", answering(t, http.StatusForbidden, ""))
	assert.Contains(t, r.stdout, "SUCCESS. 3 items")
	assert.Contains(t, r.stderr, "hanul: the run ended FAILED")

	for _, wrong := range [][]string{{}, {"hanul", "--all"}, {"--all", "--own"}} {
		s.exits(2, append([]string{"crawl", "run"}, wrong...)...)
	}
}

func TestCrawlInspectCreatesNoDatabase(t *testing.T) {
	s := newShell(t)
	inspect := func(args ...string) []catalog.Product {
		return decode[[]catalog.Product](t, s.run(append([]string{"crawl", "inspect", "--json"}, args...)...))
	}
	save := func(name, content string) string {
		require.NoError(t, os.WriteFile(s.path(name), []byte(content), 0o600))
		return s.path(name)
	}
	_, shopify := s.openShop(shopbox.Shopify, 3)
	shop, url := s.openShop(shopbox.Pages, 3)
	product, page := shop.Products()[2], httptest.NewRecorder()
	shop.ServeHTTP(page, httptest.NewRequest(http.MethodGet, shop.PageURL(product.ID), nil))

	assert.Len(t, inspect(shopify), 3)
	assert.Regexp(t, `(?s)^SHOPIFY: .*/products\.json.*PRICE +STOCK +PRODUCT`, s.run("crawl", "inspect", shopify))
	for _, target := range []string{url + shop.PageURL(product.ID), save("product.html", page.Body.String())} {
		found := inspect(target)
		require.NotEmpty(t, found, target)
		assert.Equal(t, product.Name, found[0].Name, target)
		assert.Equal(t, &product.Price, found[0].Price, target)
	}

	onSale := save("sale.html", strings.Replace(page.Body.String(), "</main>", `<b id="sale">$12.50</b></main>`, 1))
	assert.Equal(t, "12.5", inspect(onSale, "--price-selector", "#sale")[0].Price.String())

	about := save("about.html", "<html><body><p>About us</p></body></html>")
	none := s.exits(0, "crawl", "inspect", about, "--json")
	assert.JSONEq(t, "[]", none.stdout)
	assert.NotEmpty(t, none.stderr, "it says why")
	assert.Contains(t, s.run("crawl", "inspect", about), "No product would be read.")
	assert.Contains(t, s.exits(2, "crawl", "inspect", s.path("missing.html")).stderr, "no such file")

	assert.NoFileExists(t, s.path("pabal.db"))
}

func TestCrawlSellersDeleteTakesOnlyThatSellersData(t *testing.T) {
	s := newShell(t)
	s.crawled("hanul", 2)
	_, url := s.openShop(shopbox.Pages, 3)
	s.run("crawl", "run", url, "--own")
	assert.Regexp(t, `(?s)\n1 +MUSTIT +ACTIVE +- .*hanul.*\n2 +PAGES +ACTIVE +yes .*`+addressOf(url), s.run("crawl", "sellers", "list"))

	assert.Contains(t, s.exits(0, "crawl", "sellers", "delete", url).stderr, "Deleted seller 2")

	require.Len(t, s.sellers(), 1)
	d := s.openDB()
	for _, table := range strings.Fields("products changes runs tasks schedules pages item_numbers") {
		assert.Zero(t, dbtest.Count(t, d, "crawl_"+table+" WHERE seller_id = 2"), table)
	}
	assert.Len(t, decodeLines[any](t, s.run("crawl", "export", "products")), 2)
	s.run("audit")
	s.exits(1, "crawl", "sellers", "delete", url)
	s.run("crawl", "sellers", "delete", "1")
	assert.JSONEq(t, "[]", s.run("crawl", "sellers", "list", "--json"))
}

// market crawls an own shop and a rival, in which three products then move from 100 dollars to 95, 50 and 120.
func (s *shell) market() (small, large, dearer shopbox.Product, rivalURL string) {
	own, ownURL := s.openShop(shopbox.Pages, 5)
	rival, rivalURL := s.openShop(shopbox.Shopify, 5)
	all := rival.Products()
	small, large, dearer = all[0], all[2], all[4] // these have no variants
	price := func(shop *shopbox.Shop, dollars ...int64) {
		for i, p := range []shopbox.Product{small, large, dearer} {
			shop.Update(p.ID, func(p *shopbox.Product) { p.Price, p.NormalPrice = money.Whole(dollars[i]), money.Whole(200) })
		}
	}
	price(own, 100, 100, 100)
	price(rival, 100, 100, 100)
	s.run("crawl", "run", ownURL, "--own")
	s.run("crawl", "run", rivalURL)
	price(rival, 95, 50, 120)
	s.run("crawl", "run", rivalURL)
	return small, large, dearer, rivalURL
}

func TestCrawlExportsAnswerWhatGotCheaper(t *testing.T) {
	s := newShell(t)
	small, large, dearer, rivalURL := s.market()
	names := func(args ...string) (found []string) {
		for _, row := range decodeLines[struct{ ProductName string }](t, s.run(append([]string{"crawl", "export"}, args...)...)) {
			found = append(found, row.ProductName)
		}
		return found
	}

	for flags, want := range map[string][]string{
		"changes --sort drop":                      {large.Name, small.Name, dearer.Name},
		"changes --direction down --sort drop":     {large.Name, small.Name},
		"changes --direction up":                   {dearer.Name},
		"changes --min-drop-percent 10 --since 7d": {large.Name},
		"changes --type price --max-price 50":      {large.Name},
		"changes --type price --currency KRW":      nil,
		"changes --until 2020-01-01":               nil,
		"changes --option XXL":                     nil,
		"drops":                                    {large.Name, small.Name},
		"drops --min-drop-percent 5.01":            {large.Name},
		"drops --seller 1":                         nil,
		"drops --brand nobody":                     nil,
	} {
		assert.Equal(t, want, names(strings.Fields(flags)...), flags)
	}
	assert.Equal(t, []string{large.Name}, names("drops", "--seller", rivalURL, "--brand", strings.ToUpper(large.Brand), "-q", large.Name))
	drop := decodeLines[answers.Drop](t, s.run("crawl", "export", "drops"))[0]
	assert.Equal(t, []any{money.Whole(100), money.Whole(50), -50.0}, []any{drop.OldPrice, drop.Price, drop.Percent})

	var undercuts []string
	for _, u := range decodeLines[answers.Undercut](t, s.run("crawl", "export", "undercuts")) {
		undercuts = append(undercuts, fmt.Sprint(u.ProductName, " ", u.Price, " ", u.RivalPrice, " ", u.Difference))
	}
	assert.Equal(t, []string{large.Name + " 100 50 50", small.Name + " 100 95 5"}, undercuts)

	d := s.openDB()
	before := d.Now().Add(-8 * 24 * time.Hour)
	dbtest.Exec(t, d, "UPDATE crawl_changes SET detected_at = ?", before)
	dbtest.Exec(t, d, "UPDATE crawl_changes SET price_moved_at = ? WHERE price_moved_at IS NOT NULL", before)
	assert.Empty(t, names("changes", "--since", "7d"))
	assert.Empty(t, names("drops"), "a week, unless --since is given")
	assert.Len(t, names("drops", "--since", "9d"), 2)

	for flags, complaint := range map[string]string{
		"products --direction down":      "--direction does not apply to products",
		"undercuts --since 7d":           "--since does not apply to undercuts",
		"changes --direction sideways":   "--direction",
		"changes --min-drop-percent 101": "--min-drop-percent",
		"changes --sort price":           "--sort",
		"changes --type cheap":           "--type",
		"drops --since soon":             "--since",
	} {
		assert.Contains(t, s.exits(2, strings.Fields("crawl export "+flags)...).stderr, complaint, flags)
	}
}

func TestCrawlReportIsAWorkbookInTheSettingsLanguage(t *testing.T) {
	s := newShell(t)
	small, large, _, _ := s.market()
	report := func(flags ...string) (sheets []string, drops string) {
		assert.Contains(t, s.exits(0, append([]string{"crawl", "report", "-o", s.path("report.xlsx")}, flags...)...).stderr, "Wrote ")
		book, err := excelize.OpenFile(s.path("report.xlsx"))
		require.NoError(t, err)
		defer book.Close()
		sheets = book.GetSheetList()
		at := slices.IndexFunc(sheets, func(name string) bool { return strings.Contains(strings.ToLower(name), "drops") })
		rows, err := book.GetRows(sheets[max(at, 0)])
		require.NoError(t, err)
		return sheets, fmt.Sprint(rows)
	}

	sheets, drops := report("--language", "en")
	assert.Contains(t, sheets, "Undercuts")
	assert.Contains(t, drops, large.Name)
	assert.Contains(t, drops, small.Name)
	_, drops = report("--language", "en", "-q", large.Name)
	assert.Contains(t, drops, large.Name)
	assert.NotContains(t, drops, small.Name)
	korean, _ := report("--language", "ko")
	assert.Len(t, korean, len(sheets))
	assert.Regexp(t, `\p{Hangul}`, korean[0])

	assert.Contains(t, s.exits(2, "crawl", "report", "-o", s.path("report.csv")).stderr, "report.xlsx")
	assert.Contains(t, s.exits(2, "crawl", "report", "-o", s.path("two.xlsx"), "--seller", "1", "--seller", "2").stderr, "one seller")
}

func TestDoctorSaysByHowMuchTheSchedulesOutrunThePace(t *testing.T) {
	s := newShell(t)
	s.crawled("hanul", 3)
	s.site.SetRobots("User-agent: *\nCrawl-delay: 600\n") // so that the check of the site does not wait for its turns
	s.doctor(0, "--crawl-rate", "0.01").say("crawl-pace", doctor.OK)

	dbtest.Exec(t, s.openDB(), "UPDATE crawl_schedules SET cron_expression = '0 * * * *', refresh_after_ns = ?", int64(time.Hour))

	s.doctor(0, "--crawl-rate", "0.01").say("crawl-pace", doctor.OK)
	s.doctor(0, "--crawl-rate", "0.00112").say("crawl-pace", doctor.Warning, "8 requests an hour, 200% of the 4 allowed", "stock is older", "crawl.rate")
	s.doctor(0, "--crawl-rate", "0.0003").say("crawl-pace", doctor.Warning, "prices alone take 2")
	s.doctor(0, "--crawl-rate", "0.0003", "--roles", "news").say("crawl-pace", doctor.NotConfigured)
}
