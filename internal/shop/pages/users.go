package pages

import (
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

func (p pages) addUsers() {
	p.Page("shop/users", console.Show(user.Name, "users", func(v *console.Visit) (console.Listing[user.Account], error) {
		filter := user.Filter{Words: v.Words(), Role: token.Role(v.Query("role"))}
		if v.Query("show") != "" {
			filter.Suspended = new(true)
		}
		page, err := p.User.Search(v.Context(), filter, v.Paging())
		return console.ListOf(v, page), err
	}))
	p.Page("shop/users/{id}", console.Show(user.Name, "user", func(v *console.Visit) (user.Account, error) {
		return p.User.Find(v.Context(), v.PathID())
	}), console.Show(store.Name, "user-stores", p.storesOfUser), console.Show(order.Name, "user-orders", p.ordersOfUser))
	p.Act("shop/users/{id}/role", user.Name, func(v *console.Visit) error {
		_, err := p.User.SetRole(v.Context(), operator(v).ID, v.PathID(), token.Role(v.Posted("role")))
		return v.GoBack(err, v.Say("Saved."))
	})
	p.Act("shop/users/{id}/suspension", user.Name, func(v *console.Visit) error {
		_, err := p.User.Suspend(v.Context(), operator(v).ID, v.PathID(), suspends(v))
		return v.GoBack(err, v.Say("Saved."))
	})
	// The link is the answer itself, so that it is in no address and no cookie.
	p.Act("shop/users/{id}/reset-link", user.Name, func(v *console.Visit) error {
		account, err := p.User.Find(v.Context(), v.PathID())
		if err != nil {
			return err
		}
		link, err := p.User.ResetLink(v.Context(), account.ID)
		if err != nil {
			return err
		}
		return console.Answer(v, "reset-link", link.At(p.User.PublicURL()))
	})
}

// shownOfUser is how many orders and stores a user's page lists.
const shownOfUser = 10

func (p pages) ordersOfUser(v *console.Visit) ([]order.WholeOrder, error) {
	in := firstOf(v, order.Filter{UserID: v.PathID()}, shownOfUser)
	page, err := p.Order.ListOrders(v.Context(), in.Viewer, in.Filter, in.Paging)
	return page.Content, err
}

func (p pages) storesOfUser(v *console.Visit) ([]store.Store, error) {
	page, err := p.ask.stores(v, firstOf(v, store.Filter{OwnerID: v.PathID()}, shownOfUser))
	return page.Content, err
}
