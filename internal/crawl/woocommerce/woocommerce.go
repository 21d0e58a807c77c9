// Package woocommerce reads a WooCommerce shop from its public Store API.
package woocommerce

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strconv"

	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

const (
	pageSize = 100
	// maxCount is far above any real shop. A count decides how many pages get fetched.
	maxCount = 1_000_000
	// notSaid is the count of a page past the end, for which WooCommerce may give a total of 0.
	notSaid = -1
)

// Source implements source.Source.
type Source struct {
	Client *site.Client
	// VariationPages bounds the requests for one page's variations more tightly, for a preview.
	VariationPages int
}

// Traits implements source.Source.
func (Source) Traits() source.Traits {
	return source.Traits{Paging: source.Counted, PageSize: pageSize}
}

// Address implements source.Source.
func (s Source) Address(shop source.Shop, r source.Request) string {
	session, err := s.Client.Open(nil, shop.URL)
	if err != nil {
		return shop.URL
	}
	return listURL(session.Base(source.WooCommerce), r)
}

// listURL orders by id, so that a new product moves no other to another page.
func listURL(base string, r source.Request) string {
	if r.Step == source.Meta {
		r.Page, r.PageSize = 0, 1
	}
	return fmt.Sprintf("%s/wp-json/wc/store/v1/products?per_page=%d&page=%d&orderby=id&order=asc",
		base, min(cmp.Or(r.PageSize, pageSize), pageSize), r.Page+1)
}

// Read implements source.Source.
func (s Source) Read(
	ctx context.Context, visit *source.Visit, shop source.Shop, r source.Request,
) (source.Result, error) {
	if r.Step != source.Meta && r.Step != source.List {
		return source.Result{}, fmt.Errorf("%w: a WooCommerce shop has no %s step", source.ErrUnreadable, r.Step)
	}
	session, err := s.Client.Open(visit, shop.URL)
	if err != nil {
		return source.Result{}, err
	}
	var page source.Page
	base, err := session.Locate(source.WooCommerce, func(base string) (err error) {
		page, err = readList(ctx, session, base, r)
		return err
	})
	if err != nil || r.Step == source.Meta {
		return source.Result{Page: source.Page{Count: page.Count}}, err
	}
	list := visit.Reply
	if err := addVariations(ctx, session, base, page.Items, cmp.Or(s.VariationPages, maxVariationPages)); err != nil {
		return source.Result{}, err
	}
	visit.Reply.Status, visit.Reply.Body = list.Status, list.Body
	return source.Result{Page: page}, nil
}

// Probe succeeds if the shop has the Store API. If it has not, the error is one of site.IsAbsent.
func Probe(ctx context.Context, session *site.Session) error {
	_, err := session.Locate(source.WooCommerce, func(base string) error {
		_, err := readList(ctx, session, base, source.Request{Step: source.Meta})
		return err
	})
	return err
}

func readList(ctx context.Context, session *site.Session, base string, r source.Request) (source.Page, error) {
	reply, err := session.Get(ctx, listURL(base, r), source.Validators{})
	if site.StatusOf(err) == http.StatusBadRequest && r.Page > 0 {
		return source.Page{Count: notSaid}, nil
	}
	if err != nil {
		return source.Page{}, err
	}
	body, err := reply.Text()
	if err != nil {
		return source.Page{}, err
	}
	page, err := ParseList(body)
	if err != nil {
		return source.Page{}, err
	}
	if page.Rows == 0 && r.Page > 0 {
		return source.Page{Count: notSaid}, nil
	}
	total := reply.Header.Get("X-WP-Total")
	page.Count, err = strconv.Atoi(total)
	if err != nil || page.Count < min(page.Rows, 1) || page.Count > maxCount {
		return source.Page{}, fmt.Errorf("%w: X-WP-Total is %.20q, with %d rows", site.ErrWrongKind, total, page.Rows)
	}
	return page, nil
}
