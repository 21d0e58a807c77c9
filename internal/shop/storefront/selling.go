package storefront

import (
	"cmp"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

func addSelling(site portal.Site) {
	site.Page("sell", portal.Show("sell", loadApplications))
	site.Act("sell", apply)
}

type sellPage struct {
	Applications []store.Application
	Pending      bool
	// Approved keeps the form out of sight until it is asked for.
	Approved bool
	// Draft fills the form: with the last application, if that was rejected.
	Draft    store.Proposal
	Shipping event.ShippingTerms
}

func loadApplications(v *portal.Visit) (page sellPage, _ error) {
	found, err := portal.Get[db.Page[store.Application]](v, portal.Store.At("/store-applications"))
	page.Applications = found.Content
	if v.User().Role == token.ShopAdmin { // who is shown everybody's
		page.Applications = slices.DeleteFunc(found.Content, func(a store.Application) bool { return a.UserID != v.User().ID })
	}
	if len(page.Applications) > 0 {
		latest := slices.MaxFunc(page.Applications, func(a, b store.Application) int { return cmp.Compare(a.ID, b.ID) })
		page.Pending = latest.Status == event.ApplicationPending
		page.Approved = latest.Status == event.ApplicationApproved && v.Query("another") == ""
		if latest.Status == event.ApplicationRejected {
			page.Draft, page.Shipping = latest.Proposal, *cmp.Or(latest.Shipping, &page.Shipping)
		}
	}
	return page, err
}

func apply(v *portal.Visit) error {
	fee, badFee := v.PostedNumber("shipping.fee")
	freeAbove, badFreeAbove := optionalNumber(v, "shipping.freeAbove")
	remoteFee, badRemoteFee := optionalNumber(v, "shipping.remoteFee")
	returnFee, badReturnFee := optionalNumber(v, "shipping.returnFee")
	if err := apperr.All(badFee, badFreeAbove, badRemoteFee, badReturnFee); err != nil {
		return err
	}
	proposal := store.Proposal{
		Name: v.Posted("name"), Description: v.Posted("description"),
		Profile: store.Profile{
			TradeName: v.Posted("profile.tradeName"), Representative: v.Posted("profile.representative"),
			Address: v.Posted("profile.address"), Phone: v.Posted("profile.phone"), Email: v.Posted("profile.email"),
			BusinessNumber: v.Posted("profile.businessNumber"), MailOrderNumber: v.Posted("profile.mailOrderNumber"),
		},
		Shipping: &event.ShippingTerms{Fee: fee, FreeAbove: freeAbove, RemoteFee: remoteFee, ReturnFee: returnFee},
	}
	_, err := portal.Post[portal.None](v, portal.Store.At("/store-applications").Once(v.Posted("key")), proposal)
	return v.GoTo(err, home+"sell", v.Say("Your application is sent. Its answer will appear here."))
}
