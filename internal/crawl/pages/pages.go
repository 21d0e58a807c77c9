// Package pages is the console's section for the tracker.
package pages

import (
	"embed"
	"text/template"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
)

//go:embed templates ko.toml
var files embed.FS

const service = "crawl"

type pages struct {
	*console.Console
	*crawler.Service
	anySeller, ownSeller console.Picker
}

// Add adds the pages. s is nil in a process without the crawler, which asks a peer to render them.
func Add(c *console.Console, s *crawler.Service) console.Section {
	p := pages{Console: c, Service: s}
	p.anySeller = c.NewPicker("seller", "crawl/suggest/sellers", service, p.findSellers(false))
	p.ownSeller = c.NewPicker("seller", "crawl/suggest/own-sellers", service, p.findSellers(true))
	p.addSellers()
	p.addRuns()
	p.addCatalogue()
	p.addAnswers()
	p.addWatches()
	return console.Section{
		Name: console.Phrase("Crawl"), Files: files, Readable: []string{service}, Statuses: statuses, Labels: labels,
		Menu: []console.MenuItem{
			console.Item("This week", "crawl/week", service), console.Item("Biggest drops", "crawl/drops", service),
			console.Item("Undercuts", "crawl/undercuts", service), console.Item("Changes", "crawl/changes", service),
			console.Item("Products", "crawl/products", service), console.Item("Watches", "crawl/watches", service),
			console.Item("Sellers", "crawl/sellers", service), console.Item("Runs", "crawl/runs", service),
			console.Item("Tasks", "crawl/tasks", service),
		},
		Funcs:        template.FuncMap{"price": price, "difference": difference, "percent": percent},
		Lead:         []console.Part{console.Show(service, "crawl-lead", p.lead).Still()},
		Health:       []console.Part{console.Show(service, "crawl-health", p.health)},
		InputAtFault: map[string]string{"DUPLICATE_SELLER": "shop"},
	}
}

var statuses = map[string]console.Meaning{
	"WAITING": console.Plain("Waiting"), "PUBLISHED": console.Plain("Queued"),
	"TIMEOUT": console.Bad("Timed out"), "RETRY": console.Warning("To be retried"),
	"THROTTLED": console.Warning("Throttled"), "META": console.Plain("Item count"),
	"MINI_SHOP": console.Plain("List page"), "DETAIL": console.Plain("Detail"), "OPTION": console.Plain("Options"),
	"LISTED": console.Good("Listed"), "DELISTED": console.Plain("Delisted"), "RELISTED": console.Good("Relisted"),
	"NEW": console.Busy("New"), "USED": console.Plain("Used"), "PRICE": console.Warning("Price"),
	"STOCK": console.Plain("Stock"), "SOLD_OUT": console.Bad("Sold out"), "RESTOCKED": console.Good("Restocked"),
	"INFO": console.Plain("Information"), "DELETING": console.Warning("Being deleted"),
	"MUSTIT": console.Plain("MustIt"), "SHOPIFY": console.Plain("Shopify"), "WOOCOMMERCE": console.Plain("WooCommerce"),
	"PAGES": console.Plain("Product pages"), "CATALOG": console.Plain("MustIt's catalogue"), "GTIN": console.Plain("Barcode"),
	"MODEL": console.Plain("Model code"),
}

var labels = map[string]console.Phrase{
	"shop": console.Phrase("Shop"), "mustItSellerName": console.Phrase("Login on MustIt"), "sellerName": console.Phrase("Name"),
	"cronExpression": console.Phrase("Schedule"), "timezone": console.Phrase("Time zone"),
	"refreshAfter": console.Phrase("Refresh details after"), "seller": console.Phrase("Seller"),
	"priceSelector": console.Phrase("CSS selector of the price"), "soldOutSelector": console.Phrase("CSS selector of “sold out”"),
	"minDropPercent": console.Phrase("Drop of at least (%%)"), "maxPrice": console.Phrase("Price at most"),
	"until": console.Phrase("Until"), "direction": console.Phrase("Direction"), "currency": console.Phrase("Currency"),
	"type": console.Phrase("Kind"), "sort": console.Phrase("Sorting"),
}
