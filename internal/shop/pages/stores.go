package pages

import (
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

func (p pages) addStores() {
	p.Page("shop/stores", console.Gather(store.Name, "stores", p.storeList))
	p.Page("shop/stores/{id}", console.Gather(store.Name, "store", p.store),
		console.Show(order.Name, "store-balance", p.balance))
	p.Act("shop/stores/{id}/commission", store.Name, func(v *console.Visit) error {
		percent, err := postedCommission(v)
		if err == nil {
			_, err = p.Store.Oversee(v.Context(), operator(v), v.PathID(), store.Oversight{CommissionPercent: &percent})
		}
		return v.GoBack(err, v.Say("The commission is saved. It holds for orders from now on."))
	})
	p.Act("shop/stores/{id}/suspension", store.Name, func(v *console.Visit) error {
		change := store.Oversight{Suspended: new(suspends(v)), SuspensionReason: new(v.Posted("suspensionReason"))}
		_, err := p.Store.Oversee(v.Context(), operator(v), v.PathID(), change)
		return v.GoBack(err, v.Say("Saved."))
	})
}

// postedCommission leaves the range to Store.
func postedCommission(v *console.Visit) (float64, error) {
	percent, err := strconv.ParseFloat(strings.Trim(v.Posted("commissionPercent"), " %"), 64)
	if err != nil {
		return 0, apperr.InvalidField("commissionPercent", "NOT_A_NUMBER", "must be a number")
	}
	return percent, nil
}

type storeList struct {
	console.Listing[store.Store]
	names
}

func (p pages) storeList(v *console.Visit) (storeList, error) {
	filter := store.Filter{Status: store.Status(v.Query("status")), Words: v.Words(), OwnerID: v.Query("owner")}
	if v.Query("show") != "" {
		filter.Suspended = "true"
	}
	page, err := p.ask.stores(v, listOf(v, filter))
	owners := console.Map(page.Content, func(s store.Store) string { return s.OwnerID })
	return storeList{console.ListOf(v, page), p.namesOf(v, owners, nil)}, err
}

type storeView struct {
	store.Store
	names
}

func (p pages) store(v *console.Visit) (storeView, error) {
	found, err := p.ask.store(v, v.PathID())
	if err != nil {
		return storeView{}, err
	}
	return storeView{found, p.namesOf(v, []string{found.OwnerID}, nil)}, nil
}

func (p pages) addApplications() {
	p.Page("shop/applications", console.Gather(store.Name, "applications", p.applications))
	p.Page("shop/applications/{id}", console.Gather(store.Name, "application", p.application))
	p.Act("shop/applications/{id}/approve", store.Name, func(v *console.Visit) error {
		percent, err := postedCommission(v)
		if err == nil {
			_, err = p.Store.Approve(v.Context(), v.PathID(), store.ApplicationApproval{CommissionPercent: percent})
		}
		return v.GoBack(err, v.Say("The application is approved, and its store is open."))
	})
	p.Act("shop/applications/{id}/reject", store.Name, func(v *console.Visit) error {
		_, err := p.Store.Reject(v.Context(), v.PathID(), store.ApplicationRejection{Note: v.Posted("note")})
		return v.GoBack(err, v.Say("The application is turned down."))
	})
}

type applicationList struct {
	console.Listing[store.Application]
	names
}

func (p pages) applications(v *console.Visit) (applicationList, error) {
	page, err := p.ask.applications(v, listOf(v, event.ApplicationStatus(v.Query("status"))))
	applicants := console.Map(page.Content, func(a store.Application) string { return a.UserID })
	return applicationList{console.ListOf(v, page), p.namesOf(v, applicants, nil)}, err
}

type applicationView struct {
	store.Application
	names
}

func (p pages) application(v *console.Visit) (applicationView, error) {
	found, err := p.ask.application(v, v.PathID())
	if err != nil {
		return applicationView{}, err
	}
	return applicationView{found, p.namesOf(v, []string{found.UserID}, nil)}, nil
}
