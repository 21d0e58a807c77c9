package console_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const internalDir = "../../internal"

// consoleFiles returns the files that match a pattern in the console and in each application's pages.
func consoleFiles(t testing.TB, pattern string) []string {
	own, err := filepath.Glob(filepath.Join(internalDir, "console", pattern))
	require.NoError(t, err)
	ofApplications, err := filepath.Glob(filepath.Join(internalDir, "*", "pages", pattern))
	require.NoError(t, err)
	require.NotEmpty(t, ofApplications)
	return append(own, ofApplications...)
}

func sources(t *testing.T, pattern string) string {
	var all strings.Builder
	for _, name := range consoleFiles(t, pattern) {
		content, err := os.ReadFile(name)
		require.NoError(t, err)
		if !strings.HasSuffix(name, "_test.go") {
			all.Write(content)
		}
	}
	return all.String()
}

const quoted = `("(?:[^"\\]|\\.)*")`

var (
	phraseInTemplate = regexp.MustCompile(`[{( ]t ` + quoted)
	// A call or a conversion; a meaning, by its tone; a page of the menu.
	phraseInGo = regexp.MustCompile(`\b(?:Say|Phrase|Plain|Good|Busy|Warning|Bad|Item)\(` + quoted)
)

func TestEveryPhraseAndNothingElseIsTranslated(t *testing.T) {
	translations, said := korean(t), map[string]bool{}
	for _, found := range slices.Concat(phraseInTemplate.FindAllStringSubmatch(sources(t, "templates/*"), -1), phraseInGo.FindAllStringSubmatch(sources(t, "*.go"), -1)) {
		english, err := strconv.Unquote(strings.Join(found[1:], ""))
		require.NoError(t, err)
		if !code.MatchString(english) { // else it is apperr.Say, which the test of refusals covers
			said[english] = true
		}
	}
	for _, english := range slices.Sorted(maps.Keys(said)) {
		if hasWords := strings.TrimSpace(verb.ReplaceAllString(english, "")) != ""; hasWords && assert.NotEmpty(t, translations[english], "%q is not in ko.toml", english) {
			assert.Equal(t, verbsOf(english), verbsOf(translations[english]), english)
		}
	}
	for english := range translations {
		assert.True(t, said[english], "%q is in ko.toml, but never said", english)
	}
}
