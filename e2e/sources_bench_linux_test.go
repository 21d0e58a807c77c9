package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
)

// BenchmarkCrawlSource crawls a shop twice. Its time and memory are those of the first crawl, and its requests and
// page bodies those of the second, which finds nothing changed.
func BenchmarkCrawlSource(b *testing.B) {
	for _, c := range []struct {
		platform shopbox.Platform
		products int
	}{
		{shopbox.Shopify, 5000}, {shopbox.Shopify, 24_000}, {shopbox.WooCommerce, 5000}, {shopbox.WooCommerce, 50_000},
		{shopbox.Pages, 5000}, {shopbox.Pages, 50_000},
	} {
		b.Run(fmt.Sprintf("%s-%d", c.platform, c.products), func(b *testing.B) {
			for range b.N {
				b.StopTimer()
				w, site := newWorld(b, dbtest.NewURL(b, db.SQLite)), shopbox.New(c.platform, c.products)
				address := serveOnLoopback(b, site)
				b.StartTimer()
				first := w.start("crawl", "run", address, "--json")
				b.ReportMetric(first.peakMegabytes(), "peak-MB")
				b.StopTimer()
				require.Equal(b, c.products, decode[crawler.WholeRun](b, first.succeeds()).Changes)

				requests, bodies := site.RequestCount(), site.BodiesSent()
				require.Zero(b, decode[crawler.WholeRun](b, w.run("crawl", "run", address, "--json")).Changes)
				b.ReportMetric(float64(site.RequestCount()-requests), "requests-again")
				b.ReportMetric(float64(site.BodiesSent()-bodies), "bodies-again")
			}
		})
	}
}
