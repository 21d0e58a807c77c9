package console_test

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
)

func TestStaffReachTheShopAndNothingElse(t *testing.T) {
	t.Parallel()
	back := onSQLite(t).fill()
	back.hire("도우미")
	var elsewhere, forms []string
	back.admin.walk(1, func(p page) {
		if strings.HasPrefix(p.path, "/console/shop/") || p.path == "/console/" {
			return
		}
		elsewhere, forms = append(elsewhere, p.path), append(forms, slices.Collect(maps.Keys(p.targets()))...)
	})
	forms = slices.DeleteFunc(forms, func(form string) bool { return form == signOut })
	require.Greater(t, len(elsewhere), 30)
	elsewhere = append(elsewhere, "exports/crawl-products?format=csv", "exports/articles?format=csv", "crawl/suggest/sellers",
		"traces/"+back.paid, "webhooks?peer="+url.QueryEscape(back.server.URL))

	front := frontOf(t, back.world)
	front.Clock.Advance(back.Clock.Now().Sub(front.Clock.Now()))
	for _, w := range []*world{back.world, front} {
		staff := w.staff("HELP@example.com", password)
		shop := 0
		staff.walkFrom("/console/shop/today", 1, func(p page) {
			shop++
			assert.Empty(t, p.alerts(), p.path)
		})
		assert.Greater(t, shop, 20)
		for _, path := range elsewhere {
			assert.Equal(t, http.StatusForbidden, staff.with("Pabal-Scope", "admin").get(path).status, path)
		}
		for _, form := range forms {
			assert.Equal(t, http.StatusForbidden, staff.post(form).status, form)
		}
		assert.Equal(t, http.StatusUnauthorized, staff.post("questions/accounts").status)
	}
	asAdminUser := back.stranger().with("Authorization", "Bearer "+back.tokenOfUser(token.ShopAdmin))
	assert.Equal(t, http.StatusUnauthorized, asAdminUser.post("questions/accounts").status)
}

func TestAStaffSessionEndsWithTheRightToIt(t *testing.T) {
	programtest.Databases.Each(t, func(t *testing.T, database string) {
		w := newWorld(t, database)
		front, helper := frontOf(t, w), w.hire("")
		helper.Version = 100 // so that the changes below leave their token for the API valid
		admin, account := front.admin(), "shop/users/"+helper.ID
		for name, end := range map[string]func(visitor){
			"a demotion that is undone": func(visitor) {
				admin.do(account+"/role", "role", "OWNER")
				assert.Contains(t, front.stranger().post("sign-in", "email", "help@example.com", "password", password).alerts(), "ADMIN")
				admin.do(account+"/role", "role", "ADMIN")
			},
			"a suspension that is undone": func(staff visitor) {
				assert.Contains(t, staff.post(account+"/suspension", "suspended", "true").alerts(), "their own account")
				admin.do(account+"/suspension", "suspended", "true")
				admin.do(account+"/suspension", "suspended", "false")
			},
			"a change of password": func(visitor) {
				both := fmt.Sprintf(`{"currentPassword": %q, "password": %[1]q}`, password)
				require.Equal(t, http.StatusNoContent, w.Call(helper, "POST", "/auth/password/change", both).Code)
			},
			"signing out": func(staff visitor) {
				address, _ := url.Parse(staff.url + "/console/")
				cookies := staff.client.Jar.Cookies(address)
				staff.do("sign-out")
				staff.client.Jar.SetCookies(address, cookies)
			},
		} {
			staff := front.staff("help@example.com", password)
			end(staff)
			assert.Contains(t, staff.get("shop/orders").header.Get("Location"), "sign-in", name)
		}

		staff := front.staff("help@example.com", password)
		link := textOf(admin.post(account + "/reset-link").all("pre")...)
		reset := fmt.Sprintf(`{"token": %q, "password": "another long password"}`, link[strings.LastIndex(link, "=")+1:])
		require.Equal(t, http.StatusNoContent, w.Admin.Do("POST /api/v1/auth/password/reset", reset).Code)
		assert.Equal(t, http.StatusSeeOther, staff.get("shop/orders").status)

		assert.Equal(t, http.StatusBadRequest, admin.post(account+"/role", "role", "KING").status)

		staff = front.staff("help@example.com", "another long password")
		w.Clock.Advance(w.Config.ConsoleSession)
		front.Clock.Advance(w.Config.ConsoleSession)
		assert.Equal(t, http.StatusSeeOther, staff.get("shop/orders").status)
	})
}

func TestWrongPasswordsShareTheLimitOfTheAPI(t *testing.T) {
	t.Parallel()
	w := onSQLite(t, onlyRoles("user"), func(c *programtest.Config) { c.Shop.Options.User.MaxFailedLogins = 2 })
	w.hire("")
	stranger := frontOf(t, w).stranger()
	for range 2 {
		refused := stranger.with("Accept-Language", "ko").post("sign-in", "email", "help@example.com", "password", "a wrong password")
		assert.Equal(t, http.StatusUnauthorized, refused.status)
		assert.Contains(t, refused.part("staff"), "비밀번호가 맞지 않습니다")
		assert.NotContains(t, refused.body, "a wrong password")
	}
	assert.Equal(t, http.StatusTooManyRequests, stranger.post("sign-in", "email", "help@example.com", "password", password).status)
	login := strings.NewReader(fmt.Sprintf(`{"email": "help@example.com", "password": %q}`, password))
	api := w.stranger().with("Content-Type", "application/json")
	assert.Equal(t, http.StatusTooManyRequests, api.must(api.send(http.MethodPost, "/api/v1/auth/login", login)).status)
}
