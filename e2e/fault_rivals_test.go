package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

// change is a change of a product, as exports, events and watches have it.
type change struct {
	RunID       string
	ItemNo      int64
	ProductName string
	Field       string
	Old, New    jsonText
}

// firstOwnItemNo is where the numbers start that Pabal gives to the products of shops other than MustIt.
const firstOwnItemNo = 1_000_000_000_000

var optionNo = regexp.MustCompile(`\d+`)

// String leaves out the numbers that Pabal chooses, since no sandbox knows them.
func (c change) String() string {
	item := c.ProductName
	if 0 < c.ItemNo && c.ItemNo < firstOwnItemNo {
		item = fmt.Sprint(c.ItemNo)
	}
	return fact(c.RunID, item, optionNo.ReplaceAllString(c.Field, "N"), c.Old, c.New)
}

// crawl is a run that a client was told has started, with what it must find.
type crawl struct {
	RunID, Source string
	First         bool
	Changes       []change
}

// crawlOnce follows a run to its end. A shop moves only between its runs, so what each must report is known exactly.
func (l *load) crawlOnce(schedule int64, full bool, c crawl) error {
	first, err := answered[struct{ Data crawler.Task }](
		l.api.send(http.MethodPost, triggerPath, fmt.Sprintf(`{"crawlScheduleId": %d, "full": %t}`, schedule, full)), http.StatusCreated)
	if err != nil {
		return fmt.Errorf("trigger of %s: %w", c.Source, err)
	}
	c.RunID = first.Data.RunID
	for i := range c.Changes {
		c.Changes[i].RunID = c.RunID
	}
	l.note(func(r *record) { r.Crawls = append(r.Crawls, c) })
	return l.awaitSuccess(crawlAPI + "/runs/" + c.RunID)
}

// differences collects the changes of one product.
type differences struct {
	of    change
	found *[]change
}

func (d differences) in(field string, old, current any) {
	if d.of.Field, d.of.Old, d.of.New = field, jsonText(fact(old)), jsonText(fact(current)); d.of.Old != d.of.New {
		*d.found = append(*d.found, d.of)
	}
}

func listingStatus(hidden bool) string {
	if hidden {
		return "DELISTED"
	}
	return "LISTED"
}

func quoted(text string) string { return `"` + text + `"` }

// trackMustIt returns a client's round, which moves the seller and crawls it.
func (l *load) trackMustIt(random *rand.Rand) func(int) error {
	l.site.AddShop(shop, loadItems)
	schedule := l.api.addSchedule(shop, "")
	var known []mustitbox.Item
	return func(round int) error {
		if round > 0 {
			l.moveMustIt(known, random)
		}
		c, before := crawl{Source: "MUSTIT", First: round == 0}, known
		known = l.site.Items(shop)
		for _, item := range known {
			differs := differences{change{ItemNo: item.ItemNo}, &c.Changes}
			i := slices.IndexFunc(before, func(old mustitbox.Item) bool { return old.ItemNo == item.ItemNo })
			if i < 0 {
				differs.in("status", "null", `"LISTED"`)
				continue
			}
			differs.in("status", quoted(listingStatus(before[i].Hidden)), quoted(listingStatus(item.Hidden)))
			differs.in("price", before[i].Price, item.Price)
			differs.in("stock", before[i].Stock, item.Stock)
		}
		return l.crawlOnce(schedule, true, c)
	}
}

// moveMustIt changes a price and a stock, and now and then hides, returns or adds an item.
func (l *load) moveMustIt(items []mustitbox.Item, random *rand.Rand) {
	shy, steady := items[len(items)-1], items[:len(items)-1]
	l.site.Update(steady[random.IntN(len(steady))].ItemNo, func(item *mustitbox.Item) { item.Price-- })
	l.site.Update(steady[random.IntN(len(steady))].ItemNo, func(item *mustitbox.Item) { item.Stock++ })
	switch roll := random.IntN(4); {
	case roll == 0:
		l.site.Update(shy.ItemNo, func(item *mustitbox.Item) { item.Hidden = !item.Hidden })
	case roll == 1 && len(items) < 2*loadItems:
		l.site.AddItem(shop)
	}
}

// rival is a shop that is known by its address. Pabal is not told its source.
type rival struct {
	*shopbox.Shop
	source   string
	sellerID int64
}

var rivalSources = map[shopbox.Platform]string{shopbox.Shopify: "SHOPIFY", shopbox.WooCommerce: "WOOCOMMERCE", shopbox.Pages: "PAGES"}

// trackRival returns a client's round. No run is a full one, so unchanged pages are answered with 304.
func (l *load) trackRival(platform shopbox.Platform, random *rand.Rand) func(int) error {
	site := rival{Shop: shopbox.New(platform, rivalProducts), source: rivalSources[platform]}
	for _, p := range site.Products() { // WooCommerce would curl an apostrophe, and changes are told apart by name
		site.Update(p.ID, func(p *shopbox.Product) { p.Name = strings.ReplaceAll(p.Name, "'", "") })
	}
	address := l.reach(string(platform), serveOnLoopback(l.t, site))
	site.sellerID = created[sellers.Seller](l.t, l.api.send(http.MethodPost, crawlAPI+"/sellers", fmt.Sprintf(`{"url": %q}`, address))).ID
	schedule := created[struct{ CrawlScheduleID int64 }](l.t,
		l.api.send(http.MethodPost, crawlAPI+"/schedules", fmt.Sprintf(`{"sellerId": %d}`, site.sellerID))).CrawlScheduleID
	l.rivals = append(l.rivals, site)
	var known []shopbox.Product
	return func(round int) error {
		if round > 0 {
			site.move(known, random)
		}
		c, before := crawl{Source: site.source, First: round == 0}, known
		known = site.Products()
		for i, p := range known {
			differs := differences{change{ProductName: p.Name}, &c.Changes}
			if i >= len(before) {
				differs.in("status", "null", `"LISTED"`)
				continue
			}
			differs.in("status", quoted(listingStatus(before[i].Hidden)), quoted(listingStatus(p.Hidden)))
			if len(p.Variants) == 0 {
				differs.in("price", before[i].Price.Decimal(), p.Price.Decimal())
				differs.in("soldOut", before[i].SoldOut, p.SoldOut)
			}
			for j, v := range p.Variants {
				differs.in("options.N.price", before[i].Variants[j].Price.Decimal(), v.Price.Decimal())
			}
		}
		return l.crawlOnce(schedule, false, c)
	}
}

// move cuts the price of a plain product and of a variant by a cent. Now and then it sells the plain one out or
// restocks it, or hides, returns or adds a product.
func (r rival) move(products []shopbox.Product, random *rand.Rand) {
	plain, varied, shy := products[0], products[1], products[len(products)-1]
	cent, _ := money.Parse("0.01") // it is a number
	r.Update(plain.ID, func(p *shopbox.Product) { p.Price = p.Price.Minus(cent) })
	r.Update(varied.ID, func(p *shopbox.Product) {
		v := &p.Variants[random.IntN(len(p.Variants))]
		v.Price = v.Price.Minus(cent)
	})
	switch roll := random.IntN(4); {
	case roll == 0:
		r.Update(shy.ID, func(p *shopbox.Product) { p.Hidden = !p.Hidden })
	case roll == 1 && len(products) < 2*rivalProducts:
		r.Add()
	case roll == 2:
		r.Update(plain.ID, func(p *shopbox.Product) { p.SoldOut = !p.SoldOut })
	}
}
