package sources

import (
	"context"
	"errors"
	"regexp"

	"github.com/pabal-dev/pabal/internal/crawl/shopify"
	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/sitemap"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/crawl/woocommerce"
)

// productAddress matches what the usual shop builders call a product's page.
var productAddress = regexp.MustCompile(
	`(?i)/(products?|goods|items?|p|dp|shop_view)/[^/]|[?&](product_no|product_?id|goods_?no|branduid|idx)=`)

// Detection is what kind of shop an address leads to.
type Detection struct {
	Kind source.Kind
	// OnePage means that the address is a product's page, and that only it is tracked.
	OnePage bool
}

// Detect finds the source that reads a shop. A throttle, a block of the whole shop, a fault or a timeout is an error,
// and never a reason to conclude.
func (s *Set) Detect(ctx context.Context, visit *source.Visit, shop source.Shop) (Detection, error) {
	found, _, err := s.detect(ctx, visit, shop)
	return found, err
}

// detect also returns the page at the shop's address, if it has read it.
func (s *Set) detect(ctx context.Context, visit *source.Visit, shop source.Shop) (Detection, *sitemap.Page, error) {
	if shop.Login != "" {
		return Detection{Kind: source.MustIt}, nil, nil
	}
	session, err := s.sites.Open(visit, shop.URL)
	if err != nil {
		return Detection{}, nil, err
	}
	var typed *sitemap.Page
	if path := session.Home.RequestURI(); path != "/" {
		page, err := sitemap.ReadPage(ctx, session, shop, shop.URL, source.Validators{})
		switch {
		case err == nil && page.Item != nil:
			return Detection{Kind: source.Pages, OnePage: true}, &page, nil
		case err == nil:
			typed = &page
		// Whoever mistypes one product's address must not get the whole shop.
		case !site.IsAbsent(err), errors.Is(err, source.ErrOffSite), productAddress.MatchString(path):
			return Detection{}, nil, err
		}
	}
	kind, err := platformOf(ctx, session)
	return Detection{Kind: kind}, typed, err
}

func platformOf(ctx context.Context, session *site.Session) (source.Kind, error) {
	platforms := []struct {
		kind  source.Kind
		probe func(context.Context, *site.Session) error
	}{{source.Shopify, shopify.Probe}, {source.WooCommerce, woocommerce.Probe}}

	var err error
	allLeadAway := true
	for _, platform := range platforms {
		if err = platform.probe(ctx, session); err == nil {
			return platform.kind, nil
		}
		if !site.IsAbsent(err) && !errors.Is(err, site.ErrTooLarge) {
			return "", err
		}
		allLeadAway = allLeadAway && errors.Is(err, source.ErrOffSite)
	}
	if allLeadAway {
		// Some sites send only their missing pages elsewhere. If the home page leads away too, the shop has moved.
		if _, err := session.Get(ctx, "/", source.Validators{}); errors.Is(err, source.ErrOffSite) {
			return "", err
		}
	}
	return source.Pages, nil
}
