package e2e

import (
	"crypto/sha256"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

const password = "correct-horse-battery"

var shownToken = regexp.MustCompile(`Admin token, shown only this once: (\S+)\n`)

func TestFirstAdminTokenIsShownOnceAndStoredHashed(t *testing.T) {
	w := onSQLite(t).with("PABAL_ADMIN_TOKEN", "").with("PABAL_LOG_LEVEL", "debug")

	first := w.serve()
	token := first.awaits(&first.stdout, shownToken.String())
	assert.Equal(t, http.StatusOK, first.as(token).get(crawlAPI+"/sellers").status)
	first.stop()
	second := w.serve()
	assert.Equal(t, http.StatusOK, second.as(token).get(crawlAPI+"/sellers").status)
	second.stop()

	assert.Equal(t, 1, strings.Count(first.stdout.String(), token))
	assert.Empty(t, second.stdout.String())
	assert.NotContains(t, first.stderr.String()+second.stderr.String()+w.run("tokens", "list", "--json"), token)
	files, err := filepath.Glob(strings.TrimPrefix(w.env["PABAL_DATABASE_URL"], "sqlite:") + "*")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, name := range files {
		content, err := os.ReadFile(name)
		require.NoError(t, err)
		assert.False(t, strings.Contains(string(content), token), "the token is in %s", name)
	}
	assert.Equal(t, 1, w.count("operator_tokens WHERE secret_hash = ?", fmt.Sprintf("%x", sha256.Sum256([]byte(token)))))
}

func TestNoTokenReachesTheLog(t *testing.T) {
	w := onSQLite(t).with("PABAL_LOG_LEVEL", "debug")
	w.site.AddShop(shop, 1)
	s := w.serve()
	reader := strings.TrimSpace(w.run("tokens", "create", "--scope", "read"))
	const mistyped = "pabal_ALMOSTTHERIGHTTOKEN"

	s.startCrawl()
	w.awaitRunsEnded(s.process)
	assert.Equal(t, http.StatusForbidden, s.as(reader).trigger(1).status)
	assert.Equal(t, http.StatusUnauthorized, s.as(mistyped).get(crawlAPI+"/sellers").status)
	assert.Equal(t, http.StatusUnauthorized, s.as("").get(crawlAPI+"/sellers?token="+reader).status)
	s.stop()

	require.Contains(t, s.stderr.String(), "status=401", "requests are logged")
	for _, secret := range []string{adminToken, reader, mistyped} {
		assert.NotContains(t, s.stderr.String(), secret)
	}
	assert.Empty(t, s.stdout.String(), "a configured token is not shown")
}

func TestFailedStartShowsNoPassword(t *testing.T) {
	for _, dialect := range dbtest.Servers() {
		t.Run(string(dialect), func(t *testing.T) {
			w := onSQLite(t).with("PABAL_LOG_LEVEL", "debug")
			p := w.with("PABAL_DATABASE_URL", fmt.Sprintf("%s://pabal:%s@%s/pabal", dialect, password, hangingUp(t))).startServing()

			assert.Equal(t, 1, p.wait())
			assert.Contains(t, p.stderr.String(), "cannot connect to the "+string(dialect)+" database")
			assert.Contains(t, p.stderr.String(), "check the setting database.url")
			assert.NotContains(t, p.stdout.String()+p.stderr.String(), password)
		})
	}
}

// hangingUp returns the address of a server that closes every connection.
func hangingUp(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, listener.Close()) })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			_ = conn.Close()
		}
	}()
	return listener.Addr().String()
}

// Only PostgreSQL takes any password from a user who needs none.
func TestOutageLogsNoPassword(t *testing.T) {
	t.Parallel()
	direct := dbtest.NewURL(t, db.Postgres)
	outage := dbtest.NewOutage(t, direct)
	address, err := url.Parse(outage.URL)
	require.NoError(t, err)
	secret, has := address.User.Password()
	if !has {
		secret, address.User = password, url.UserPassword(address.User.Username(), password)
	}
	s := newWorld(t, direct).with("PABAL_DATABASE_URL", address.String()).with("PABAL_LOG_LEVEL", "debug").serve()
	s.until("it is ready", func() bool { return s.get("/readyz").status == http.StatusOK })

	end := outage.Begin()
	refusal := s.get(crawlAPI + "/sellers")
	s.awaits(&s.stderr, "failed to connect")
	end()
	s.stop()

	assert.Equal(t, http.StatusServiceUnavailable, refusal.status)
	if has { // a real password may be a word that logs use anyway, such as postgres
		secret = ":" + secret + "@"
	}
	assert.NotContains(t, refusal.body+s.stdout.String()+s.stderr.String(), secret)
}
