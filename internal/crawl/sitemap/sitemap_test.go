package sitemap

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/markup"
	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

// serve returns the origin and the reader of a site that has only those files.
func serve(t *testing.T, files map[string]string) (string, func(source.Step, string) (source.Result, error)) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, exists := files[r.URL.Path]; !exists {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = io.WriteString(w, files[r.URL.Path])
	}))
	t.Cleanup(server.Close)
	client := site.New(source.ClientOptions{ObeyRobots: true})
	t.Cleanup(client.Close)
	return server.URL, func(step source.Step, target string) (source.Result, error) {
		request := source.Request{Step: step, URL: target}
		return Source{client}.Read(t.Context(), &source.Visit{}, source.Shop{URL: server.URL}, request)
	}
}

func TestFindingTheSitemaps(t *testing.T) {
	elsewhere, _ := serve(t, map[string]string{"/s.xml": "<urlset/>"})
	for _, tt := range []struct {
		files        map[string]string
		want, reason string
	}{
		{files: map[string]string{"/robots.txt": "Sitemap: /s.xml\nSitemap: /s.xml\nSitemap: " + elsewhere}, want: "/s.xml"},
		{files: map[string]string{"/sitemap.xml": "<html>", "/wp-sitemap.xml": "<urlset/>"}, want: "/wp-sitemap.xml"},
		{files: map[string]string{"/robots.txt": "Sitemap: " + elsewhere + "/s.xml"}, reason: "add that address instead"},
		{reason: "it has no sitemap"},
	} {
		origin, read := serve(t, tt.files)
		result, err := read(source.Meta, "")
		if tt.want == "" {
			assert.ErrorIs(t, err, source.ErrUnreadable)
			assert.ErrorContains(t, err, tt.reason)
		} else {
			assert.Equal(t, []string{origin + tt.want}, result.Sitemaps, err)
		}
	}
}

func TestOnlyWhatMayBeFollowedIsListed(t *testing.T) {
	elsewhere, _ := serve(t, nil)
	urls := func(loc string, times int) string { return strings.Repeat("<url><loc>"+loc+"</loc></url>", times) }
	origin, read := serve(t, map[string]string{
		"/robots.txt": "User-agent: *\nDisallow: /cart",
		"/s.xml": "<urlset>" + urls("/a#top", 2) + urls("/cart", 1) + urls("/"+strings.Repeat("x", 2000), 1) +
			urls(elsewhere, 150) + "</urlset>",
		"/long.xml": "<urlset>" + urls("/a", maxAddresses+1) + "</urlset>",
	})
	result, err := read(source.List, origin+"/s.xml")
	require.NoError(t, err)
	assert.Equal(t, []source.Link{{URL: origin + "/a"}}, result.Links)
	assert.Len(t, result.Page.Rejects, maxRejects)
	assert.False(t, result.Page.CutShort)

	result, err = read(source.List, origin+"/long.xml")
	require.NoError(t, err)
	assert.True(t, result.Page.CutShort)
	_, err = read(source.List, elsewhere+"/s.xml")
	assert.ErrorIs(t, err, source.ErrOffSite)
}

func TestAFileThatIsNoPageHasNoProduct(t *testing.T) {
	origin, read := serve(t, map[string]string{"/a.pdf": "%PDF-1.7"})
	result, err := read(source.Detail, origin+"/a.pdf")
	require.NoError(t, err)
	assert.Equal(t, source.ProductPage{Why: "The address gives no HTML page."}, result.Product)
}

func TestOptionNumbersAreStableAndDistinct(t *testing.T) {
	numbers := func(variants ...markup.Variant) map[string]int64 {
		byName := map[string]int64{}
		for i, option := range itemOf(markup.Product{Variants: variants}).Options {
			assert.Less(t, option.OptionNo, int64(1<<53))
			for _, other := range byName {
				assert.NotEqual(t, other, option.OptionNo)
			}
			byName[fmt.Sprint(variants[i])] = option.OptionNo
		}
		return byName
	}
	a, b, c := markup.Variant{ID: "1", Label: "S"}, markup.Variant{ID: "1", Label: "M"}, markup.Variant{Label: "L"}
	assert.Equal(t, numbers(a, b, c), numbers(c, b, a))
	numbers(c, c)
}
