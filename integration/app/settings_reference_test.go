package app_test

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
)

var update = flag.Bool("update", false, "rewrite the tables in docs/settings.md")

func TestSettingsReferenceIsCurrent(t *testing.T) {
	const (
		path       = "../../docs/settings.md"
		renew      = "go test ./integration/app -run Reference -update"
		begin, end = "<!-- common:begin -->\n", "<!-- common:end -->\n"
		rest       = "<!-- The rest is generated: " + renew + " -->\n"
	)
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	page := strings.ReplaceAll(string(content), "\r\n", "\n")
	head, _, hasBegin := strings.Cut(page, begin)
	_, middle, hasEnd := strings.Cut(page, end)
	middle, _, hasRest := strings.Cut(middle, rest)
	require.True(t, hasBegin && hasEnd && hasRest, "the page has lost a marker")

	all := new(programtest.DefaultConfig()).Settings()
	current := head + begin + "\n" + all.Common().Reference() + "\n" + end + middle + rest + "\n" + all.Reference()
	if *update {
		page = current
		require.NoError(t, os.WriteFile(path, []byte(page), 0o644))
	}
	assert.Equal(t, current, page, "run: "+renew)

	_, example, _ := strings.Cut(page, "```toml\n")
	example, _, _ = strings.Cut(example, "```")
	assert.InDelta(t, 0.5, sources{file: example}.mustLoad(t).Crawl.Options.Rate, 0, "the page's example must work")
}
