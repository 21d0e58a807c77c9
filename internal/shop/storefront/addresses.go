package storefront

import (
	"cmp"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/contact"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

const (
	addressesPath  = accountPath + "/addresses"
	addressesRoute = "/users/me/addresses"
)

func addAddresses(site portal.Site) {
	site.Page("account/addresses", portal.Show("addresses", addressesOf))
	site.Act("account/addresses", func(v *portal.Visit) error {
		_, err := saveAddress(v)
		return v.GoTo(err, addressesPath, v.Say("Saved."))
	})
	site.Act("account/addresses/{id}/delete", func(v *portal.Visit) error {
		err := portal.Delete(v, portal.User.At(addressesRoute+"/%s", v.PathID()), portal.None{})
		return v.GoTo(err, addressesPath, v.Say("The address is deleted."))
	})
	site.Page("account/addresses/{id}", portal.Show("edit-address", loadAddress))
	site.Act("account/addresses/{id}", func(v *portal.Visit) error {
		saved, err := portal.Patch[user.SavedAddress](v, portal.User.At(addressesRoute+"/%s", v.PathID()), postedAddress(v))
		return v.GoTo(err, afterEditing(v.Posted("store"), v.Posted("only"), saved.ID), v.Say("Saved."))
	})
}

// addressesOf returns the latest first.
func addressesOf(v *portal.Visit) ([]user.SavedAddress, error) {
	page, err := portal.Get[db.Page[user.SavedAddress]](v, portal.User.At(addressesRoute))
	return page.Content, err
}

type addressForm struct {
	Form    console.Form
	Address contact.Address
}

// addressFormOf takes the address that is being edited, if any.
func addressFormOf(form console.Form, edited ...contact.Address) addressForm {
	return addressForm{form, cmp.Or(edited...)}
}

type addressPage struct {
	user.SavedAddress
	Back string
}

func loadAddress(v *portal.Visit) (addressPage, error) {
	all, err := addressesOf(v)
	if err != nil {
		return addressPage{}, err
	}
	for _, saved := range all {
		if saved.ID == v.PathID() {
			return addressPage{saved, afterEditing(v.Query("store"), v.Query("only"), saved.ID)}, nil
		}
	}
	return addressPage{}, apperr.New(apperr.NotFound, "ADDRESS_NOT_FOUND", "you have no such saved address")
}

// afterEditing leads back to a store's checkout, if that is where the buyer came from.
func afterEditing(storeID, only, addressID string) string {
	if storeID == "" {
		return addressesPath
	}
	return checkoutPath(storeID, only, addressID)
}

func saveAddress(v *portal.Visit) (user.SavedAddress, error) {
	return portal.Post[user.SavedAddress](v, portal.User.At(addressesRoute), postedAddress(v))
}

func postedAddress(v *portal.Visit) contact.Address {
	return contact.Address{
		Recipient: v.Posted("recipient"), Phone: v.Posted("phone"), Postcode: v.Posted("postcode"),
		Address: v.Posted("address"), AddressDetail: v.Posted("addressDetail"), Memo: v.Posted("memo"),
	}
}
