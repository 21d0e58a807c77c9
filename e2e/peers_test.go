package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
)

func TestPeersNeedTheSameSecret(t *testing.T) {
	const secret = "the-auth-secret-of-these-tests-0123456789"
	crawler := onSQLite(t).with("PABAL_ROLES", "crawl-api").with("PABAL_AUTH_SECRET", secret).serve()
	path := "/api/v1/ops/traces/" + crawler.startCrawl()
	front := newWorld(t, dbtest.NewURL(t, db.SQLite)).with("PABAL_ROLES", "crawl-api").with("PABAL_PEERS", crawler.url).with("PABAL_BREAKER_TIMEOUT", "1m")

	refused := front.startServing()
	assert.NotZero(t, refused.wait())
	assert.Contains(t, refused.stderr.String(), "auth_secret is empty")

	stranger := front.with("PABAL_AUTH_SECRET", "not-"+secret).serve()
	assert.Equal(t, []string{crawler.url}, decode[ops.Merged[bus.TracedEvent]](t, stranger.get(path).body).UnreachablePeers)
	stranger.awaits(&stranger.stderr, "same auth_secret")

	assert.JSONEq(t, crawler.get(path).body, front.with("PABAL_AUTH_SECRET", secret).serve().get(path).body)
}
