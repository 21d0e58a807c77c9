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

// The folders below internal that hold pages or their words. A site loads the shared ones, and then its own.
var (
	consoleFolders = []string{"console", "*/pages", "shop/words"}
	sharedFolders  = []string{"console", "shop/words", "shop/portal"}
	siteFolders    = []string{"shop/storefront", "shop/desk"}
	allFolders     = slices.Concat(consoleFolders, siteFolders, []string{"shop/portal"})
)

func filesIn(t testing.TB, folders []string, pattern string) (names []string) {
	for _, folder := range folders {
		found, err := filepath.Glob(filepath.Join(internalDir, folder, pattern))
		require.NoError(t, err)
		names = append(names, found...)
	}
	require.NotEmpty(t, names)
	return names
}

func sources(t *testing.T, pattern string, folders ...string) string {
	var all strings.Builder
	for _, name := range filesIn(t, folders, pattern) {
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

func phrasesSaid(t *testing.T, folders ...string) map[string]bool {
	said := map[string]bool{}
	for _, found := range slices.Concat(
		phraseInTemplate.FindAllStringSubmatch(sources(t, "templates/*", folders...), -1),
		phraseInGo.FindAllStringSubmatch(sources(t, "*.go", folders...), -1),
	) {
		english, err := strconv.Unquote(found[1])
		require.NoError(t, err)
		if !code.MatchString(english) { // else it is apperr.Say, which the test of refusals covers
			said[english] = true
		}
	}
	return said
}

func checkTranslated(t *testing.T, where string, said map[string]bool, translations map[string]string) {
	for _, english := range slices.Sorted(maps.Keys(said)) {
		hasWords := strings.TrimSpace(verb.ReplaceAllString(english, "")) != ""
		if hasWords && assert.NotEmpty(t, translations[english], "%q is in no ko.toml of %s", english, where) {
			assert.Equal(t, verbsOf(english), verbsOf(translations[english]), english)
		}
	}
}

func checkSaid(t *testing.T, where string, said map[string]bool, translations map[string]string) {
	for english := range translations {
		assert.True(t, said[english], "%q is in a ko.toml of %s, but never said", english, where)
	}
}

func TestEveryPhraseAndNothingElseIsTranslated(t *testing.T) {
	checkTranslated(t, "the console", phrasesSaid(t, consoleFolders...), korean(t, consoleFolders...))
	anywhere := phrasesSaid(t, allFolders...)
	checkSaid(t, "the console", anywhere, korean(t, consoleFolders...))
	checkSaid(t, "the portal", anywhere, korean(t, "shop/portal"))
	for _, site := range siteFolders {
		said, translations := phrasesSaid(t, append(sharedFolders, site)...), map[string]string{}
		for _, folder := range append(sharedFolders, site) {
			maps.Copy(translations, korean(t, folder))
		}
		checkTranslated(t, site, said, translations)
		checkSaid(t, site, said, korean(t, site))
	}
}
