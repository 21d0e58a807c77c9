package e2e

import (
	"strconv"

	"github.com/chromedp/chromedp/kb"
)

// These steps take the console's address, with its final slash. They read English.

// signInAsStaff signs in to the Shop section as a user with the role ADMIN.
func (b browser) signInAsStaff(console, email, password string) {
	b.t.Helper()
	b.open(console + "sign-in")
	b.typeInto("#staff [name=email]", email)
	b.typeInto("#staff [name=password]", password+kb.Enter)
	b.sees("h1", "To do")
}

// findOrder searches the orders, as for a customer's email, and opens the newest one that has a product.
func (b browser) findOrder(console, words, product string) {
	b.t.Helper()
	b.open(console + "shop/orders")
	b.typeInto("[type=search]", words+kb.Enter)
	b.until(`location.search.includes("q=")`)
	b.click("#list a", product)
	b.sees("#customer", "Customer")
}

// approveApplication opens the store that somebody has applied for.
func (b browser) approveApplication(console, store, commissionPercent string) {
	b.t.Helper()
	b.open(console + "shop/applications?status=PENDING")
	b.click("#list a", store)
	b.sees("#approve", "Commission")
	b.typeInto("#approve [name=commissionPercent]", commissionPercent+kb.Enter)
	b.sees(".notice", "its store is open")
}

// recordPayout records a transfer to a store that is owed money, and stays on its page. #owed has what is left.
func (b browser) recordPayout(console, store string, won int64, reference string) {
	b.t.Helper()
	b.open(console + "shop/payouts")
	b.click("#list a", store)
	b.sees("#payout", "Amount")
	b.typeInto("#payout [name=amount]", strconv.FormatInt(won, 10))
	b.typeInto("#payout [name=reference]", reference+kb.Enter)
	b.sees(".notice", "is recorded")
	b.sees("#list", reference)
}
