package robots

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSitemapsBelongToNoGroup(t *testing.T) {
	rules := Parse([]byte("Sitemap: https://a.example/1.xml\r\nUser-agent: other\r  SITEMAP :/2.xml # new\n"+
		"# Sitemap: /old.xml\nSitemap:\nDisallow: /"), "pabal/1")
	assert.Equal(t, Rules{Sitemaps: []string{"https://a.example/1.xml", "/2.xml"}}, rules)
}
