package sources

import (
	"context"
	"fmt"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sitemap"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/crawl/woocommerce"
)

const (
	maxItems = 20
	// previewVariationPages keeps a preview short at a slow pace.
	previewVariationPages = 3
)

// Inspection is what would be read from a shop or a file.
type Inspection struct {
	Source  source.Kind
	OnePage bool
	// From says in a sentence where the data is read from.
	From string
	// Count is how many products or pages there are, or 0 if that is unknown.
	Count int
	// Items are up to 20: a page's own product first, then its others. It is never nil.
	Items []catalog.Item
	// Why says why nothing is read, or no price.
	Why string
}

// lists say where each source that has a list reads it.
var lists = map[source.Kind]string{
	source.MustIt:      "MustIt's list of the seller's items",
	source.Shopify:     "Shopify's /products.json",
	source.WooCommerce: "WooCommerce's Store API",
}

// Inspect shows what a run would read, in about a dozen requests at most. kind is "" to detect it. A shop that
// answers but cannot be read is no error: Why says what it lacks.
func (s *Set) Inspect(
	ctx context.Context, visit *source.Visit, kind source.Kind, shop source.Shop,
) (Inspection, error) {
	var typed *sitemap.Page
	if kind == "" {
		found, page, err := s.detect(ctx, visit, shop)
		if err != nil {
			return Inspection{}, err
		}
		kind, shop.OnePage, typed = found.Kind, found.OnePage, page
	}
	if kind == source.Pages {
		return s.inspectPages(ctx, visit, shop, typed)
	}
	from := s.Of(kind)
	switch kind {
	case source.WooCommerce:
		from = woocommerce.Source{Client: s.sites, VariationPages: previewVariationPages}
	case source.Shopify:
		meta, err := from.Read(ctx, visit, shop, source.Request{Step: source.Meta})
		if err != nil {
			return Inspection{}, err
		}
		shop.Pricing = meta.Pricing
	}
	if from == nil {
		return Inspection{}, fmt.Errorf("there is no source %q", kind)
	}
	size := maxItems
	if from.Traits().Paging == source.Uncounted { // A whole page gives the count of a small shop.
		size = from.Traits().PageSize
	}
	list, err := from.Read(ctx, visit, shop, source.Request{Step: source.List, PageSize: size})
	if err != nil {
		return Inspection{}, err
	}
	if from.Traits().Paging == source.Uncounted && list.Page.Rows < size {
		list.Page.Count = list.Page.Rows
	}
	return ofList(kind, list.Page), nil
}

func ofList(kind source.Kind, page source.Page) Inspection {
	found := Inspection{
		Source: kind, From: "The products are read from " + lists[kind] + ".", Count: page.Count, Items: first(page.Items),
	}
	switch {
	case page.Rows == 0:
		found.Why = "The shop lists no products."
	case len(page.Items) == 0:
		found.Why = "No row of the list can be read: " + page.Rejects[0].Reason + "."
	}
	return found
}

func ofPage(page sitemap.Page) Inspection {
	found := Inspection{
		Source: source.Pages, OnePage: true, From: "Only this page is read.", Items: []catalog.Item{}, Why: page.Why,
	}
	if page.Item != nil {
		found.Count, found.Items = 1, first(append([]catalog.Item{*page.Item}, page.Others...))
		found.From += priceFrom(page)
	}
	return found
}

func priceFrom(page sitemap.Page) string {
	switch page.From {
	case "":
		return ""
	case "selector":
		return " The price comes from the selector."
	default:
		return " The price comes from the page's " + page.From + "."
	}
}

func first(items []catalog.Item) []catalog.Item {
	return append([]catalog.Item{}, items[:min(len(items), maxItems)]...)
}
