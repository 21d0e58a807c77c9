package answers

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// priced is a product's prices now.
type priced struct {
	itemNo   int64
	price    *money.Amount
	variants []variant
}

// variant keeps its price as text, since most are never looked at. It is "" if there is none.
type variant struct {
	Label string      `json:"label"`
	Price json.Number `json:"price"`
}

var (
	ownPrices = db.Source[priced]{
		From: "crawl_products", Columns: "item_no, price",
		Fields: func(p *priced) []any { return []any{&p.itemNo, &p.price} },
	}
	allPrices = db.Source[priced]{
		From: ownPrices.From, Columns: ownPrices.Columns + ", options",
		Fields: func(p *priced) []any { return append(ownPrices.Fields(p), db.JSON(&p.variants)) },
	}
)

// pricesNow reads those of the fallen products that match a filter. Options are slow to read, so it does without them
// where only the product's own price fell, and that is still what its last move made it.
func (s *Service) pricesNow(ctx context.Context, where db.Filter, byItem map[int64][]fall) ([]priced, error) {
	var simple, others []int64
	for itemNo, falls := range byItem {
		if len(falls) == 1 && falls[0].number == 0 {
			simple = append(simple, itemNo)
		} else {
			others = append(others, itemNo)
		}
	}
	fromIndex := ownPrices
	fromIndex.From += s.catalog.Via(catalog.OfferIndex)
	found, err := ofItems(ctx, s.db, fromIndex, where, simple)
	if err != nil {
		return nil, err
	}
	found = slices.DeleteFunc(found, func(p priced) bool {
		movedSilently := p.price != nil && *p.price != byItem[p.itemNo][0].end
		if movedSilently {
			others = append(others, p.itemNo)
		}
		return movedSilently
	})
	withVariants, err := ofItems(ctx, s.db, allPrices, where, others)
	return append(found, withVariants...), err
}

// withWords keeps those of the fallen products that have some words. Words have another index than prices do.
func (s *Service) withWords(ctx context.Context, where db.Filter, byItem map[int64][]fall) (map[int64][]fall, error) {
	if where.Where() == "" {
		return byItem, nil
	}
	found, err := ofItems(ctx, s.db, db.Source[int64]{
		From: "crawl_products" + s.catalog.Via(catalog.SearchIndex), Columns: "item_no",
		Fields: func(itemNo *int64) []any { return []any{itemNo} },
	}, where, slices.Collect(maps.Keys(byItem)))
	kept := make(map[int64][]fall, len(found))
	for _, itemNo := range found {
		kept[itemNo] = byItem[itemNo]
	}
	return kept, err
}

// complete gives a fall its price and option, and reports whether its series still has a price.
func (p priced) complete(f *fall) bool {
	var price *money.Amount
	if f.number == 0 {
		// Once a product has variants its price follows theirs unrecorded, which must not pass for a new rate.
		hasVariants := slices.ContainsFunc(p.variants, func(v variant) bool { return v.Price != "" })
		if p.price != nil && (!hasVariants || *p.price == f.end) {
			price = p.price
		}
	}
	for _, v := range p.variants {
		if catalog.SeriesOf(v.Label) != f.number {
			continue
		}
		// Of variants that share a label, the one that moved has the price that the last move gave.
		if amount, err := money.Parse(string(v.Price)); err == nil && (price == nil || amount == f.end) {
			price, f.option = &amount, v.Label
		}
	}
	if price == nil {
		return false
	}
	if f.price = *price; f.movedLater {
		f.price = f.end
	}
	return true
}
