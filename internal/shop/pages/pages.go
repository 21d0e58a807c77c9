// Package pages is the console's section for the shop.
package pages

import (
	"embed"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/analytics"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/words"
)

//go:embed templates ko.toml
var files embed.FS

// Services are those that have pages. One that this process does not run is nil, and a peer renders its parts.
type Services struct {
	Store     *store.Service
	Product   *product.Service
	Order     *order.Service
	Payment   *payment.Service
	Analytics *analytics.Service
}

type pages struct {
	*console.Console
	Services
}

// Add adds the pages. They show customers, so none is open to a read token.
func Add(c *console.Console, services Services) console.Section {
	p := pages{c, services}
	p.addOrders()
	p.addProducts()
	p.Page("shop/sales", console.Show(analytics.Name, "sales", p.sales))
	return console.Section{
		Name: console.Phrase("Shop"), Files: files, Kits: []console.Kit{words.Kit()}, Labels: labels, Narrate: narrate,
		Menu: []console.MenuItem{
			console.Item("Orders", "shop/orders", order.Name), console.Item("Payments", "shop/payments", payment.Name),
			console.Item("Products", "shop/products", product.Name), console.Item("Stores", "shop/stores", store.Name),
			console.Item("Daily sales", "shop/sales", analytics.Name),
		},
		Health: []console.Part{
			console.Show(order.Name, "order-health", func(v *console.Visit) (order.Today, error) {
				return p.Order.Today(v.Context())
			}),
			console.Show(payment.Name, "payment-health", func(v *console.Visit) (payment.Summary, error) {
				return p.Payment.Summarise(v.Context())
			}),
		},
		InputAtFault: map[string]string{"INSUFFICIENT_STOCK": "delta"},
	}
}

var labels = map[string]console.Phrase{
	"delta": console.Phrase("Units to add or take"), "reason": console.Phrase("Reason"),
	"note": console.Phrase("How the money went back"), "storeId": console.Phrase("Store"),
	"stock": console.Phrase("Stock of known products"), "refundedAmount": console.Phrase("Amount"),
}
