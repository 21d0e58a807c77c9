// Package shopbox is an invented shop, for the demo and for tests. It presents itself as a Shopify store, a
// WooCommerce store, or a plain shop that has only a sitemap and product pages.
//
// The same calls always give the same products. It shares no parsing or shapes with the crawler, so that one mistake
// cannot hide on both sides.
package shopbox

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/pabal-dev/pabal/internal/platform/mockserver"
)

// Platform is what a shop presents itself as.
type Platform string

// The platforms. Each serves a sitemap and product pages, and answers 404 for the others' APIs.
const (
	Shopify     Platform = "shopify"
	WooCommerce Platform = "woocommerce"
	Pages       Platform = "pages"
)

// Kind says what a request asks for.
type Kind string

// The kinds of request. List is the shop's own platform's product API; another platform's is Other.
const (
	Robots      Kind = "robots"
	Home        Kind = "home"
	List        Kind = "list"
	Sitemap     Kind = "sitemap"
	ProductPage Kind = "product"
	Other       Kind = "other"
)

// Request is what the shop was asked, whatever it answered.
type Request struct {
	Kind      Kind
	Path      string // without the query
	Page      int    // List, from 1; or the number of a sitemap of products
	ProductID int64  // ProductPage only
}

// Shop is an http.Handler for the root of a server of its own. Every method is safe for concurrent use.
type Shop struct {
	mockserver.Server[Request]

	platform Platform
	bodies   atomic.Int64

	mu       sync.Mutex
	listings []*listing // oldest first
	variants int64      // how many variant ids were given out
	drift    *rand.Rand
	noise    *rand.Rand
	switches switches
}

// New returns a shop with that many products, priced in USD.
func New(platform Platform, products int) *Shop {
	s := &Shop{
		platform: platform, drift: seeded(1), noise: seeded(2),
		switches: switches{currency: "USD", listLimit: shopifyListLimit, minorUnit: 2},
	}
	for range products {
		s.add(opened)
	}
	return s
}

// BodiesSent counts the product pages that were answered 200 with a body. Faults are not counted.
func (s *Shop) BodiesSent() int { return int(s.bodies.Load()) }

// ServeHTTP records the request, calls the hook, tries the faults, and answers, in that order.
func (s *Shop) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	req := s.describe(r)
	s.Receive(req)
	text := s.InCharset(w)
	if fault := s.FaultFor(req); fault != nil {
		fault(text, r)
		return
	}
	answer := s.answer(call{Request: req, http: r, header: w.Header(), origin: originOf(r)})
	if req.Kind == ProductPage && answer.status == http.StatusOK && r.Method == http.MethodGet {
		s.bodies.Add(1)
	}
	if answer.contentType != typeGzip {
		w = text
	}
	w.Header().Set("Content-Type", answer.contentType)
	w.WriteHeader(answer.status)
	_, _ = w.Write([]byte(answer.body)) // The client may have left.
}

// call is a request that is being answered.
type call struct {
	Request
	http   *http.Request
	header http.Header // of the reply
	origin string
}

func originOf(r *http.Request) string {
	if r.TLS != nil {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

func (s *Shop) describe(r *http.Request) Request {
	path := r.URL.Path
	req := Request{Kind: Other, Path: path}
	switch {
	case path == "/":
		req.Kind = Home
	case path == "/robots.txt":
		req.Kind = Robots
	case s.platform == Shopify && path == shopifyPath,
		s.platform == WooCommerce && strings.TrimSuffix(path, "/") == wooPath:
		req.Kind, req.Page = List, positive(r.URL.Query().Get("page"), 1)
	case strings.HasPrefix(path, "/sitemap"):
		req.Kind, req.Page = Sitemap, sitemapNumber(path)
	default:
		if id := productID(path); id != 0 {
			req.Kind, req.ProductID = ProductPage, id
		}
	}
	return req
}

// answer builds a whole reply under the lock, so that it shows one moment and a slow client holds up nobody.
func (s *Shop) answer(c call) reply {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case c.http.Method != http.MethodGet && c.http.Method != http.MethodHead:
		return errorPage(http.StatusMethodNotAllowed)
	case c.Kind == Robots:
		usual := "User-agent: *\nDisallow: /cart\nDisallow: /checkout\n\nSitemap: {origin}/sitemap.xml\n"
		text := strings.ReplaceAll(cmp.Or(s.switches.robots, usual), "{origin}", c.origin)
		return reply{http.StatusOK, typeText, text}
	case c.Kind == List && s.platform == Shopify:
		return s.shopifyList(c)
	case c.Kind == List:
		return s.wooList(c)
	case c.Kind == Sitemap:
		return s.sitemap(c)
	case c.Kind == ProductPage:
		return s.productPage(c)
	case c.Path == "/meta.json" && s.platform == Shopify:
		return s.shopifyMeta(c)
	}
	return s.plainPage(c)
}

const (
	typeHTML = "text/html; charset=utf-8"
	typeJSON = "application/json; charset=utf-8"
	typeText = "text/plain; charset=utf-8"
	typeXML  = "application/xml; charset=utf-8"
	typeGzip = "application/x-gzip"
)

type reply struct {
	status            int
	contentType, body string
}

type object = map[string]any

func toJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // Only plain values are passed.
	}
	return string(text)
}

func positive(text string, fallback int) int {
	if n, err := strconv.ParseInt(text, 10, 32); err == nil && n > 0 {
		return int(n)
	}
	return fallback
}

func pageOf[T any](all []T, page, size int) []T {
	return all[min((page-1)*size, len(all)):min(page*size, len(all))]
}
