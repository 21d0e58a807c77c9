package e2e

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

const (
	newsAPI      = "/api/collector"
	archiveStart = "2025-01-01"
)

func (w *world) collecting() *world { return w.with("PABAL_NEWS_API_KEY", newsKey) }

// addArchive spreads articles over the months after archiveStart, long before any regular sweep's first day.
func (w *world) addArchive(articles int) {
	from := time.Date(2025, 1, 2, 0, 0, 0, 0, time.UTC)
	w.news.AddArchive(articles, from, from.AddDate(0, 6, 0))
}

func TestASweepKilledAgainAndAgainStoresAndAnnouncesEachArticleOnce(t *testing.T) {
	const articles, pageSize, atOnce, kills = 600, 20, 3, 6
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url).collecting().with("PABAL_NEWS_PAGE_SIZE", fmt.Sprint(pageSize)).
			with("PABAL_NEWS_CONCURRENCY", fmt.Sprint(atOnce)).with("PABAL_BUS_LEASE", "1s")
		w.addArchive(articles)

		for kill := range kills {
			// The kill lands while earlier pages are anywhere between the wire and their commit.
			var calls atomic.Int64
			killed := make(chan struct{})
			w.news.OnRequest(func(newsbox.Request) {
				if calls.Add(1) > int64(1+kill%4) {
					<-killed
				}
			})
			p := w.start("news", "collect", "--since", archiveStart)
			p.until("a call is held", func() bool { return calls.Load() > int64(1+kill%4) })
			p.kill()
			close(killed)
			require.Equal(t, 1, w.count("news_runs WHERE status = 'RUNNING'"), "the kill came mid-sweep")
		}
		require.Positive(t, w.count("articles"))
		w.news.OnRequest(nil)

		run := decode[collector.Run](t, w.with("PABAL_BUS_LEASE", "1m").run("news", "collect", "--since", archiveStart, "--json"))
		assert.Equal(t, 1, w.count("news_runs"), "the run was resumed, not started again")
		assert.Equal(t, articles, run.New)
		assert.Zero(t, run.Unchanged, "no stored page was taken in twice")
		assert.Equal(t, articles, w.count("articles"))
		assert.Equal(t, articles, w.count("bus_events WHERE topic = 'article-events'"))
		assert.Zero(t, w.count("articles a WHERE NOT EXISTS (SELECT 1 FROM bus_events e WHERE e.subject = a.article_id)"))
		w.run("audit")
	})
}

func TestAServerCollectsAtStartOnItsScheduleAndOnRequest(t *testing.T) {
	w := onSQLite(t).collecting().with("PABAL_LOG_LEVEL", "debug")
	w.addArchive(250)
	w.news.Publish(time.Now())

	s := w.with("PABAL_NEWS_COLLECT_CRON", "@yearly").serve("--roles", "news")
	s.until("the sweep at start has stored the news", func() bool { return s.total(newsAPI+"/articles") == 1 })
	assert.Equal(t, http.StatusNotFound, s.get(crawlAPI+"/sellers").status)
	assert.Equal(t, http.StatusAccepted, s.send(http.MethodPost, newsAPI+"/backfill", `{"startDate": "`+archiveStart+`"}`).status)
	s.until("the backfill is stored and indexed", func() bool { return w.count("news_versions WHERE in_index") == 251 })
	s.stop()
	assert.NotContains(t, s.stderr.String()+s.stdout.String(), newsKey)

	s = w.with("PABAL_NEWS_COLLECT_CRON", "* * * * * *").serve()
	s.until("the sweep at start is over", func() bool { return w.count("news_runs WHERE status = 'SUCCESS'") >= 3 })
	w.news.Publish(time.Now())
	s.until("a scheduled sweep finds the next article", func() bool { return s.total(newsAPI+"/articles") == 252 })
}

func TestTheKeyOfTheEmergencyTextsReachesNoLog(t *testing.T) {
	key := newsbox.TextsKey(newsKey)
	w := onSQLite(t).with("PABAL_NEWS_TEXTS_API_KEY", key).with("PABAL_LOG_LEVEL", "debug")
	w.news.AddTextArchive(5, time.Now().Add(-time.Hour), time.Now())
	missing := newsbox.InventText(3, time.Now()).Person
	require.NotEmpty(t, missing)

	s := w.serve("--roles", "news")
	s.until("the sweep at start is over", func() bool { return w.count("news_runs WHERE status = 'SUCCESS'") > 0 })
	assert.Positive(t, s.total(newsAPI+"/texts"))
	shown := s.get(newsAPI+"/runs").body + s.get(newsAPI+"/texts").body
	s.stop()
	shown += s.stdout.String() + s.stderr.String()
	assert.Zero(t, w.news.RequestCount(), "the articles have no key")

	// A client's error holds the address that it called, and the key is a part of that.
	w = w.with("PABAL_NEWS_BASE_URL", "http://"+hangingUp(t)).with("PABAL_NEWS_RETRY_DELAY", "1ms")
	for _, command := range [][]string{{"news", "collect"}, {"doctor", "--roles", "news"}} {
		p := w.start(command...)
		assert.Equal(t, 1, p.wait(), command)
		shown += p.stdout.String() + p.stderr.String()
	}
	assert.NotContains(t, shown, newsKey)
	assert.NotContains(t, shown, missing)
}

func TestWithNoKeyAServerCallsNobodyAndSaysWhy(t *testing.T) {
	w := onSQLite(t)
	s := w.serve()
	refused := s.send(http.MethodPost, newsAPI+"/backfill", `{"startDate": "`+archiveStart+`"}`)
	assert.Equal(t, http.StatusServiceUnavailable, refused.status)
	assert.Contains(t, refused.body, "news.api_key")
	assert.Zero(t, s.total(newsAPI+"/runs"))
	s.stop()
	assert.Zero(t, w.news.RequestCount())
}
