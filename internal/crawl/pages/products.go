package console

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
)

// chartedChanges is how many of a product's latest changes its charts draw.
const chartedChanges = 1000

func (c *console) addCatalogue() {
	c.page("crawl/products", show(crawlService, "crawl-products", c.crawledProducts))
	c.page("crawl/products/{id}", show(crawlService, "crawl-product", c.crawledProduct))
	export(c, "crawl-products", crawlService, func(v *visit, each func([]crawler.Product) error) error {
		return c.Crawl.WalkProducts(v.ctx(), crawledProductFilter(v), each)
	})

	c.page("crawl/changes", show(crawlService, "changes", c.changeFeed))
	export(c, "crawl-changes", crawlService, func(v *visit, each func([]crawler.Change) error) error {
		return c.Crawl.WalkChanges(v.ctx(), changeFilter(v), each)
	})
}

func crawledProductFilter(v *visit) crawler.ProductFilter {
	return crawler.ProductFilter{SellerID: v.number("seller"), Status: crawler.ProductStatus(v.Query("status")), Words: v.words(), ChangedSince: v.since()}
}

type crawledProductList struct {
	listing[crawler.Product]
	SellerNames map[int64]string
	LastChanges map[int64]time.Time
	Sellers     []option
}

func (c *console) crawledProducts(v *visit) (list crawledProductList, err error) {
	page, err := c.Crawl.ListProducts(v.ctx(), crawledProductFilter(v), v.paging())
	if err != nil {
		return list, err
	}
	list.listing = listOf(v, page)
	if list.LastChanges, err = c.Crawl.LastChanges(v.ctx(), pluck(page.Content, func(p crawler.Product) int64 { return p.ItemNo })); err != nil {
		return list, err
	}
	if list.SellerNames, err = c.Crawl.SellerNames(v.ctx(), pluck(page.Content, func(p crawler.Product) int64 { return p.SellerID })); err == nil {
		list.Sellers, err = c.sellerOptions(v)
	}
	return list, err
}

type crawledProductView struct {
	crawler.Product
	Seller                 crawler.Seller
	PriceChart, StockChart *chart
	History                listing[changeView]
	// KeptRuns are the runs of the history that have not been pruned.
	KeptRuns map[string]bool
}

func (c *console) crawledProduct(v *visit) (view crawledProductView, err error) {
	if view.Product, err = c.Crawl.FindProduct(v.ctx(), v.id()); err != nil {
		return view, err
	}
	if view.Seller, err = c.Crawl.FindSeller(v.ctx(), view.SellerID); err != nil {
		return view, err
	}
	charted := crawler.ChangeFilter{ItemNo: view.ItemNo, Fields: []string{"price", "sellingPrice", "stock"}}
	moves, err := c.Crawl.ListChanges(v.ctx(), charted, db.Paging{Size: chartedChanges})
	if err != nil {
		return view, err
	}
	view.PriceChart = v.stepChart(v.say("Price"), []series{
		{v.say("After coupons"), stepsOf(view.Product, "price", view.Price, moves)},
		{v.say("Before coupons"), stepsOf(view.Product, "sellingPrice", view.SellingPrice, moves)},
	}, false, v.inWon)
	view.StockChart = v.stepChart(v.say("Stock"), []series{{v.say("Stock"), stepsOf(view.Product, "stock", view.Stock, moves)}}, true, v.inUnits)
	for _, drawn := range []*chart{view.PriceChart, view.StockChart} {
		if drawn != nil && !moves.Last {
			drawn.Note = v.say("Only the latest %d changes of price and stock are drawn. The history below has the rest.", chartedChanges)
		}
	}

	history, err := c.Crawl.ListChanges(v.ctx(), crawler.ChangeFilter{ItemNo: view.ItemNo, Type: crawler.ChangeType(v.Query("type"))}, v.paging())
	if err != nil {
		return view, err
	}
	view.History = listOf(v, db.WithContent(history, pluck(history.Content, v.describeChange)))
	view.KeptRuns, err = c.Crawl.KeptRuns(v.ctx(), pluck(history.Content, func(change crawler.Change) string { return change.RunID }))
	return view, err
}

// stepsOf walks back from a field's value now through its changes, which come newest first.
func stepsOf(p crawler.Product, field string, value *int64, moves db.Page[crawler.Change]) (steps []step) {
	for _, change := range moves.Content {
		if change.Field != field {
			continue
		}
		if became := numberIn(change.New); became != nil {
			steps = append(steps, step{change.DetectedAt, *became})
		}
		value = numberIn(change.Old)
	}
	start := p.CreatedAt
	if !moves.Last {
		start = moves.Content[len(moves.Content)-1].DetectedAt
	}
	if value != nil {
		steps = append(steps, step{start, *value})
	}
	slices.Reverse(steps)
	return steps
}

func numberIn(value json.RawMessage) (number *int64) {
	if json.Unmarshal(value, &number) != nil {
		return nil
	}
	return number
}
