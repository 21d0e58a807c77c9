package web_test

import (
	"context"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
)

func TestAccessOfTheShopsUsers(t *testing.T) {
	f := newFixture(t)
	paths := [...]string{"/anyone", "/visitors", "/users", "/admins", "/operators"}
	for i, access := range []web.Access{web.Anyone(), web.Visitors(), web.Users(), web.Admins(), web.Operators(token.Read)} {
		web.Handle(f.api, web.Group{Access: access}.Get(paths[i], paths[i], ""),
			func(ctx context.Context, _ *web.None) (token.User, error) { return web.UserOf(ctx), nil })
	}
	customer, owner := token.User{ID: "kim", Role: token.Customer, Language: "en"}, token.User{ID: "lee", Role: token.Owner}
	admin, operator := token.User{ID: "park", Role: token.ShopAdmin}, token.User{ID: token.OperatorUserID, Role: token.ShopAdmin}

	for name, c := range map[string]struct {
		client   webtest.Client
		is       token.User
		statuses [len(paths)]int
	}{
		"no token":       {f.With(""), token.User{}, [...]int{200, 200, 401, 401, 401}},
		"unknown token":  {f.With("guess"), token.User{}, [...]int{200, 401, 401, 401, 401}},
		"malformed JWT":  {f.With("eyJ.a.b"), token.User{}, [...]int{200, 401, 401, 401, 401}},
		"customer":       {f.As(customer), customer, [...]int{200, 200, 200, 403, 403}},
		"owner":          {f.As(owner), owner, [...]int{200, 200, 200, 403, 403}},
		"shop's admin":   {f.As(admin), admin, [...]int{200, 200, 200, 200, 403}},
		"admin token":    {f.Client, operator, [...]int{200, 200, 200, 200, 200}},
		"read token":     {f.With(f.NewToken(token.Read)), token.User{}, [...]int{200, 200, 403, 403, 200}},
		"trigger token":  {f.With(f.NewToken(token.Trigger)), token.User{}, [...]int{200, 200, 403, 403, 403}},
		"a feed's token": {f.With(f.NewToken(token.Feed)), token.User{}, [...]int{200, 200, 403, 403, 403}},
	} {
		assert.Zero(t, webtest.Get[token.User](c.client, "/anyone"), "%s: Anyone looks at no token", name)
		for i, path := range paths {
			answer := c.client.Do("GET "+path, "")
			assert.Equal(t, c.statuses[i], answer.Code, "%s at %s", name, path)
			if answer.Code == http.StatusOK && path != "/anyone" {
				assert.Equal(t, c.is, webtest.Decode[token.User](answer, http.StatusOK), "%s at %s", name, path)
			}
		}
	}
}

func TestIdempotencyKeysArePerUser(t *testing.T) {
	f := newFixture(t)
	serial := 0
	web.Handle(f.api, web.Group{Access: web.Users()}.Post("/own", "addOwn", "", http.StatusCreated), func(ctx context.Context, in *addNote) (int, error) {
		return web.Idempotently(ctx, f.api, in.Idempotent, func(context.Context, *db.Tx) (int, error) {
			serial++
			return serial, nil
		})
	})
	add := func(c webtest.Client) int {
		return webtest.Decode[int](c.Do("POST /own", `{"text":"a"}`, "Idempotency-Key", "same"), http.StatusCreated)
	}
	assert.Equal(t, 1, add(f.As(token.User{ID: "kim", Role: token.Customer})))
	assert.Equal(t, 2, add(f.As(token.User{ID: "lee", Role: token.Customer})))
	assert.Equal(t, 3, add(f.Client))
	assert.Equal(t, 1, add(f.As(token.User{ID: "kim", Role: token.Owner})), "the same user with a new token")
}
