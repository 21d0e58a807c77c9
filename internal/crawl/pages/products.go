package pages

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

// chartedChanges is how many of a product's latest changes its charts draw.
const chartedChanges = 1000

func (p pages) addCatalogue() {
	p.Page("crawl/products", console.Show(service, "crawl-products", p.products))
	p.Page("crawl/products/{id}", console.Show(service, "crawl-product", p.product))
	console.Export(p.Console, "crawl-products", service, func(v *console.Visit, each func([]catalog.Product) error) error {
		return p.Catalog.WalkProducts(v.Context(), p.productFilter(v), each)
	})

	p.Page("crawl/changes", console.Show(service, "changes", p.changeFeed))
	console.Export(p.Console, "crawl-changes", service, func(v *console.Visit, each func([]catalog.Change) error) error {
		_, filter, err := p.changeFilter(v)
		if err != nil {
			return err
		}
		return p.Catalog.WalkChanges(v.Context(), filter, each)
	})
}

func (p pages) productFilter(v *console.Visit) catalog.ProductFilter {
	return catalog.ProductFilter{SellerID: p.sellerID(v), Status: catalog.ProductStatus(v.Query("status")),
		Words: v.Words(), Brand: v.Query("brand"), ChangedSince: v.Since()}
}

type productList struct {
	console.Listing[catalog.Product]
	SellerNames map[int64]string
	LastChanges map[int64]time.Time
	Sellers     console.Pick
	WatchLink   string
}

func (p pages) products(v *console.Visit) (list productList, err error) {
	page, err := p.Catalog.ListProducts(v.Context(), p.productFilter(v), v.Paging())
	if err != nil {
		return list, err
	}
	list.Listing = console.ListOf(v, page)
	list.WatchLink = watchLink(catalog.Criteria{SellerID: p.sellerID(v), Brand: v.Query("brand"), Words: v.Words()})
	itemNos := console.Map(page.Content, func(item catalog.Product) int64 { return item.ItemNo })
	if list.LastChanges, err = p.Catalog.LastChanges(v.Context(), itemNos); err != nil {
		return list, err
	}
	sellerIDs := console.Map(page.Content, func(item catalog.Product) int64 { return item.SellerID })
	if list.SellerNames, err = p.Sellers.Names(v.Context(), sellerIDs); err == nil {
		list.Sellers, err = p.anySeller.Load(v)
	}
	return list, err
}

type productView struct {
	catalog.Product
	Seller                 sellers.Seller
	PriceChart, StockChart *console.Chart
	History                console.Listing[changeView]
	// KeptRuns are the runs of the history that have not been pruned.
	KeptRuns map[string]bool
}

func (p pages) product(v *console.Visit) (view productView, err error) {
	if view.Product, err = p.Catalog.FindProduct(v.Context(), v.ID()); err != nil {
		return view, err
	}
	if view.Seller, err = sellers.Find(v.Context(), p.DB, view.SellerID); err != nil {
		return view, err
	}
	charted := catalog.ChangeFilter{ItemNo: view.ItemNo, Fields: []string{"stock", "currency"}}
	lines := priceLines(v, view.Product)
	for _, line := range lines {
		charted.Fields = append(charted.Fields, line.field)
	}
	moves, err := p.Catalog.ListChanges(v.Context(), charted, db.Paging{Size: chartedChanges})
	if err != nil {
		return view, err
	}
	scale := scaleFor(view.Currency)
	view.PriceChart = v.StepChart(v.Say("Price"), console.Map(lines, func(line priceLine) console.Series {
		return console.Series{Name: line.name, Steps: stepsOf(view.Product, line.field, scale.of(line.now), scale.step, moves)}
	}), false, scale.label(v))
	view.StockChart = v.StepChart(v.Say("Stock"), []console.Series{
		{Name: v.Say("Stock"), Steps: stepsOf(view.Product, "stock", view.Stock, numberIn, moves)},
	}, true, v.InUnits)
	for _, drawn := range []*console.Chart{view.PriceChart, view.StockChart} {
		if drawn != nil && !moves.Last {
			drawn.Note = v.Say("Only the latest %d changes of price and stock are drawn. The history below has the rest.",
				chartedChanges)
		}
	}

	shown := catalog.ChangeFilter{ItemNo: view.ItemNo, Type: catalog.ChangeType(v.Query("type"))}
	history, err := p.Catalog.ListChanges(v.Context(), shown, v.Paging())
	if err != nil {
		return view, err
	}
	view.History = describeChanges(v, history)
	runIDs := console.Map(history.Content, func(c catalog.Change) string { return c.RunID })
	view.KeptRuns, err = p.KeptRuns(v.Context(), runIDs)
	return view, err
}

type priceLine struct {
	name, field string
	now         *money.Amount
}

// priceLines are the prices to draw. With variants they are the cheapest and the dearest, since the product's own
// price then has no changes.
func priceLines(v *console.Visit, item catalog.Product) (lines []priceLine) {
	if item.ItemNo < catalog.FirstOwnNumber {
		return []priceLine{
			{v.Say("After coupons"), "price", item.Price}, {v.Say("Before coupons"), "sellingPrice", item.SellingPrice},
		}
	}
	for _, o := range item.Options {
		if o.Price != nil {
			lines = append(lines, priceLine{o.Label, fmt.Sprintf("options.%d.price", o.OptionNo), o.Price})
		}
	}
	slices.SortStableFunc(lines, func(a, b priceLine) int { return a.now.Compare(*b.now) })
	switch len(lines) {
	case 0:
		return []priceLine{{v.Say("Price"), "price", item.Price}}
	case 1:
		return lines
	}
	return []priceLine{lines[0], lines[len(lines)-1]}
}

// stepsOf walks back from a field's value now through its changes, which come newest first. It stops where the
// currency changed.
func stepsOf(item catalog.Product, field string, value *int64, read func(json.RawMessage) *int64,
	moves db.Page[catalog.Change]) (steps []console.Step) {
	start := item.CreatedAt
	if !moves.Last {
		start = moves.Content[len(moves.Content)-1].DetectedAt
	}
	for _, change := range moves.Content {
		if change.Field == "currency" {
			start = change.DetectedAt
			break
		}
		if change.Field != field {
			continue
		}
		if became := read(change.New); became != nil {
			steps = append(steps, console.Step{At: change.DetectedAt, Value: *became})
		}
		value = read(change.Old)
	}
	if value != nil {
		steps = append(steps, console.Step{At: start, Value: *value})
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
