// Package shopify reads a Shopify shop from its public /products.json.
package shopify

import (
	"cmp"
	"context"
	"fmt"
	"net/http"

	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

const (
	pageSize = 250
	// probeSize is more than one, so that one bad row does not hide the platform.
	probeSize = 5
)

// Source implements source.Source.
type Source struct{ Client *site.Client }

// Traits implements source.Source.
func (Source) Traits() source.Traits {
	return source.Traits{Paging: source.Uncounted, PageSize: pageSize}
}

// Address implements source.Source.
func (s Source) Address(shop source.Shop, r source.Request) string {
	session, err := s.Client.Open(nil, shop.URL)
	switch {
	case err != nil:
		return shop.URL
	case r.Step == source.Meta:
		return session.Base(source.Shopify) + "/"
	}
	return listURL(session.Base(source.Shopify), r)
}

func listURL(base string, r source.Request) string {
	return fmt.Sprintf("%s/products.json?limit=%d&page=%d", base, min(cmp.Or(r.PageSize, pageSize), pageSize), r.Page+1)
}

// Read implements source.Source.
func (s Source) Read(
	ctx context.Context, visit *source.Visit, shop source.Shop, r source.Request,
) (result source.Result, err error) {
	session, err := s.Client.Open(visit, shop.URL)
	if err != nil {
		return result, err
	}
	switch r.Step {
	case source.Meta:
		base := site.Origin(session.Home)
		if len(session.Bases()) > 1 { // A path such as /en-gb may have its own currency, if the list is there too.
			if base, err = locate(ctx, session); err != nil {
				return result, err
			}
		}
		result.Pricing, err = readPricing(ctx, session, base, shop.Pricing)
	case source.List:
		_, err = session.Locate(source.Shopify, func(base string) (err error) {
			result.Page, err = readList(ctx, session, base, shop.Pricing, r)
			return err
		})
	default:
		err = fmt.Errorf("%w: a Shopify shop has no %s step", source.ErrUnreadable, r.Step)
	}
	return result, err
}

// Probe succeeds if the shop has Shopify's list. If it has not, the error is one of site.IsAbsent.
func Probe(ctx context.Context, session *site.Session) error {
	_, err := locate(ctx, session)
	return err
}

func locate(ctx context.Context, session *site.Session) (string, error) {
	return session.Locate(source.Shopify, func(base string) error {
		page, err := readList(ctx, session, base, source.Pricing{}, source.Request{PageSize: probeSize})
		if err == nil && page.Rows > 0 && len(page.Items) == 0 {
			return fmt.Errorf("%w: its products are not Shopify's", site.ErrWrongKind)
		}
		return err
	})
}

func readList(
	ctx context.Context, session *site.Session, base string, pricing source.Pricing, r source.Request,
) (source.Page, error) {
	reply, err := session.Get(ctx, listURL(base, r), source.Validators{})
	if site.StatusOf(err) == http.StatusBadRequest && r.Page > 0 { // Shopify lists only the first 25,000.
		return source.Page{CutShort: true}, nil
	}
	if err != nil {
		return source.Page{}, err
	}
	body, err := reply.Text()
	if err != nil {
		return source.Page{}, err
	}
	return ParseList(body, site.Origin(session.Home), pricing)
}
