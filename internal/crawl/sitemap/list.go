package sitemap

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"

	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	maxAddresses    = 50_000
	maxRejects      = 100
	maxLastModBytes = 64
	excerptBytes    = 300
)

// usualPaths are where sitemaps lie when robots.txt names none.
var usualPaths = []string{"/sitemap.xml", "/sitemap_index.xml", "/wp-sitemap.xml", "/sitemap.xml.gz", "/sitemap.txt"}

// listing gathers the addresses that may be followed.
type listing struct {
	session *site.Session
	seen    map[string]bool
	result  source.Result
}

func newListing(session *site.Session) *listing {
	return &listing{session: session, seen: map[string]bool{}}
}

// add takes an entry of the file at base, and reports whether there was room for it.
func (l *listing) add(base *url.URL, e entry) bool {
	page := &l.result.Page
	if page.Rows == maxAddresses {
		page.CutShort = true
		return false
	}
	page.Rows++
	address, err := l.session.Resolve(base, e.loc)
	if err != nil {
		if len(page.Rejects) < maxRejects {
			page.Rejects = append(page.Rejects, source.Reject{
				Reason: text.Excerpt(err.Error(), excerptBytes), Excerpt: text.Excerpt(e.loc, excerptBytes),
			})
		}
		return true
	}
	link := address.String()
	if l.seen[link] || l.session.Forbids(address) {
		return true
	}
	l.seen[link] = true
	if e.isSitemap {
		l.result.Sitemaps = append(l.result.Sitemaps, link)
	} else {
		// The clone lets go of a long value, of which the excerpt is a part.
		lastMod := strings.Clone(text.Excerpt(e.lastMod, maxLastModBytes))
		l.result.Links = append(l.result.Links, source.Link{URL: link, LastMod: lastMod})
	}
	return true
}

func readSitemap(ctx context.Context, session *site.Session, target string) (source.Result, error) {
	found := newListing(session)
	err := session.Stream(ctx, target, func(reply site.Reply, body io.Reader) error {
		return parse(body, func(e entry) bool { return found.add(reply.URL, e) })
	})
	if err != nil {
		return source.Result{}, err
	}
	return found.result, nil
}

// findSitemaps returns those that robots.txt names, or else the first that exists at a usual place.
func findSitemaps(ctx context.Context, session *site.Session) (source.Result, error) {
	rules, err := session.Robots(ctx, session.Home)
	if err != nil {
		return source.Result{}, err
	}
	named, root := newListing(session), session.Home.ResolveReference(&url.URL{Path: "/"})
	for _, address := range rules.Sitemaps {
		named.add(root, entry{loc: address, isSitemap: true})
	}
	result := source.Result{Sitemaps: named.result.Sitemaps, Page: source.Page{Rejects: named.result.Page.Rejects}}
	if len(result.Sitemaps) > 0 {
		return result, nil
	}

	var refused error
	for _, place := range usualPlaces(session) {
		err := session.Stream(ctx, place, func(_ site.Reply, body io.Reader) error {
			return parse(body, func(entry) bool { return false })
		})
		switch {
		case err == nil:
			result.Sitemaps = []string{place}
			return result, nil
		case !site.IsAbsent(err), errors.Is(err, source.ErrBlocked) && place == site.Origin(root)+usualPaths[0]:
			return source.Result{}, err
		case refused == nil && (errors.Is(err, source.ErrDisallowed) || errors.Is(err, source.ErrOffSite)):
			refused = fmt.Errorf("get the sitemap: %w", err)
		}
	}
	switch {
	case refused != nil:
		return source.Result{}, refused
	case len(result.Page.Rejects) > 0:
		return source.Result{}, fmt.Errorf("%w: the sitemap that its robots.txt names is %s",
			source.ErrUnreadable, result.Page.Rejects[0].Reason)
	}
	return source.Result{}, fmt.Errorf("%w: it has no sitemap; to track one product, give the address of its page",
		source.ErrUnreadable)
}

func usualPlaces(session *site.Session) []string {
	var places []string
	if bases := session.Bases(); len(bases) > 1 {
		places = append(places, bases[0]+usualPaths[0])
	}
	for _, path := range usualPaths {
		places = append(places, site.Origin(session.Home)+path)
	}
	return places
}
