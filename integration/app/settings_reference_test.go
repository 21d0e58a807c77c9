package config_test

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/config"
)

var update = flag.Bool("update", false, "rewrite the table in docs/settings.md")

func TestDocsAreCurrent(t *testing.T) {
	const (
		path   = "../../docs/settings.md"
		marker = "<!-- The rest is generated: go test ./internal/config -update -->\n"
	)
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	prose, table, found := strings.Cut(strings.ReplaceAll(string(content), "\r\n", "\n"), marker)
	require.True(t, found, "the page has lost its marker")
	if *update {
		table = "\n" + config.Reference()
		require.NoError(t, os.WriteFile(path, []byte(prose+marker+table), 0o644))
	}
	assert.Equal(t, "\n"+config.Reference(), table, "run: go test ./internal/config -update")

	_, example, _ := strings.Cut(prose, "```toml\n")
	example, _, _ = strings.Cut(example, "```")
	assert.InDelta(t, 0.5, sources{file: example}.mustLoad(t).Crawl.Rate, 0, "the page's example must work")
}
