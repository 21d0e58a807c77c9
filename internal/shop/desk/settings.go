package desk

import (
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

func addSettings(site portal.Site) {
	site.Page(ofStore+"settings", show("settings", func(v visit) (settingsPage, error) {
		return settingsPage{valueOf(v.store.Profile), valueOf(v.store.Shipping), valueOf(v.store.BankAccount)}, nil
	}))
	site.Act(ofStore+"settings/about", act(func(v visit) error {
		return v.save(storeEdit{Name: v.Edited("name"), Description: v.Edited("description")})
	}))
	site.Act(ofStore+"settings/profile", act(editProfile))
	site.Act(ofStore+"settings/shipping", act(editShipping))
	// The three fields are one account, so all are saved, and never mixed with those of a newer edit.
	site.Act(ofStore+"settings/bank-account", act(func(v visit) error {
		return v.save(storeEdit{BankAccount: &store.BankAccount{
			Bank: v.Posted("bankAccount.bank"), Number: v.Posted("bankAccount.number"), Holder: v.Posted("bankAccount.holder"),
		}})
	}))
	site.Act(ofStore+"settings/no-shipping", act(func(v visit) error {
		return v.save(storeEdit{Shipping: web.Given[*event.ShippingTerms](nil)})
	}))
}

// settingsPage has blanks for what the store lacks.
type settingsPage struct {
	Profile     store.Profile
	Shipping    event.ShippingTerms
	BankAccount store.BankAccount
}

// storeEdit sends only what is set.
type storeEdit struct {
	Name        *string                            `json:"name,omitempty"`
	Description *string                            `json:"description,omitempty"`
	Profile     *store.Profile                     `json:"profile,omitempty"`
	Shipping    web.Nullable[*event.ShippingTerms] `json:"shipping,omitzero"`
	BankAccount *store.BankAccount                 `json:"bankAccount,omitempty"`
}

func (v visit) save(edit storeEdit) error {
	_, err := portal.Patch[portal.None](v.Visit, portal.Store.At("/stores/%s", v.store.ID), edit)
	return v.GoBack(err, v.Say("Saved."))
}

// The API replaces a profile whole, so the edited fields are laid over what it holds now. Likewise the shipping terms.
func editProfile(v visit) error {
	p := valueOf(v.store.Profile)
	for name, field := range map[string]*string{
		"tradeName": &p.TradeName, "representative": &p.Representative, "address": &p.Address, "phone": &p.Phone,
		"email": &p.Email, "businessNumber": &p.BusinessNumber, "mailOrderNumber": &p.MailOrderNumber,
	} {
		if typed := v.Edited("profile." + name); typed != nil {
			*field = *typed
		}
	}
	return v.save(storeEdit{Profile: &p})
}

func editShipping(v visit) error {
	var faults []error
	terms := valueOf(v.store.Shipping)
	for _, fee := range []struct {
		input string
		won   *int64
	}{
		{"shipping.fee", &terms.Fee}, {"shipping.freeAbove", &terms.FreeAbove},
		{"shipping.remoteFee", &terms.RemoteFee}, {"shipping.returnFee", &terms.ReturnFee},
	} {
		if v.Edited(fee.input) != nil {
			won, err := v.numberOrZero(fee.input)
			*fee.won, faults = won, append(faults, err)
		}
	}
	if err := apperr.All(faults...); err != nil {
		return err
	}
	return v.save(storeEdit{Shipping: web.Given(&terms)})
}
