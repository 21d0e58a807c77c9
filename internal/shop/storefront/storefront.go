// Package storefront is the buyers' site, at /shop/. It keeps nothing but the basket, which is a cookie; all else comes
// from the API, as the visitor.
package storefront

import (
	"embed"
	"html/template"
	"time"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/portal"
)

const (
	home       = portal.StorefrontPath
	basketPath = home + "basket"
)

//go:embed templates assets ko.toml
var files embed.FS

// layout is what every page shows around its content.
type layout struct {
	Operator
	InBasket int
}

// Add mounts the site.
func Add(c *console.Console, p *portal.Portal, operator Operator) {
	site := portal.NewSite(c, p, home, kit(), func(v *portal.Visit) layout {
		return layout{operator, len(basketOf(v).lines)}
	})
	if operator.ShopName != "" { // those who only track prices or collect news have a storefront too, but an empty one
		c.LeadRootTo(home)
	}
	public := site.Public()
	public.Page("terms", portal.Show("terms", func(*portal.Visit) (Operator, error) { return operator, nil }))
	addBrowsing(public)
	addSitemap(public)
	addBasket(public)
	addCheckout(site)
	addPaying(site)
	addOrders(site)
	addReturns(site)
	addAccount(site)
	addSelling(site)
}

func kit() console.Kit {
	return console.Kit{
		Files: files,
		Funcs: template.FuncMap{
			"addressForm": addressFormOf, "tracking": trackingURL, "stage": stageOf, "next": func(i int) int { return i + 1 },
			// A line may break at a hyphen, but not at a dot between digits.
			"day": func(at time.Time) string { return at.Format("2006.01.02") },
		},
		// A buyer has other words for these than a seller.
		Statuses: map[string]console.Meaning{
			"ORDER_CREATED": console.Busy("Placed"), "ORDER_CONFIRMED": console.Busy("Placed"),
			"UNSHIPPED": console.Busy("Being prepared"), "REQUESTED": console.Warning("Awaiting the seller's answer"),
			"APPROVED": console.Good("Approved"), "PENDING": console.Busy("Under review"),
			"CHANGED_MIND": console.Plain("I changed my mind"), "DEFECTIVE": console.Plain("Faulty, or not as described"),
		},
		Labels: map[string]console.Phrase{
			"qty": console.Phrase("Quantity"), "items": console.Phrase("Products"), "reason": console.Phrase("Reason"),
			"note": console.Phrase("Message to the seller"), "sort": console.Phrase("Sort by"),
			"category": console.Phrase("Category"), "language": console.Phrase("Language"),
			"description": console.Phrase("Description"), "tradeName": console.Phrase("Trade name"),
			"representative": console.Phrase("Representative"), "businessNumber": console.Phrase("Business number"),
			"mailOrderNumber": console.Phrase("Mail-order registration"), "fee": console.Phrase("Shipping fee"),
			"freeAbove": console.Phrase("Free shipping from"), "remoteFee": console.Phrase("Island surcharge"),
			"returnFee": console.Phrase("Return fee"),
		},
	}
}
