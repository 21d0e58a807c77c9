package robots

import (
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// FuzzRobots checks that nothing before a group voids it.
func FuzzRobots(f *testing.F) {
	f.Add("Disallow: /\nCrawl-delay: soon")
	f.Add("User-agent: *\nAllow: /*$(\xff%")

	f.Fuzz(func(t *testing.T, before string) {
		rules := Parse([]byte("#\n"+before+"\nUser-agent: only-this-test\nDisallow: /a"), "only-this-test")
		assert.False(t, rules.Allows(&url.URL{Path: "/a"}))
	})
}

// A rule of robots.txt matches as RFC 9309 says: from the start, with * for anything and a last $ for the end.
func FuzzRobotsPatterns(f *testing.F) {
	f.Add([]byte{0, 5, 2}, []byte{0, 1, 3, 2}, true)
	f.Add([]byte{5, 4}, []byte{4, 0}, false)
	f.Add([]byte{3}, []byte{3}, false) // net/url escapes a parenthesis
	spell := func(picks []byte, alphabet ...string) string {
		text := "/"
		for _, pick := range picks[:min(len(picks), 12)] {
			text += alphabet[int(pick)%len(alphabet)]
		}
		return text
	}
	f.Fuzz(func(t *testing.T, patternPicks, pathPicks []byte, toEnd bool) {
		pattern, path := spell(patternPicks, "a", "/", ".", "(", "가", "*"), spell(pathPicks, "a", "/", ".", "(", "가")
		expression := "^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*")
		if toEnd {
			pattern, expression = pattern+"$", expression+"$"
		}
		allowed := Parse([]byte("User-agent: *\nDisallow: "+pattern), "pabal").Allows(&url.URL{Path: path})
		require.Equal(t, regexp.MustCompile(expression).MatchString(path), !allowed, "%s on %s", pattern, path)
	})
}
