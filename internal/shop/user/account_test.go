package user

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func testShow(t *testing.T, w *world) {
	kim, owner, admin := w.join(token.Customer), w.join(token.Owner), w.join(token.ShopAdmin)
	for _, c := range []webtest.Client{kim.Client, admin.Client, w.operator} {
		assert.Equal(t, kim.email, webtest.Get[Account](c, pathOf(strings.ToUpper(kim.id))).Email)
	}
	for _, method := range []string{"GET ", "PATCH "} {
		w.anyone.Do(method+pathOf(kim.id), "{}").Refused(http.StatusUnauthorized, "UNAUTHORIZED")
		for _, id := range []string{kim.id, event.NewID()} {
			owner.Do(method+pathOf(id), "{}").Refused(http.StatusForbidden, "FORBIDDEN")
		}
		for _, id := range []string{event.NewID(), "42", token.OperatorUserID} {
			admin.Do(method+pathOf(id), "{}").Refused(http.StatusNotFound, "USER_NOT_FOUND")
		}
	}
	w.operator.Do("GET "+pathOf("me"), "").Refused(http.StatusNotFound, "USER_NOT_FOUND")

	role, err := w.Role(t.Context(), owner.id)
	require.NoError(t, err)
	assert.Equal(t, token.Owner, role)
	for _, id := range []string{event.NewID(), "42", token.OperatorUserID} {
		_, err = w.Role(t.Context(), id)
		assert.True(t, apperr.Is(err, apperr.NotFound), "%s: %v", id, err)
	}
}

func testList(t *testing.T, w *world) {
	kim, admin := w.join(token.Customer), w.join(token.ShopAdmin)
	find := func(email string) db.Page[Account] {
		return webtest.Get[db.Page[Account]](admin.Client, "/api/v1/users?size=1&email="+url.QueryEscape(email))
	}
	for _, typed := range []string{" " + strings.ToUpper(kim.email), kim.email[9:38]} {
		found := find(typed)
		require.EqualValues(t, 1, found.TotalElements)
		assert.Equal(t, kim.id, found.Content[0].ID)
	}
	assert.Empty(t, find("%").Content)
	all := find("")
	assert.Equal(t, admin.id, all.Content[0].ID, "newest first")
	assert.False(t, all.Last)
	kim.Do("GET /api/v1/users", "").Refused(http.StatusForbidden, "FORBIDDEN")
}

func testUpdate(t *testing.T, w *world) {
	kim, admin := w.join(token.Customer), w.join(token.ShopAdmin)
	kim.Do("PATCH "+pathOf(kim.id), object("role", "OWNER", "name", "Kim")).Refused(http.StatusForbidden, "FORBIDDEN")
	for _, bad := range []string{
		object("role", "KING"), object("role", ""), object("name", "Kim", "language", "ja"), object("name", strings.Repeat("a", 101)),
		object("email", newEmail()),
	} {
		admin.Do("PATCH "+pathOf(kim.id), bad).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	}
	patch(kim.Client, kim.id, object("name", " 김민수", "language", "EN"))
	for _, same := range []string{"{}", object("name", "김민수 ", "language", "en_US"), object("role", "CUSTOMER")} {
		patch(admin.Client, kim.id, same)
	}
	patch(admin.Client, kim.id, object("role", "OWNER"))
	last := patch(kim.Client, kim.id, `{"language":null}`)

	assert.Equal(t, webtest.Get[Account](kim.Client, pathOf("me")), last)
	assert.Equal(t, []event.User{
		{UserID: kim.id, Email: kim.email, Name: "김민수", Language: lang.English, Role: token.Customer, Version: 2},
		{UserID: kim.id, Email: kim.email, Name: "김민수", Language: lang.English, Role: token.Owner, Version: 3},
		{UserID: kim.id, Email: kim.email, Name: "김민수", Role: token.Owner, Version: 4},
	}, w.published(event.UserUpdated, kim.id))
}

func testConcurrentUpdates(t *testing.T, w *world) {
	kim := w.join(token.Customer)
	assert.Equal(t, map[int]int{http.StatusOK: 8}, atOnce(8, func(i int) webtest.Answer {
		if i == 0 {
			return w.operator.Do("PATCH "+pathOf(kim.id), object("role", "OWNER"))
		}
		return kim.Do("PATCH "+pathOf(kim.id), object("name", fmt.Sprint("Kim ", i)))
	}))
	var versions []int64
	for _, update := range w.published(event.UserUpdated, kim.id) {
		versions = append(versions, update.Version)
	}
	assert.Equal(t, []int64{2, 3, 4, 5, 6, 7, 8, 9}, versions)
	assert.Equal(t, token.Owner, webtest.Get[Account](kim.Client, pathOf("me")).Role)
}

func testDemotion(t *testing.T, w *world) {
	admins := []member{w.join(token.ShopAdmin), w.join(token.ShopAdmin)}
	statuses := atOnce(2, func(i int) webtest.Answer {
		return admins[i].Do("PATCH "+pathOf(admins[1-i].id), object("role", "CUSTOMER"))
	})
	assert.Equal(t, 1, statuses[http.StatusOK], "two admins demote each other")
	assert.Equal(t, 1, statuses[http.StatusUnauthorized]+statuses[http.StatusForbidden])

	demoted, other := admins[0], admins[1]
	patch(w.operator, demoted.id, object("role", "CUSTOMER"))
	demoted.Do("PATCH "+pathOf(demoted.id), object("role", "ADMIN")).Refused(http.StatusUnauthorized, "TOKEN_EXPIRED")
	demoted.Client = w.anyone.With(w.tokensOf(demoted.email).AccessToken)
	demoted.Do("PATCH "+pathOf(other.id), object("name", "Renamed")).Refused(http.StatusForbidden, "FORBIDDEN")
	for _, route := range []string{"GET " + pathOf(other.id), "GET /api/v1/users"} {
		demoted.Do(route, "").Refused(http.StatusForbidden, "FORBIDDEN")
	}
	assert.Equal(t, token.Customer, patch(demoted.Client, demoted.id, object("name", "Still mine")).Role)

	accountless := w.anyone.As(token.User{ID: event.NewID(), Role: token.ShopAdmin})
	accountless.Do("GET "+pathOf(other.id), "").Refused(http.StatusForbidden, "FORBIDDEN")
}
