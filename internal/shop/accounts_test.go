package shop_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/contact"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

func TestAccounts(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		o := newPostOffice(t, url)
		kim, admin := newPerson(o.World, token.Customer), newPerson(o.World, token.ShopAdmin)
		for _, c := range []struct {
			name string
			test func(*testing.T, postOffice, person, person)
		}{
			{"addresses are kept latest first", savedAddresses},
			{"an approval makes an owner once", approvalMakesAnOwner},
			{"a suspension ends every sign-in", suspension},
		} {
			t.Run(c.name, func(t *testing.T) {
				o.World = o.In(t)
				kim.w, admin.w = o.World, o.World
				c.test(t, o, kim, admin)
			})
		}
	})
}

func homeAddress(number int) contact.Address {
	return contact.Address{Recipient: "이영희", Phone: "01012345678", Postcode: "04524", Address: fmt.Sprint("서울 중구 세종대로 ", number)}
}

func savedAddresses(t *testing.T, o postOffice, kim, other person) {
	const path = "/users/me/addresses"
	post := func(a contact.Address) webtest.Answer { return kim.call("POST", path, shoptest.JSON(o.World, a)) }
	save := func(a contact.Address) user.SavedAddress {
		return webtest.Decode[user.SavedAddress](post(a), http.StatusCreated)
	}
	listOf := func(p person) []user.SavedAddress {
		return webtest.Decode[db.Page[user.SavedAddress]](p.call("GET", path, ""), http.StatusOK).Content
	}
	assert.JSONEq(t, `{"content": [], "page": 0, "size": 20, "totalElements": 0, "totalPages": 0, "first": true, "last": true}`,
		kim.call("GET", path, "").Body.String())
	shoptest.CallAtOnce(4, func(int) webtest.Answer { return post(homeAddress(0)) })
	require.Len(t, listOf(kim), 1)
	home, office := listOf(kim)[0], save(homeAddress(1))
	assert.Equal(t, "010-1234-5678", home.Phone)
	assert.Equal(t, []user.SavedAddress{office, home}, listOf(kim))
	home.Memo = "문 앞"
	assert.Equal(t, home, save(home.Address))
	assert.Equal(t, []user.SavedAddress{home, office}, listOf(kim))
	faults := post(contact.Address{Recipient: "이영희"}).Refused(http.StatusBadRequest, "VALIDATION_FAILED").Fields
	require.Len(t, faults, 3)
	assert.Equal(t, []string{"phone", "postcode", "address"}, []string{faults[0].Name, faults[1].Name, faults[2].Name})

	replace := func(p person, id string, a contact.Address) webtest.Answer {
		return p.call("PATCH", path+"/"+id, shoptest.JSON(o.World, a))
	}
	office.AddressDetail = "3층"
	replace(other, office.ID, office.Address).Refused(http.StatusNotFound, "ADDRESS_NOT_FOUND")
	replace(kim, "no-id", office.Address).Refused(http.StatusNotFound, "ADDRESS_NOT_FOUND")
	assert.Equal(t, office, webtest.Decode[user.SavedAddress](replace(kim, office.ID, office.Address), http.StatusOK))
	assert.Equal(t, []user.SavedAddress{home, office}, listOf(kim), "it keeps its place")
	assert.Equal(t, home, webtest.Decode[user.SavedAddress](replace(kim, save(homeAddress(99)).ID, home.Address), http.StatusOK))
	assert.Equal(t, []user.SavedAddress{home, office}, listOf(kim), "two that have become the same are one")

	for i := range 9 {
		save(homeAddress(2 + i))
	}
	require.Len(t, listOf(kim), 10)
	assert.Equal(t, home, listOf(kim)[9])
	assert.Empty(t, listOf(other))
	other.call("DELETE", path+"/"+home.ID, "").Refused(http.StatusNotFound, "ADDRESS_NOT_FOUND")
	assert.Equal(t, http.StatusNoContent, kim.call("DELETE", path+"/"+home.ID, "").Code)
	assert.Len(t, listOf(kim), 9)
	assert.Equal(t, []string{"user_addresses.address"}, o.Holding("세종대로"))
}

func approvalMakesAnOwner(t *testing.T, o postOffice, kim, admin person) {
	announce := func(id string, p person, status event.ApplicationStatus) token.Role {
		shoptest.Publish(o.World, event.StoreApplicationChanged,
			event.Application{ApplicationID: id, UserID: p.UserID, StoreName: "봄날 상회", Status: status})
		o.Settle()
		return p.account().Role
	}
	id := event.NewID()
	assert.Equal(t, token.Customer, announce(event.NewID(), kim, event.ApplicationRejected))
	assert.Equal(t, token.Customer, announce(id, kim, event.ApplicationPending))
	assert.Equal(t, token.Owner, announce(id, kim, event.ApplicationApproved))
	kim.patch(`{"role": "CUSTOMER"}`)
	assert.Equal(t, token.Customer, announce(id, kim, event.ApplicationApproved))
	assert.Equal(t, token.Owner, announce(event.NewID(), kim, event.ApplicationApproved))
	assert.Equal(t, token.ShopAdmin, announce(event.NewID(), admin, event.ApplicationApproved))
}

func suspension(t *testing.T, o postOffice, kim, admin person) {
	kim = kim.signedIn(firstPassword)
	link := o.resetToken(kim)
	kim.call("PATCH", "/users/me", `{"suspended": false}`).Refused(http.StatusForbidden, "FORBIDDEN")
	admin.call("PATCH", "/users/me", `{"suspended": true}`).Refused(http.StatusConflict, "CANNOT_SUSPEND_SELF")
	assert.True(t, webtest.Decode[user.Account](admin.call("PATCH", "/users/"+kim.UserID, `{"suspended": true}`), http.StatusOK).Suspended)

	assert.Equal(t, http.StatusUnauthorized, kim.call("GET", "/orders", "").Code)
	for _, answer := range []webtest.Answer{kim.logIn(firstPassword), kim.refresh(), resetWith(o.World, link, secondPassword)} {
		answer.Refused(http.StatusForbidden, "ACCOUNT_SUSPENDED")
	}
	kim.logIn("a stranger's guess").Refused(http.StatusUnauthorized, "INVALID_CREDENTIALS")
	assert.Equal(t, http.StatusAccepted, forgot(o.World, kim.email).Code)
	assert.Len(t, o.tokens(kim, "reset"), 1)

	for query, want := range map[string][]string{
		"suspended=true": {kim.UserID}, "suspended=false": {admin.UserID}, "role=ADMIN": {admin.UserID},
		"q=" + url.QueryEscape(kim.name): {kim.UserID}, "q=KIM+EXAMPLE": {admin.UserID, kim.UserID}, "q=%25": {},
	} {
		found := webtest.Get[db.Page[user.Account]](o.Admin, "/api/v1/users?"+query).Content
		assert.Equal(t, want, event.IDs(found, func(a user.Account) string { return a.ID }), query)
	}

	kim.patch(`{"suspended": false}`)
	kim.requireSignedOut()
	resetWith(o.World, link, secondPassword).Refused(http.StatusBadRequest, "INVALID_LINK_TOKEN")
	assert.Equal(t, http.StatusOK, kim.signedIn(firstPassword).call("GET", "/orders", "").Code)
}
