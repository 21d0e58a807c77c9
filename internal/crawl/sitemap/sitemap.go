// Package sitemap reads any shop by its sitemaps, and then each product from its own page.
package sitemap

import (
	"cmp"
	"context"
	"fmt"

	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

// Source implements source.Source.
type Source struct{ Client *site.Client }

// Traits implements source.Source.
func (Source) Traits() source.Traits { return source.Traits{Paging: source.Sitemaps} }

// Address implements source.Source.
func (s Source) Address(shop source.Shop, r source.Request) string {
	if session, err := s.Client.Open(nil, shop.URL); err == nil && r.Step == source.Meta && !shop.OnePage {
		return site.Origin(session.Home) + "/robots.txt"
	}
	return cmp.Or(r.URL, shop.URL)
}

// Read implements source.Source.
func (s Source) Read(
	ctx context.Context, visit *source.Visit, shop source.Shop, r source.Request,
) (source.Result, error) {
	session, err := s.Client.Open(visit, shop.URL)
	switch {
	case err != nil:
		return source.Result{}, err
	case r.Step == source.Meta && shop.OnePage:
		return source.Result{Links: []source.Link{{URL: shop.URL}}}, nil
	case r.Step == source.Meta:
		return findSitemaps(ctx, session)
	case r.Step == source.List:
		return readSitemap(ctx, session, r.URL)
	case r.Step == source.Detail:
		page, err := ReadPage(ctx, session, shop, r.URL, r.Known)
		return source.Result{Product: page.ProductPage}, err
	}
	return source.Result{}, fmt.Errorf("%w: a shop read by its pages has no %s step", source.ErrUnreadable, r.Step)
}
