package answers

import (
	"cmp"
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

func (r *report) drops() table {
	t := dropsTable
	t.fill = func(ctx context.Context, add addRow) error {
		f := DropFilter{Since: r.Since, SellerID: r.SellerID, Brand: r.Brand, Words: r.Words, until: r.Until}
		return r.WalkDrops(ctx, f, each(func(d Drop) error {
			return add(linkCell(d.ProductName, d.URL), textCell(d.BrandName), sheet.Text(d.SellerName),
				sheet.Text(d.Option), priceCell(&d.OldPrice), priceCell(&d.Price), textCell(d.Currency),
				sheet.Percent(d.Percent), sheet.Time(d.DroppedAt), sheet.Identifier(d.ItemNo))
		}))
	}
	return t
}

func (r *report) restocks() table {
	t := restocksTable
	t.fill = func(ctx context.Context, add addRow) error {
		return r.walkChanges(ctx, catalog.Restocked, func(c catalog.Change, p stocked) error {
			return add(linkCell(p.name, p.url), textCell(p.brand), sheet.Text(c.SellerName), sheet.Text(c.Option),
				priceCell(p.priceOf(c.Option)), textCell(p.currency), sheet.Time(c.DetectedAt),
				sheet.Identifier(c.ItemNo))
		})
	}
	return t
}

// items lists the new items or the gone ones.
func (r *report) items(kind catalog.ChangeType) table {
	t := newItemsTable
	if kind == catalog.DelistedItem {
		t = goneItemsTable
	}
	t.fill = func(ctx context.Context, add addRow) error {
		return r.walkChanges(ctx, kind, func(c catalog.Change, p stocked) error {
			return add(linkCell(p.name, p.url), textCell(p.brand), sheet.Text(c.SellerName), priceCell(p.price),
				textCell(p.currency), sheet.Time(c.DetectedAt), sheet.Identifier(c.ItemNo))
		})
	}
	return t
}

func (r *report) undercuts() table {
	t := undercutsTable
	t.fill = func(ctx context.Context, add addRow) error {
		f := UndercutFilter{SellerID: r.SellerID, Brand: r.Brand, Words: r.Words}
		return r.WalkUndercuts(ctx, f, each(func(u Undercut) error {
			return add(linkCell(u.ProductName, u.URL), textCell(u.BrandName), sheet.Text(u.SellerName),
				priceCell(&u.Price), linkCell(u.RivalSellerName, u.RivalURL), priceCell(&u.RivalPrice),
				sheet.Text(u.Currency), priceCell(&u.Difference), sheet.Percent(u.Percent),
				sheet.Count(int64(u.CheaperRivals)), r.text(matchWords[u.MatchedBy]), sheet.Time(u.PriceReadAt),
				sheet.Time(u.RivalPriceReadAt), sheet.Identifier(u.ItemNo))
		}))
	}
	return t
}

func (r *report) options() table {
	t := optionsTable
	t.fill = func(ctx context.Context, add addRow) error {
		where, err := r.catalog.Where(ctx,
			catalog.ProductFilter{SellerID: r.SellerID, Status: catalog.Listed, Brand: r.Brand, Words: r.Words})
		if err != nil {
			return err
		}
		return db.Walk(ctx, r.db, stockedProducts, where.And(ofLiveSeller), "item_no",
			func(p stocked) int64 { return p.itemNo }, each(func(p stocked) error { return r.addOptions(add, p) }))
	}
	return t
}

func (r *report) addOptions(add addRow, p stocked) error {
	options := p.options
	if len(options) == 0 {
		options = []catalog.Option{{Stock: p.stock, SoldOut: p.soldOut}}
	}
	for _, o := range options {
		var stock, availability sheet.Cell
		if o.Stock != nil {
			stock = sheet.Count(*o.Stock)
		}
		if o.SoldOut != nil {
			if availability = r.text(inStockWord); *o.SoldOut {
				availability = r.text(soldOutWord)
			}
		}
		err := add(linkCell(p.name, p.url), textCell(p.brand), sheet.Text(r.shops[p.sellerID].name), sheet.Text(o.Label),
			priceCell(p.priceOfOption(o)), textCell(p.currency), stock, availability, sheet.Identifier(p.itemNo))
		if err != nil {
			return err
		}
	}
	return nil
}

// walkChanges visits the period's changes of one kind, oldest first, each with its product.
func (r *report) walkChanges(ctx context.Context, kind catalog.ChangeType,
	visit func(catalog.Change, stocked) error) error {
	f := catalog.ChangeFilter{
		Type: kind, Since: r.Since, Until: r.Until, SellerID: r.SellerID, Brand: r.Brand, Words: r.Words,
		Noteworthy: true,
	}
	return r.catalog.WalkChanges(ctx, f, func(changes []catalog.Change) error {
		itemNos := make([]int64, len(changes))
		for i, c := range changes {
			itemNos[i] = c.ItemNo
		}
		products, err := ofItems(ctx, r.db, stockedProducts, db.Filter{}.And(ofLiveSeller), itemNos)
		if err != nil {
			return err
		}
		byItem := make(map[int64]stocked, len(products))
		for _, p := range products {
			byItem[p.itemNo] = p
		}
		return each(func(c catalog.Change) error {
			if p, found := byItem[c.ItemNo]; found {
				return visit(c, p)
			}
			return nil
		})(changes)
	})
}

// stocked is what a report shows of a product. It leaves out the long descriptions.
type stocked struct {
	label
	price   *money.Amount
	stock   *int64
	soldOut *bool
	options []catalog.Option
}

var stockedProducts = db.Source[stocked]{
	From: labels.From, Columns: labels.Columns + ", price, stock, sold_out, options",
	Fields: func(p *stocked) []any {
		return append(labels.Fields(&p.label), &p.price, &p.stock, &p.soldOut, db.JSON(&p.options))
	},
}

// priceOf returns the price of the option with a label, or else the product's.
func (p stocked) priceOf(label string) *money.Amount {
	for _, o := range p.options {
		if o.Label == label {
			return p.priceOfOption(o)
		}
	}
	return p.price
}

// priceOfOption is nil for the one variant without a price, which need not cost as little as the cheapest.
func (p stocked) priceOfOption(o catalog.Option) *money.Amount {
	if slices.ContainsFunc(p.options, func(other catalog.Option) bool { return other.Price != nil }) {
		return o.Price
	}
	return p.price
}

func each[T any](visit func(T) error) func([]T) error {
	return func(some []T) error {
		for _, one := range some {
			if err := visit(one); err != nil {
				return err
			}
		}
		return nil
	}
}

func textCell(text *string) sheet.Cell { return sheet.Text(*cmp.Or(text, new(""))) }

func linkCell(name string, url *string) sheet.Cell { return sheet.Link(name, *cmp.Or(url, new(""))) }

func priceCell(price *money.Amount) sheet.Cell {
	if price == nil {
		return sheet.Cell{}
	}
	return sheet.Price(price.Decimal())
}
