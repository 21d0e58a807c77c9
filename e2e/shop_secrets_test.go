package e2e

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

func TestNoSecretOfTheShopReachesTheLog(t *testing.T) {
	const mistyped, tooShort = "correct-horse-batterie", "h0rse!"
	w := onSQLite(t).with("PABAL_LOG_LEVEL", "debug")
	s := w.serve()
	from, first := s.openStall(1), s.signUp("customer")

	visitor, refresh := s.as(""), fmt.Sprintf(`{"refreshToken": %q}`, first.RefreshToken)
	assert.Equal(t, http.StatusUnauthorized, visitor.post("/auth/login", credentials("customer", mistyped)).status)
	assert.Equal(t, http.StatusBadRequest, visitor.post("/auth/signup", credentials("other", tooShort)).status)
	assert.Equal(t, http.StatusConflict, visitor.post("/auth/signup", credentials("customer", password)).status)
	assert.Equal(t, http.StatusBadRequest, visitor.post("/auth/login", credentials("customer", password)+"}").status)
	second := must[user.Tokens](s, visitor.post("/auth/refresh", refresh), http.StatusOK)
	unknown := fmt.Sprintf(`{"refreshToken": %q}`, "xx"+first.RefreshToken)
	assert.Equal(t, http.StatusUnauthorized, visitor.post("/auth/refresh", unknown).status)
	assert.Equal(t, http.StatusUnauthorized, s.as(second.AccessToken+"x").get(shopAPI+"/orders").status)
	assert.Equal(t, http.StatusUnauthorized, visitor.get(shopAPI+"/orders?token="+second.AccessToken).status)

	customer := s.as(second.AccessToken)
	require.NoError(t, w.pay(customer, customer.payableOrder(from), tossbox.Good))
	require.NoError(t, w.pay(customer, customer.payableOrder(from), emptyCard))
	w.toss.Inject(tossbox.Fault{Kind: tossbox.Confirm, Effect: tossbox.Drop()})
	dropped := customer.payableOrder(from)
	assert.Equal(t, http.StatusAccepted, customer.requestPayment(dropped, w.toss.Open(dropped.ID, unitPrice, tossbox.Good)).status)
	w.toss.ClearFaults()
	w.toss.SetSecretKey("test_sk_issued_anew")
	held := customer.payableOrder(from)
	refusal := customer.requestPayment(held, w.toss.Open(held.ID, unitPrice, tossbox.Good))
	assert.Equal(t, http.StatusServiceUnavailable, refusal.status)
	alerts := s.get(shopAPI + "/ops/alerts").body
	s.stop()

	log := s.stdout.String() + s.stderr.String()
	require.Contains(t, log, "/api/v1/auth/login", "requests are logged")
	require.Contains(t, log, "UNAUTHORIZED_KEY", "failed calls to Toss are logged")
	require.Contains(t, alerts, "toss-secret-key")
	for _, secret := range []string{
		tossKey, base64.StdEncoding.EncodeToString([]byte(tossKey + ":")), password, mistyped, tooShort, "$argon2id$",
		first.AccessToken, first.RefreshToken, second.AccessToken, second.RefreshToken, from.owner.AccessToken, from.owner.RefreshToken,
	} {
		assert.NotContains(t, log+refusal.body+alerts, secret)
	}
}
