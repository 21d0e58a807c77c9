package web_test

import (
	"net/http"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
)

func TestAKnownScraperIsAnsweredWhileTheDatabaseIsAway(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		path, isFile := db.SQLitePath(url)
		var outage dbtest.Outage
		if !isFile {
			outage = dbtest.NewOutage(t, url)
			url = outage.URL
		}
		d := dbtest.Open(t, url, db.Options{}, token.Schema())
		options := webtest.Options(t, d)
		admin := webtest.NewClient(t, web.New(d, options), d)
		revoked, known, unseen := admin.With(admin.NewToken(token.Metrics)), admin.With(admin.NewToken(token.Metrics)), admin.With(admin.NewToken(token.Metrics))
		for _, scraper := range []webtest.Client{revoked, known} {
			require.Equal(t, http.StatusOK, scraper.Do("GET /metrics", "").Code)
		}
		require.NoError(t, options.Tokens.Revoke(t.Context(), 1))
		revoked.Do("GET /metrics", "").Refused(http.StatusUnauthorized, "UNAUTHORIZED")

		if isFile {
			require.NoError(t, os.Remove(path))
		} else {
			defer outage.Begin()()
		}
		require.Error(t, d.Ping(t.Context()))
		assert.Equal(t, http.StatusOK, known.Do("GET /metrics", "").Code)
		for _, stranger := range []webtest.Client{revoked, unseen} {
			stranger.Do("GET /metrics", "").Refused(http.StatusServiceUnavailable, "DATABASE_UNAVAILABLE")
		}
	})
}
