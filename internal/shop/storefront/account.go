package storefront

import (
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

const accountPath = home + "account"

func addAccount(site portal.Site) {
	site.Page("account", portal.Show("account", func(v *portal.Visit) (user.Account, error) {
		return portal.Get[user.Account](v, portal.User.At("/users/me"))
	}))
	site.Act("account", saveAccount)
	site.Act("account/password", changePassword)
	site.Act("account/verify", func(v *portal.Visit) error {
		_, err := portal.Post[portal.None](v, portal.User.At("/auth/verify/resend"), portal.None{})
		return v.GoTo(err, accountPath, v.Say("A new link is on its way to your email address."))
	})
	addAddresses(site)
	site.Page("account/leave", portal.Show("leave", func(*portal.Visit) (portal.None, error) { return portal.None{}, nil }))
	site.Act("account/leave", leave)
}

func saveAccount(v *portal.Visit) error {
	edit := struct {
		Name     string    `json:"name"`
		Language lang.Code `json:"language"`
	}{v.Posted("name"), lang.Code(v.Posted("language"))}
	_, err := portal.Patch[portal.None](v, portal.User.At("/users/me"), edit)
	if err == nil && edit.Language != v.Code { // the pages follow, which says enough
		return v.GoTo(nil, accountPath+"?lang="+string(edit.Language), "")
	}
	return v.GoTo(err, accountPath, v.Say("Saved."))
}

// passwords are sent as they were typed.
type passwords struct {
	Current  *string `json:"currentPassword,omitempty"`
	Password string  `json:"password"`
}

func changePassword(v *portal.Visit) error {
	typed := v.Request().PostFormValue
	_, err := portal.Post[portal.None](v, portal.User.At("/auth/password/change"),
		passwords{new(typed("currentPassword")), typed("password")})
	return v.GoTo(err, accountPath, v.Say("Your password is changed, and your other devices are signed out."))
}

func leave(v *portal.Visit) error {
	err := portal.Delete(v, portal.User.At("/users/me"), passwords{Password: v.Request().PostFormValue("password")})
	if err != nil {
		return err
	}
	v.SignOut()
	v.SetCookie(basketCookie, "", 0)
	return v.GoTo(nil, home, v.Say("Your account is deleted."))
}
