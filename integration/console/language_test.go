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

func sources(t *testing.T, pattern string) string {
	names, err := filepath.Glob(pattern)
	require.NoError(t, err)
	var all strings.Builder
	for _, name := range names {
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
	// A call or a conversion; a meaning, by its tone; a section or a page of the menu.
	phraseInGo = regexp.MustCompile(`(?:say|phrase)\(` + quoted + `|\{` + quoted + `, (?:(?:plain|good|busy|warning|bad)\}|\[\]menuPage|"[a-z/-]*", [\w"]+\})`)
	verb       = regexp.MustCompile(`%(?:\[(\d)\])?([+.\d]*[a-z])`)
)

// verbsOf returns the verb for each argument, by its number.
func verbsOf(format string) map[int]string {
	verbs, next := map[int]string{}, 1
	for _, found := range verb.FindAllStringSubmatch(format, -1) {
		if found[1] != "" {
			next, _ = strconv.Atoi(found[1])
		}
		verbs[next] = found[2]
		next++
	}
	return verbs
}

func TestEveryPhraseAndNothingElseIsTranslated(t *testing.T) {
	translations, said := korean(t), map[string]bool{}
	for _, found := range slices.Concat(phraseInTemplate.FindAllStringSubmatch(sources(t, "templates/*"), -1), phraseInGo.FindAllStringSubmatch(sources(t, "*.go"), -1)) {
		english, err := strconv.Unquote(strings.Join(found[1:], ""))
		require.NoError(t, err)
		said[english] = true
	}
	for _, english := range slices.Sorted(maps.Keys(said)) {
		if hasWords := strings.TrimSpace(verb.ReplaceAllString(english, "")) != ""; hasWords && assert.NotEmpty(t, translations[english], "%q is not in the folder ko", english) {
			assert.Equal(t, verbsOf(english), verbsOf(translations[english]), english)
		}
	}
	for english := range translations {
		assert.True(t, said[english], "%q is in the folder ko, but never said", english)
	}
}
