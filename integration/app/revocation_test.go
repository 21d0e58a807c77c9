package app_test

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

func TestARevocationReachesAServiceOnAnotherDatabase(t *testing.T) {
	t.Parallel()
	ofUsers, ofOrders := settingsOf(t, "user"), settingsOf(t, "order")
	withKafka(t, &ofUsers)
	ofOrders.Kafka, ofOrders.AuthSecret, ofUsers.AuthSecret = ofUsers.Kafka, webtest.AuthSecret, webtest.AuthSecret
	var clients []webtest.Client
	for _, c := range []programtest.Config{ofUsers, ofOrders} {
		a := mustOpen(t, app.OpenToServe, c)
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		require.NoError(t, err)
		bustest.Background(t, func(ctx context.Context) { assert.NoError(t, a.Serve(ctx, listener)) })
		beside := mustOpen(t, app.OpenToServe, c)
		clients = append(clients, webtest.NewClient(t, beside.API(), beside.DB))
	}
	users, orders := clients[0], clients[1]

	const credentials = `{"email": "kim@example.com", "password": "a long enough password"}`
	account := "PATCH /api/v1/users/" + webtest.Decode[user.Identity](users.Do("POST /api/v1/auth/signup", credentials), http.StatusCreated).UserID
	require.Equal(t, http.StatusOK, users.Do(account, `{"role": "ADMIN"}`).Code)
	endsAccess := func(what string, do func(user.Tokens) webtest.Answer) {
		tokens := webtest.Decode[user.Tokens](users.Do("POST /api/v1/auth/login", credentials), http.StatusOK)
		status := func() int { return orders.With(tokens.AccessToken).Do("GET /api/v1/orders", "").Code }
		require.Equal(t, http.StatusOK, status())
		require.Less(t, do(tokens).Code, http.StatusMultipleChoices)
		dbtest.Until(t, "Order has heard of "+what, func() bool { return status() != http.StatusOK })
		assert.Equal(t, http.StatusUnauthorized, status())
	}
	endsAccess("the demotion", func(user.Tokens) webtest.Answer { return users.Do(account, `{"role": "CUSTOMER"}`) })
	endsAccess("the logout", func(tokens user.Tokens) webtest.Answer {
		return users.Do("POST /api/v1/auth/logout", fmt.Sprintf(`{"refreshToken": %q}`, tokens.RefreshToken))
	})
}
