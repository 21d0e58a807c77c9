package compat_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

func TestAnOldArchiveIsTaggedAndIndexedQuietly(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w, f := restore(t, firstVersion, url)
		admin, raw := f.Tokens[token.Admin], openRaw(t, url)
		tables := raw.tables()
		articles := tables[slices.IndexFunc(tables, func(t table) bool { return t.name == "articles" })]
		articleEvents := func() []string { return raw.values("SELECT event_id FROM bus_events WHERE topic = 'article-events'") }
		published := articleEvents()
		checkSearches := func(when string) {
			searches := 0
			for _, a := range f.Answers {
				if strings.HasPrefix(a.Path, "/api/collector/articles?q=") {
					searches++
					assert.Empty(t, losses("", a.Body, w.ok(admin, "GET "+a.Path, "")), "%s, %s", a.Path, when)
				}
			}
			require.Positive(t, searches)
		}

		// The watch is there before anything is tagged, and the last two articles are recent enough for it.
		w.clock.Advance(time.Second)
		w.openIdle()
		w.ok(admin, "POST /api/collector/watches",
			fmt.Sprintf(`{"name": "All", "filter": {"incidents": false}, "slackUrl": "http://%s"}`, w.address+newsChannel))
		require.Zero(t, dbtest.Count(t, w.app.DB, "news_reports"))
		checkSearches("with no index")
		w.close()

		w.serve()
		dbtest.Until(t, "the archive is tagged and indexed", func() bool {
			return dbtest.Count(t, w.app.DB, "news_versions WHERE tag_version < 1 OR NOT in_index") == 0
		})
		w.pass(10 * time.Minute)
		assert.Equal(t, len(articles.rows), dbtest.Count(t, w.app.DB, "news_reports"))
		assert.JSONEq(t, `["산불"]`, w.field(w.ok(admin, "GET /api/collector/articles/1", ""), "kinds"))
		checkSearches("with the new index")
		assert.Equal(t, "1", w.field(w.ok(admin, "GET /api/collector/articles?q=%22%EC%99%84%EC%A7%84%22", ""), "totalElements"), `"완진"`)
		assert.Equal(t, articles.rows, raw.rows(articles.literals, "articles"))
		assert.Subset(t, published, articleEvents())
		assert.Empty(t, w.told(newsChannel))
		assert.Zero(t, dbtest.Count(t, w.app.DB, "watch_matches"))
		checkAudit(w, f)

		// The same watch does tell of what comes later.
		w.pass(day)
		now := w.clock.Now()
		w.news.Add(newsbox.Article{Number: 400, Title: "나중에 온 기사", Content: "본문", Written: now, Registered: now})
		w.ok(admin, "POST /api/collector/backfill", fmt.Sprintf(`{"startDate": %q}`, now.Format(time.DateOnly)))
		w.pass(10 * time.Minute)
		assert.Contains(t, strings.Join(w.told(newsChannel), "\n"), "나중에 온 기사")
	})
}
