package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/backbone/mail/mailtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

func TestUsersAreCreatedListedAndReset(t *testing.T) {
	s := newShell(t)
	assert.Contains(t, s.exits(2, "shop", "users", "list").stderr, "there is no database")
	assert.Contains(t, s.exits(2, "shop", "users", "create", "kim@example.com", "--role", "boss").stderr, "ADMIN, OWNER or CUSTOMER")
	assert.Regexp(t, `http://127\.0\.0\.1:8080/shop/reset#token=\w+`, s.run("shop", "users", "create", "Kim@example.com", "--role", "admin"))
	assert.Equal(t, 1, dbtest.Count(t, s.openDB(), "bus_deliveries WHERE subscription = 'notification.user.created'"),
		"the other services hear of the first user")
	assert.Contains(t, s.runUntil(t.Context(), "shop", "users", "create", "kim@example.com").stderr, "has an account already")

	s.env["PABAL_PUBLIC_URL"] = "https://shop.example/"
	lee := decode[user.Created](t, s.run("shop", "users", "create", "lee@example.com", "--name", "이영희", "--json"))
	assert.Equal(t, token.Customer, lee.Role)
	assert.Equal(t, "https://shop.example/shop/reset#token="+lee.Token, lee.URL)
	assert.Equal(t, []user.Account{lee.Account}, decode[[]user.Account](t, s.run("shop", "users", "list", "영희", "--json")))
	assert.Regexp(t, `^ID.*\n\S+ +ADMIN +kim@example\.com.*\n$`, s.run("shop", "users", "list", "--role", "ADMIN"))
	assert.Contains(t, s.run("shop", "users", "list", "--suspended"), "No users")

	for _, who := range []string{"LEE@example.com", lee.ID} {
		link := decode[user.Link](t, s.run("shop", "users", "reset", who, "--json"))
		assert.NotEqual(t, lee.Token, link.Token)
		assert.Equal(t, "https://shop.example/shop/reset#token="+link.Token, link.URL)
	}
	assert.Contains(t, s.runUntil(t.Context(), "shop", "users", "reset", "park@example.com").stderr, "there is no such user")
}

func TestTheDoctorWarnsOfWhatUserLacks(t *testing.T) {
	s := newShell(t)
	s.env["PABAL_SMTP_URL"] = "smtp://" + mailtest.Start(t, mailtest.Options{}).Address
	s.run("db", "migrate")
	s.doctor(0, "--roles", "user").say("store-service", doctor.Warning, "shop.store_url").
		say("order-service", doctor.Warning, "shop.order_url").say("mail-links", doctor.Warning, "public_url")
}

func TestABadOriginIsRefusedWithItsCause(t *testing.T) {
	s := newShell(t)
	for origin, cause := range map[string]string{
		"shop.example": "with its scheme", "https://shop.example/app": "leave the rest out", "https://*.shop.example": "no wildcard",
	} {
		s.env["PABAL_HTTP_CORS_ORIGINS"] = "https://good.example," + origin
		assert.Contains(t, s.exits(2, "db", "migrate").stderr, cause)
	}
}
