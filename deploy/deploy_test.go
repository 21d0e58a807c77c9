// Package deploy holds no code: these tests keep its files true.
package deploy

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
)

// files returns the content of what matches the patterns, less this test and the user's own .env.
func files(t *testing.T, patterns ...string) map[string]string {
	t.Helper()
	found := map[string]string{}
	for _, pattern := range patterns {
		names, err := fs.Glob(os.DirFS("."), pattern)
		require.NoError(t, err)
		require.NotEmpty(t, names, pattern)
		for _, name := range names {
			if name == "aws" || name == ".env" || path.Ext(name) == ".go" {
				continue
			}
			content, err := os.ReadFile(name)
			require.NoError(t, err)
			found[name] = string(content)
		}
	}
	return found
}

// Pabal ignores a variable that it does not know, so nothing else would show a misspelt one.
func TestEveryVariableIsARealSetting(t *testing.T) {
	settings := new(programtest.DefaultConfig()).Settings().Reference()
	testAll, err := os.ReadFile("../scripts/test-all")
	require.NoError(t, err)
	for name, content := range files(t, "*", "aws/*") {
		for _, variable := range regexp.MustCompile(`PABAL_[A-Z0-9_]+`).FindAllString(content, -1) {
			known := strings.Contains(settings, "`"+variable+"`") || strings.Contains(string(testAll), "${"+variable+":")
			assert.True(t, known, "%s names %s, which nothing reads", name, variable)
		}
	}
}

func TestTheAWSExamplesAreJSON(t *testing.T) {
	for name, content := range files(t, "aws/*.json") {
		assert.True(t, json.Valid([]byte(content)), name)
	}
}
