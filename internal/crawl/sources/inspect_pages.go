package sources

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/sitemap"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

const (
	sampledSitemaps = 3
	sampledPages    = 5
)

// inspectPages is given the page at the shop's address, if that has been read.
func (s *Set) inspectPages(
	ctx context.Context, visit *source.Visit, shop source.Shop, typed *sitemap.Page,
) (Inspection, error) {
	session, err := s.sites.Open(visit, shop.URL)
	if err != nil {
		return Inspection{}, err
	}
	read := func(address string) (sitemap.Page, error) {
		if typed != nil && address == shop.URL {
			return *typed, nil
		}
		return sitemap.ReadPage(ctx, session, shop, address, source.Validators{})
	}
	if shop.OnePage {
		page, err := read(shop.URL)
		return ofPage(page), err
	}

	found := Inspection{Source: source.Pages, Items: []catalog.Item{}}
	links, err := s.sampleLinks(ctx, visit, shop, &found)
	if errors.Is(err, source.ErrUnreadable) {
		found.Why = strings.ToUpper(err.Error()[:1]) + err.Error()[1:] + "."
		// That the page needs a script, or has no price, may be the thing to know.
		if page, err := read(shop.URL); err == nil && (typed != nil || page.NeedsScript) {
			found.Why = strings.TrimSpace(page.Why + " " + found.Why)
		}
		return found, nil
	}
	if err != nil {
		return Inspection{}, err
	}
	if err := found.sample(links, read); err != nil {
		return Inspection{}, err
	}
	return found, nil
}

// sampleLinks reads a few sitemaps, those of products first. It sets From, and Count if it has read them all.
func (s *Set) sampleLinks(
	ctx context.Context, visit *source.Visit, shop source.Shop, found *Inspection,
) ([]string, error) {
	pages := s.Of(source.Pages)
	meta, err := pages.Read(ctx, visit, shop, source.Request{Step: source.Meta})
	if err != nil {
		return nil, err
	}
	found.From = fmt.Sprintf("The products are read from the pages that %s lists.", meta.Sitemaps[0])
	var (
		links, done []string
		failure     error
	)
	waiting, complete := meta.Sitemaps, true
	for len(waiting) > 0 && len(done) < sampledSitemaps {
		next := waiting[max(0, slices.IndexFunc(waiting, namesProducts))]
		done = append(done, next)
		list, err := pages.Read(ctx, visit, shop, source.Request{Step: source.List, URL: next})
		if err != nil && !site.IsAbsent(err) {
			return nil, err
		}
		failure, complete = cmp.Or(failure, err), complete && err == nil && !list.Page.CutShort
		waiting = slices.DeleteFunc(slices.Concat(list.Sitemaps, waiting), func(address string) bool {
			return slices.Contains(done, address)
		})
		for _, link := range list.Links {
			links = append(links, link.URL)
		}
	}
	if len(links) == 0 && failure != nil {
		return nil, fmt.Errorf("get the sitemap: %w", failure)
	}
	slices.Sort(links)
	if links = slices.Compact(links); complete && len(waiting) == 0 {
		found.Count = len(links)
	}
	return links, nil
}

// sample reads a few pages from all over the list, since its start is often the home page and the categories.
func (found *Inspection) sample(links []string, read func(string) (sitemap.Page, error)) error {
	likely := slices.DeleteFunc(slices.Clone(links), func(link string) bool { return !productAddress.MatchString(link) })
	if len(likely) > 0 && len(links) > sampledPages {
		links = likely
	}
	why, tries := "", min(len(links), sampledPages)
	for i := range tries {
		page, err := read(links[(2*i+1)*len(links)/(2*tries)])
		switch {
		case err != nil && (!site.IsAbsent(err) || errors.Is(err, source.ErrBlocked)):
			return err
		case err != nil:
			why = cmp.Or(why, fmt.Sprintf("One gave this error: %v.", err))
		case page.Item == nil && (why == "" || page.NeedsScript):
			why = page.Why
		case page.Item != nil:
			if len(found.Items) == 0 {
				found.From, found.Why = found.From+priceFrom(page), page.Why
			}
			found.Items = append(found.Items, *page.Item)
		}
	}
	switch {
	case tries == 0:
		found.Why = "The sitemap lists no page that may be read."
	case len(found.Items) == 0:
		found.Why = strings.TrimSpace(fmt.Sprintf("No product is on the %d pages that were tried. %s", tries, why))
	}
	return nil
}

func namesProducts(sitemap string) bool {
	return strings.Contains(sitemap[strings.LastIndex(sitemap, "/"):], "product")
}
