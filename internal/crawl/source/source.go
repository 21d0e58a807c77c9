// Package source is the contract between the crawler and each kind of shop. A Source turns one Request into one
// Result. It stores nothing, and leaves retries and waits to the crawler, because they must survive a restart.
package source

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

// Kind names a source.
type Kind string

// The sources.
const (
	MustIt      Kind = "MUSTIT"
	Shopify     Kind = "SHOPIFY"
	WooCommerce Kind = "WOOCOMMERCE"
	Pages       Kind = "PAGES"
)

// Source reads one kind of shop. It is safe for concurrent use.
type Source interface {
	Traits() Traits
	// Address returns the first address that Read would ask for.
	Address(shop Shop, r Request) string
	// Read makes the requests of one task, each after visit.Pace. It fills visit.Reply even when it fails.
	Read(ctx context.Context, visit *Visit, shop Shop, r Request) (Result, error)
}

// Paging is the way in which a source lists a shop.
type Paging int

const (
	// Counted is numbered pages that each say how many items there are in all.
	Counted Paging = iota
	// Uncounted is numbered pages up to an empty one.
	Uncounted
	// Sitemaps list only addresses. Each product is read from its own page.
	Sitemaps
)

// Traits tell the crawler how to go through a source's shops.
type Traits struct {
	Paging Paging
	// PageSize is the longest page that the source gives, or 0 to use the setting.
	PageSize int
	// HasDetails means that the list lacks the stock, which takes a Detail and an Options request for each item.
	HasDetails bool
}

// Shop is what a source needs to know of a seller.
type Shop struct {
	// Login is set for a seller on a marketplace, and URL, as the operator gave it, for any other.
	Login, URL                     string
	PriceSelector, SoldOutSelector string
	// OnePage means that URL is a product's page, and that only it is tracked.
	OnePage bool
	// Pricing is what the latest Meta request found.
	Pricing Pricing
}

// Pricing is the currency of a shop whose list names none, and the rate if the shop converts its prices.
type Pricing struct {
	Currency string `json:"currency,omitempty"`
	Rate     string `json:"rate,omitempty"`
}

// Step says which request a task makes.
type Step string

// The steps of a run, in order.
const (
	// Meta learns what the list needs: its count, its currency, or where its sitemaps are.
	Meta    Step = "META"
	List    Step = "MINI_SHOP"
	Detail  Step = "DETAIL"
	Options Step = "OPTION"
)

// Request is one task's question to a source.
type Request struct {
	Step Step
	// Page counts from 0.
	Page, PageSize int
	ItemNo         int64
	// URL is the sitemap of a List request, or the page of a Detail request, where Paging is Sitemaps.
	URL string
	// Known makes the request for a page conditional.
	Known Validators
}

// Validators let a site answer that a page has not changed.
type Validators struct{ ETag, LastModified string }

// Result is the answer to a Request. Each step sets only its own fields.
type Result struct {
	// Page answers List, and Meta with its Count alone.
	Page Page
	// Pricing answers Meta.
	Pricing Pricing
	// Sitemaps and Links answer Meta and List where Paging is Sitemaps. They are all within the shop's site.
	Sitemaps []string
	Links    []Link

	Detail  catalog.Detail
	Options []catalog.Option
	// Product answers Detail where Paging is Sitemaps.
	Product ProductPage
}

// Page is one page of a seller's list. Each row is in exactly one of Items and Rejects.
type Page struct {
	Count   int // how many items the site says the whole shop has; 0 where Paging is not Counted
	Rows    int // how many rows this page had, readable or not
	Items   []catalog.Item
	Rejects []Reject
	// CutShort means that the site refuses to go on from here, though it has more.
	CutShort bool
}

// Reject is a row that is malformed, or that repeats an item, which may then be in Items too. In a sitemap it is an
// address that is not followed.
type Reject struct {
	ItemNo     int64  // 0 if unreadable, or if the source gives an ExternalID
	ExternalID string // "" if unreadable
	Reason     string
	Excerpt    string // the start of the row's JSON
}

// Link is a page that a sitemap names.
type Link struct {
	URL string
	// LastMod is as the sitemap wrote it, in at most 64 bytes. It is only compared with the one before.
	LastMod string
}

// ProductPage is what one page of a shop holds.
type ProductPage struct {
	// Unchanged answers a conditional request. The other fields are then empty.
	Unchanged  bool
	Validators Validators
	// Item is nil if the page has no product of its own. Its ExternalID is "" if the page gives none.
	Item *catalog.Item
	// Moved means that the address led elsewhere by permanent redirects.
	Moved bool
	// Canonical is the address that the page gives as its own, or "".
	Canonical string
	// Twins are other addresses of the same page: its canonical one, and those of other languages.
	Twins []string
	// Why says why there is no Item, or no price.
	Why         string
	NeedsScript bool
}

// Visit is one task's calls to a site.
type Visit struct {
	// Pace is called before every request, also for robots.txt, and outside the request's timeout. crawlDelay is that
	// of robots.txt, or 0 if it has none or is not obeyed. An error stops the request, and is returned wrapped.
	Pace  func(ctx context.Context, crawlDelay time.Duration) error
	Reply Reply
}

// Reply is the outcome of one request to a site. After an error it holds what is known of the request that failed,
// which may be the one for robots.txt or for the token.
type Reply struct {
	Status   int
	Body     []byte
	Requests int // all that the call made, with those for robots.txt and the token
}

// ClientOptions are the settings that every source obeys.
type ClientOptions struct {
	UserAgent string
	// Timeout bounds each request to its last byte.
	Timeout    time.Duration
	ObeyRobots bool
	Now        func() time.Time
}
