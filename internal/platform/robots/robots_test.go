package robots

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRobotsRules(t *testing.T) {
	const all = "User-agent: *\n"
	tests := map[string]struct{ file, allowed, forbidden string }{
		"empty":                    {"", "/", ""},
		"empty Disallow":           {all + "Disallow:\n", "/a", ""},
		"everything by wildcard":   {all + "Disallow: *", "", "/ /a"},
		"prefix":                   {all + "Disallow: /api", "/ /API /x/api", "/api /api/x /apis"},
		"query":                    {all + "Disallow: /*?*pageNo=", "/list", "/list?a=1&pageNo=0"},
		"end of path":              {all + "Disallow: /*/top$", "/a/top/x /a/top?x", "/a/top"},
		"the end after a wildcard": {all + "Disallow: /a*b*b$", "/ab /abbc", "/abb /abxbxb"},
		"a wildcard at the end":    {all + "Disallow: /a*$", "/b", "/a /ab"},
		"only the root":            {all + "Disallow: /$", "/a/", "/"},
		"wildcards are anchored":   {all + "Disallow: /item/*/top", "/v1/item/7/top", "/item/7/top"},
		"longest wins":             {all + "Allow: /a/b\nDisallow: /a", "/a/b", "/a/c"},
		"a wildcard counts as one": {all + "Disallow: /*?\nAllow: /api", "/api?x", "/b?x"},
		"Allow wins a tie":         {all + "Disallow: /a\nAllow: /a", "/a", ""},
		"escapes":                  {all + "Disallow: /%7ea\nDisallow: /가\nDisallow: /b%2Fc", "/b/c", "/~a /%ea%b0%80 /b%2fc"},
		"literal * and $":          {all + "Disallow: /a%2A\nDisallow: /b$c", "/ax /b", "/a* /b$c"},
		"comment":                  {all + "Disallow: /a#why", "/b", "/a"},
		"loose spelling":           {"\uFEFF" + "USER-AGENT : *\rdisallow :/a\r\n", "/b", "/a"},
		"odd lines":                {"<!-- x -->\nDisallow: /\n" + all + "Crawl-delay: soon\n\xff?\nDisallow: /a", "/b", "/a"},
		"a misspelt User-agent":    {all + "Disallow: /a\nUser agent other\nDisallow: /", "/b", "/a"},
		"our group replaces *":     {all + "Disallow: /\nUser-agent: PABAL\nDisallow:", "/a", ""},
		"our groups merge":         {"User-agent: pabal\nUser-agent: x\nDisallow: /a\nUser-agent: pabal/2\nDisallow: /b", "/c", "/a /b"},
		"like names are not ours":  {"User-agent: pa\nUser-agent: pabalbot\nDisallow: /", "/a", ""},
		"a delay ends no group":    {"User-agent: pabal\nCrawl-delay: 1\n" + all + "Disallow: /a", "/b", "/a"},
		"HTML":                     {"\n<!DOCTYPE html><pre>\n" + all + "Disallow: /\n</pre>", "/a", ""},
		"no half rule at the limit": {
			all + "Disallow: /a\n" + strings.Repeat("#", maxBytes-len(all+"Disallow: /a\n\nDisallow: /")) + "\nDisallow: /long",
			"/b", "/a",
		},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			rules := Parse([]byte(tt.file), "Pabal/1.0 (+https://pabal.example)")
			allows := func(path string) bool {
				address, err := url.Parse(path)
				require.NoError(t, err)
				return rules.Allows(address)
			}
			for path := range strings.FieldsSeq(tt.allowed) {
				assert.True(t, allows(path), path)
			}
			for path := range strings.FieldsSeq(tt.forbidden) {
				assert.False(t, allows(path), path)
			}
		})
	}
}

func TestRobotsFindsOurNameInsideAUserAgent(t *testing.T) {
	rules := Parse([]byte("User-agent: pabal\nDisallow: /"), "Mozilla/5.0 (compatible; Pabal/1.0)")
	assert.False(t, rules.Allows(&url.URL{Path: "/"}))
}

func TestCrawlDelay(t *testing.T) {
	for value, want := range map[string]time.Duration{
		"2": 2 * time.Second, "0.5": time.Second / 2, "1e30": maxCrawlDelay, "-1": 0, "NaN": 0, "soon": 0, "": 0,
	} {
		assert.Equal(t, want, Parse([]byte("User-agent: *\nCrawl-delay: "+value), "pabal").CrawlDelay, value)
	}
}

func TestACrawlDelayBindsOnlyTheAgentsRightAboveIt(t *testing.T) {
	const file = "User-agent: a\nUser-agent: b\nCrawl-delay: 30\nUser-agent: c\nDisallow: /x\nCrawl-delay: 2\nUser-agent: *\nCrawl-delay: 1"
	for agent, want := range map[string]time.Duration{"a": 30 * time.Second, "b": 30 * time.Second, "c": 2 * time.Second, "d": time.Second} {
		assert.Equal(t, want, Parse([]byte(file), agent).CrawlDelay, agent)
	}
}
