package commands_test

import (
	"encoding/json"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/news"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

func TestCollectSweepsEachDataSetThatHasAKey(t *testing.T) {
	site := newsbox.New("sandbox-key")
	site.Publish(time.Now())
	site.AddTextArchive(10, time.Now().Add(-time.Hour), time.Now())
	server := httptest.NewServer(site)
	defer server.Close()
	program := cli.Program{
		Applications: func() []cli.Application { return []cli.Application{new(news.Module)} },
		Demo:         func(*cli.Invocation) *cobra.Command { return &cobra.Command{Use: "demo"} },
	}
	environ := []string{
		"PABAL_DATABASE_URL=sqlite:" + filepath.Join(dbtest.Folder(t), "pabal.db"), "PABAL_NEWS_BASE_URL=" + server.URL,
	}
	run := func(status int, line string) (out, errs string) {
		var stdout, stderr strings.Builder
		require.Equal(t, status, program.Run(t.Context(), strings.Fields(line), environ, &stdout, &stderr), &stderr)
		return stdout.String(), stderr.String()
	}
	const articlesKey, textsKey = " --news-api-key sandbox-key", " --news-texts-api-key texts-sandbox-key"

	out, _ := run(0, "news collect"+textsKey)
	assert.Regexp(t, `^Emergency texts from \S+ SUCCESS. 7 new(?s:.*)not kept: 3`, out)
	assert.Zero(t, site.RequestCount())

	out, _ = run(0, "news collect --json"+articlesKey)
	assert.NotContains(t, out, "otherRuns")

	site.Texts.SetQuota(0)
	out, errs := run(1, "news collect --json"+articlesKey+textsKey)
	var report struct {
		collector.Run
		OtherRuns []collector.Run
	}
	require.NoError(t, json.Unmarshal([]byte(out), &report))
	assert.Equal(t, collector.RunSuccess, report.Status)
	require.Len(t, report.OtherRuns, 1)
	assert.NotNil(t, report.OtherRuns[0].PausedUntil)
	assert.Contains(t, errs, "sweep of the emergency texts")

	out, _ = run(1, "doctor --news-texts-api-key sandbox-key")
	assert.Regexp(t, `(?s)another data set.*DSSP-IF-00247.*news.texts_api_key`, out)
}
