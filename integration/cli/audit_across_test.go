package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestAuditSaysWhatItCannotCompare(t *testing.T) {
	s := newShell(t)
	first, second := "sqlite:"+s.path("first.db"), "sqlite:"+s.path("second.db")
	s.run("db", "migrate", "--database-url", first, "--roles", "order,store")
	s.run("db", "migrate", "--database-url", second, "--roles", "product,payment")

	const across = "shop.order-payment-and-stock-agree"
	alone := s.exits(0, "audit", "--json", first)
	assert.Contains(t, alone.stderr, "needs the database of payment, product")
	assert.NotContains(t, decode[audit.Report](t, alone.stdout).Checks, across)
	assert.Contains(t, decode[audit.Report](t, s.run("audit", "--json", first, second)).Checks, across)

	assert.Contains(t, s.exits(2, "audit", first, second, first).stderr, "name each service's database once")
	assert.Contains(t, s.exits(2, "audit", first, "sqlite:"+s.path("third.db")).stderr, "there is no database")
	assert.Contains(t, s.exits(2, "audit", "first.db").stderr, "usage")
	assert.NoFileExists(t, s.path("pabal.db"))
}

func TestAuditLeavesTheSubscriptionsOfANamedDatabaseAlone(t *testing.T) {
	s := newShell(t)
	other := "sqlite:" + s.path("other.db")
	s.run("db", "migrate", "--database-url", other, "--roles", "news")

	s.env["PABAL_KAFKA_BROKERS"] = "127.0.0.1:1"
	s.run("audit", other)
	assert.Zero(t, dbtest.Count(t, dbtest.Open(t, other, db.Options{}), "bus_subscriptions WHERE name = 'kafka'"))
}
