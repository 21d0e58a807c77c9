// Package pages is the console's section for the shop.
package pages

import (
	"cmp"
	"embed"
	"html/template"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/analytics"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
	"github.com/pabal-dev/pabal/internal/shop/words"
)

//go:embed templates ko.toml
var files embed.FS

// Services are those that have pages. One that this process does not run is nil, and a peer answers for it.
type Services struct {
	User      *user.Service
	Store     *store.Service
	Product   *product.Service
	Order     *order.Service
	Payment   *payment.Service
	Analytics *analytics.Service
	// HasSites means that this process serves the storefront and the seller's desk.
	HasSites bool
}

type pages struct {
	*console.Console
	Services
	ask    questions
	stores console.Picker
}

// Add adds the pages. They show customers, so none is open to a read token.
func Add(c *console.Console, services Services) console.Section {
	p := pages{Console: c, Services: services, ask: newQuestions(c, services)}
	p.stores = c.NewPicker("store", "shop/suggest/stores", store.Name, p.findStores)
	for _, add := range []func(){
		p.addToday, p.addOrders, p.addOrder, p.addReturns, p.addPayments, p.addProducts, p.addStores, p.addApplications,
		p.addUsers, p.addPayouts, p.addReconciliation, p.addSales,
	} {
		add()
	}
	return console.Section{
		Name: console.Phrase("Shop"), Files: files, Kits: []console.Kit{words.Kit()}, Statuses: statuses, Labels: labels,
		Narrate: p.narrate, Staff: p.staff(), Funcs: template.FuncMap{"nameIn": nameIn, "orderName": event.OrderNameIn},
		Menu: []console.MenuItem{
			console.Item("To do", "shop/today", order.Name), console.Item("Orders", "shop/orders", order.Name),
			console.Item("Returns", "shop/returns", order.Name), console.Item("Payments", "shop/payments", payment.Name),
			console.Item("Products", "shop/products", product.Name), console.Item("Stores", "shop/stores", store.Name),
			console.Item("Applications", "shop/applications", store.Name), console.Item("Users", "shop/users", user.Name),
			console.Item("Payouts", "shop/payouts", order.Name),
			console.Item("Reconciliation", "shop/reconciliation", payment.Name),
			console.Item("Daily sales", "shop/sales", analytics.Name),
		},
		Lead: []console.Part{console.Gather(order.Name, "shop-lead", p.today)},
		Health: []console.Part{
			console.Show(order.Name, "order-health", func(v *console.Visit) (order.Today, error) {
				return p.Order.Today(v.Context())
			}),
			console.Show(payment.Name, "payment-health", func(v *console.Visit) (payment.Summary, error) {
				return p.Payment.Summarise(v.Context())
			}),
		},
		InputAtFault: map[string]string{
			"INSUFFICIENT_STOCK": "delta", "PAYOUT_TOO_LARGE": "amount", "REPAYMENT_TOO_LARGE": "amount",
			"REFERENCE_TAKEN": "reference",
		},
	}
}

// operator is the shop user as whom the visitor acts.
func operator(v *console.Visit) token.User {
	return token.User{ID: cmp.Or(v.Member.ID, token.OperatorUserID), Role: token.ShopAdmin, Language: string(v.Code)}
}

func actor(v *console.Visit) order.Actor { return order.Actor{User: operator(v), Name: v.Actor} }

func period(v *console.Visit) web.Period { return web.Period{From: v.Query("from"), To: v.Query("to")} }

// suspends reads the state that a form asks for. It is no toggle, so a double click does not undo itself.
func suspends(v *console.Visit) bool { return v.Posted("suspended") == "true" }

var statuses = map[string]console.Meaning{
	"APPROVED": console.Good("Admitted"), "SUSPENDED": console.Bad("Suspended"),
	"CUSTOMER": console.Plain("Customer"), "OWNER": console.Busy("Store owner"), "ADMIN": console.Warning("Admin"),
	// Toss names its methods in Korean.
	"카드": console.Plain("Card"), "간편결제": console.Plain("Wallet"), "계좌이체": console.Plain("Bank transfer"),
	"가상계좌": console.Plain("Virtual account"), "휴대폰": console.Plain("Phone bill"),
	"문화상품권": console.Plain("Culture voucher"), "도서문화상품권": console.Plain("Book voucher"),
	"게임문화상품권": console.Plain("Game voucher"),
}

var labels = map[string]console.Phrase{
	"delta": console.Phrase("Units to add or take"), "reason": console.Phrase("Reason"), "note": console.Phrase("Note"),
	"storeId": console.Phrase("Store"), "store": console.Phrase("Store"), "ownerUserId": console.Phrase("Store owner"),
	"stock": console.Phrase("Stock of known products"), "refundedAmount": console.Phrase("Amount"),
	"amount": console.Phrase("Amount"), "reference": console.Phrase("Reference"),
	"commission": console.Phrase("Commission"),
	"carrier":    console.Phrase("Carrier"), "trackingNumber": console.Phrase("Tracking number"),
	"commissionPercent": console.Phrase("Commission (%%)"), "suspensionReason": console.Phrase("Reason"),
	"role": console.Phrase("Role"), "month": console.Phrase("Month"), "qty": console.Phrase("Quantity"),
	"restock": console.Phrase("Put the units back on sale"),
}
