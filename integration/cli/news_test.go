package cli_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

const newsKey = "THE-NEWS-KEY"

func newCollector(t *testing.T) *shell {
	s := newShell(t)
	s.env["SAFETYDATA_API_KEY"] = ` "` + newsKey + `" `
	return s
}

func (s *shell) publish(number int64, written, title string) {
	at, err := time.ParseInLocation(time.DateTime, written, regions.Korea())
	require.NoError(s.t, err)
	s.news.Add(newsbox.Article{Number: number, Title: title, Content: "본문", Written: at, Registered: at})
}

func TestNewsIsCollectedSearchedAndExported(t *testing.T) {
	s := newCollector(t)
	s.publish(1, "2025-01-09 23:59:00", "너무 이른 화재")
	s.publish(2, "2025-01-10 00:01:00", "공장화재로 \x1b[2J대피")
	s.publish(3, "2025-01-11 08:00:00", "=SUM(A1) 산불과 화재")
	s.publish(4, "2025-01-11 09:00:00", " ")

	assert.Contains(t, s.run("news", "collect", "--since", "2025.1.10"), "News from 2025-01-10: SUCCESS. 2 new, 0 updated, 0 unchanged, 1 rejected, 1 call")
	s.news.Publish(time.Now())
	assert.Equal(t, 1, decode[collector.Run](t, s.run("news", "collect", "--json")).New)
	assert.Contains(t, s.run("jobs", "run", "news-collect"), "1 unchanged")

	found := s.run("news", "search", "화재", "--to", "20250110")
	assert.Contains(t, found, "2025-01-10 00:01:00 KST  공장화재로  [2J대피\nFound 1 article.")
	assert.Contains(t, s.run("news", "search", "화재", "본문", "--limit", "1"), "the latest 1 of 2 articles")
	assert.Equal(t, "3", decode[[]collector.Article](t, s.run("news", "search", "sum(a1)", "--json"))[0].ID)
	assert.JSONEq(t, "[]", s.run("news", "search", "없는말", "--json"))

	assert.Len(t, decodeLines[collector.Article](t, s.run("news", "export")), 3)
	s.run("news", "export", "--since", "2025/1/11", "-o", s.path("articles.csv"))
	csv, err := os.ReadFile(s.path("articles.csv"))
	require.NoError(t, err)
	assert.True(t, strings.HasPrefix(string(csv), "\uFEFFarticleId,originId,sourceId,writtenAt"))
	assert.Contains(t, string(csv), "'=SUM(A1)")
	assert.NotContains(t, string(csv), "공장화재로 \x1b")
	s.run("audit")
}

func TestNewsCollectSaysWhatIsWrong(t *testing.T) {
	s := newShell(t)
	assert.Contains(t, s.exits(2, "news", "collect").stderr, "SAFETYDATA_API_KEY")
	assert.NoFileExists(t, s.path("pabal.db"))

	s.env["PABAL_NEWS_API_KEY"] = "A-MISTYPED-KEY"
	assert.Contains(t, s.exits(2, "news", "collect", "--since", "10/01/2025").stderr, "--since")
	assert.Contains(t, s.exits(2, "news", "collect", "--since", "2999-01-01").stderr, "--since: 2999-01-01 is in the future")
	refused := s.exits(1, "news", "collect")
	assert.Contains(t, refused.stderr, "news.api_key")
	assert.NotContains(t, refused.stdout+refused.stderr, "A-MISTYPED-KEY")
	assert.Equal(t, 1, s.news.RequestCount())

	assert.Contains(t, s.exits(2, "news", "search", "화재", "--from", "어제").stderr, "from")
	s.exits(2, "news", "search")
}

func TestNewsCollectDoesNotWaitForMidnight(t *testing.T) {
	s := newCollector(t)
	s.news.SetQuota(0)
	assert.Contains(t, s.exits(1, "news", "collect").stderr, "quota")
	assert.Contains(t, s.exits(1, "news", "collect", "--since", "2025-01-10").stderr, "quota")
	assert.Equal(t, 1, s.news.RequestCount())
	s.run("audit")
}
