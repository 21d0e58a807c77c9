package e2e

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/crawler"
)

func TestAHostileShopIsCrawledUnderTheMemoryCap(t *testing.T) {
	var strayed atomic.Int64
	elsewhere := serveOnLoopback(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strayed.Add(1) }))
	// A gzip file may be several members one after another, so 4 GiB of blanks need be packed only once.
	pack := func(content string) string {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		_, _ = io.WriteString(packer, content)
		require.NoError(t, packer.Close())
		return packed.String()
	}
	bomb := pack("<urlset>") + strings.Repeat(pack(strings.Repeat(" ", 1<<20)), 4096)

	address := serveOnLoopback(t, http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		list := func(root, element string, addresses ...string) {
			fmt.Fprintf(out, "<%s>", root)
			for _, address := range addresses {
				if strings.HasPrefix(address, "/") {
					address = "http://" + r.Host + address
				}
				fmt.Fprintf(out, "<%s><loc>%s</loc></%[1]s>", element, address)
			}
			fmt.Fprintf(out, "</%s>", root)
		}
		switch r.URL.Path {
		case "/sitemap.xml", "/loop.xml":
			list("sitemapindex", "sitemap", "/sitemap.xml", "/loop.xml", "/bomb.xml.gz", elsewhere+"/sitemap.xml", "/pages.xml")
		case "/pages.xml":
			list("urlset", "url", "/good", "/deep", "/packed", "/away", elsewhere+"/page")
		case "/packed":
			out.Header().Set("Content-Encoding", "gzip")
			fallthrough
		case "/bomb.xml.gz":
			fmt.Fprint(out, bomb)
		case "/deep":
			fmt.Fprint(out, "<!doctype html>", strings.Repeat("<div>", 100_000))
		case "/away":
			http.Redirect(out, r, elsewhere, http.StatusFound)
		case "/good":
			fmt.Fprint(out, `<!doctype html><script type="application/ld+json">{"@type":"Product","name":"Linen shirt",
				"offers":{"price":"19.99","priceCurrency":"USD"}}</script><h1>Linen shirt</h1>`)
		default:
			http.NotFound(out, r)
		}
	}))

	w := onSQLite(t)
	run := decode[crawler.WholeRun](t, w.startCapped("crawl", "run", address, "--json").succeeds())
	assert.Equal(t, 1, run.Changes)
	assert.Zero(t, w.count("crawl_tasks WHERE attempts > 1"))
	assert.Zero(t, strayed.Load())
}
