package e2e

import (
	"fmt"

	"github.com/chromedp/chromedp/kb"
)

// deskTab is a browser at the seller's desk. Its steps read English.
type deskTab struct {
	browser
	url string
}

func (b browser) deskOf(s server) deskTab { return deskTab{b, s.url + "/seller/"} }

// enter signs in, in a browser that is signed in to neither site.
func (d deskTab) enter(email, password string) {
	d.t.Helper()
	d.open(d.url)
	d.typeInto("[name=email]", email)
	d.typeInto("[name=password]", password+kb.Enter)
	d.until(`location.pathname === "/seller/"`)
}

// openSection follows the menu of the seller's usual store.
func (d deskTab) openSection(name string) {
	d.t.Helper()
	d.open(d.url)
	d.click(".sections a", name)
	d.sees(".sections [aria-current]", name)
}

func (d deskTab) ship(orderID, carrier, trackingNumber string) {
	d.t.Helper()
	d.open(d.url + "orders/" + orderID)
	d.fill("[name=carrier]", carrier)
	d.fill("[name=trackingNumber]", trackingNumber)
	d.click("button", "Mark as sent")
	d.sees("#stage", "On its way")
}

// acceptReturn accepts an order's open return, and returns what the desk then says.
func (d deskTab) acceptReturn(orderID string, restock bool) string {
	d.t.Helper()
	d.open(d.url + "orders/" + orderID)
	if evaluate[bool](d.browser, `document.querySelector(".urgent [name=restock]").checked`) != restock {
		d.click(".urgent label", "Put the units back in stock")
	}
	d.click("button", "Accept the return")
	d.click("button", "Yes, do it")
	d.sees("[role=status]", "The return is accepted.")
	return d.texts("[role=status]")[0]
}

// deskBalance holds the figures as they are shown, such as ₩12,000.
type deskBalance struct{ Sales, Commission, Refunds, PaidOut, Owed, Open string }

func (d deskTab) balance() deskBalance {
	d.t.Helper()
	d.openSection("Payouts")
	shown := func(id string) string { return d.texts(fmt.Sprint("#", id))[0] }
	return deskBalance{shown("sales"), shown("commission"), shown("refunds"), shown("paid-out"), shown("owed"), shown("open")}
}
