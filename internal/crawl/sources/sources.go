// Package sources is the one list of the kinds of shop. It tells from an address which source reads a shop, and shows
// what that source would read.
package sources

import (
	"time"

	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/crawl/shopify"
	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/sitemap"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/crawl/woocommerce"
)

// Options configure a Set.
type Options struct {
	source.ClientOptions
	MustIt mustit.Endpoints
}

// Set holds every source. It is safe for concurrent use.
type Set struct {
	mustIt *mustit.Client
	sites  *site.Client
}

// New returns the sources. It makes no request.
func New(options Options) *Set {
	return &Set{mustIt: mustit.New(options.ClientOptions, options.MustIt), sites: site.New(options.ClientOptions)}
}

// Close drops the idle connections.
func (s *Set) Close() {
	s.mustIt.Close()
	s.sites.Close()
}

// Of returns the source of a kind, or nil for "" or an unknown one.
func (s *Set) Of(kind source.Kind) source.Source {
	switch kind {
	case source.MustIt:
		return s.mustIt
	case source.Shopify:
		return shopify.Source{Client: s.sites}
	case source.WooCommerce:
		return woocommerce.Source{Client: s.sites}
	case source.Pages:
		return sitemap.Source{Client: s.sites}
	}
	return nil
}

// CrawlDelay is that of the shop's robots.txt as last read, or 0. It makes no request. kind may be "".
func (s *Set) CrawlDelay(kind source.Kind, shop source.Shop) time.Duration {
	if kind == source.MustIt || shop.URL == "" {
		return s.mustIt.CrawlDelay()
	}
	return s.sites.CrawlDelay(shop.URL)
}
