// Package mustit is the client of the MustIt marketplace, and the parsers of its replies.
//
// The client obeys robots.txt, keeps a guest token, and turns statuses into errors. It leaves retries
// and waits to its caller, because they must survive a restart. The parsers are pure, and
// give equal results for equal data however the site orders or spells it.
package mustit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/platform/robots"
)

const defaultTimeout = 30 * time.Second

var errPace = errors.New("wait for a turn")

// Options configure a Client.
type Options struct {
	BaseURL   string // may end in a slash, or carry a path prefix
	UserAgent string
	// Timeout bounds each request to its last byte. It is 30 seconds if 0.
	Timeout    time.Duration
	ObeyRobots bool
	// Now is the clock. It is time.Now if nil.
	Now func() time.Time
	// Pace, if set, is called before every request, also for robots.txt and the token, and outside
	// the request's timeout. crawlDelay is that of robots.txt, or 0 if it has none or is not obeyed.
	// An error stops the request and is returned wrapped.
	Pace func(ctx context.Context, crawlDelay time.Duration) error
}

// Client is one guest of the site. It is safe for concurrent use.
type Client struct {
	options Options
	fetcher *fetch.Client
	robots  shared[robotsFile]
	token   shared[guestToken]
}

// NewClient returns a client. It makes no request until the first Get.
func NewClient(options Options) *Client {
	if options.Now == nil {
		options.Now = time.Now
	}
	return &Client{
		options: options,
		fetcher: fetch.New(fetch.Options{UserAgent: options.UserAgent, Timeout: cmp.Or(options.Timeout, defaultTimeout)}),
	}
}

// Close drops the client's idle connections.
func (c *Client) Close() { c.fetcher.Close() }

// Get fetches an address of the site's API, and succeeds only on 200. It first gets robots.txt and
// a guest token if it lacks them, and if the site refuses the token it renews it and asks once more.
//
// The errors to tell apart are those of the package source, and fetch.ErrTimeout.
// The token appears in no error and no Reply, and goes to no other host.
func (c *Client) Get(ctx context.Context, target string) (source.Reply, error) {
	call := call{Client: c}
	err := call.get(ctx, target)
	call.reply.Body = call.secrets.hideIn(call.reply.Body)
	return call.reply, call.secrets.hideInError(err)
}

// Probe gets robots.txt and a guest token as Get does, and asks for nothing else.
func (c *Client) Probe(ctx context.Context) error {
	call := call{Client: c}
	if _, err := call.resolve(joinURL(c.options.BaseURL, "/")); err != nil {
		return err
	}
	if err := call.loadRobots(ctx); err != nil {
		return err
	}
	_, err := call.tokenOtherThan(ctx, nil)
	return err
}

// call is the state of one Get.
type call struct {
	*Client
	home    *url.URL
	rules   robots.Rules // the zero value allows all
	secrets secrets
	reply   source.Reply
}

func (c *call) get(ctx context.Context, target string) error {
	address, err := c.resolve(target)
	if err != nil {
		return err
	}
	if err := c.loadRobots(ctx); err != nil {
		return err
	}
	if err := c.mayFetch(address); err != nil {
		return err
	}

	var token *guestToken
	var reply fetch.Reply
	for range 2 {
		if token, err = c.tokenOtherThan(ctx, token); err != nil {
			return err
		}
		reply, err = c.send(ctx, address, http.Header{"Authorization": {"Bearer " + token.value}})
		if ctx.Err() != nil || !token.refusedBy(reply) {
			break
		}
	}
	if err != nil {
		return err
	}
	if reply.Status == http.StatusNotFound {
		return source.ErrNotFound
	}
	return source.StatusError(reply, c.options.Now())
}

// resolve refuses another host, for which neither the token nor robots.txt holds.
func (c *call) resolve(target string) (*url.URL, error) {
	var err error
	if c.home, err = url.Parse(joinURL(c.options.BaseURL, "/")); err != nil {
		return nil, fmt.Errorf("the site's base URL: %w", err)
	}
	address, err := url.Parse(target)
	if err != nil {
		return nil, err
	}
	if address.Scheme != c.home.Scheme || !strings.EqualFold(address.Host, c.home.Host) {
		return nil, fmt.Errorf("%s is not on the site at %s", address.Redacted(), c.home.Redacted())
	}
	return address, nil
}

// send paces, makes and counts one request. Any status is a reply, not an error.
func (c *call) send(ctx context.Context, address *url.URL, header http.Header) (fetch.Reply, error) {
	if err := c.pace(ctx); err != nil {
		return fetch.Reply{}, err
	}
	reply, err := c.fetcher.Get(ctx, address.String(), header)
	c.reply = source.Reply{Status: reply.Status, Body: reply.Body, Requests: c.reply.Requests + 1}
	c.secrets = append(c.secrets, tokensIn(reply.Cookies)...)
	if err != nil && ctx.Err() == nil && reply.Status >= http.StatusBadRequest {
		// A block or a throttle stands even if its page never arrives whole.
		return reply, nil
	}
	return reply, err
}

func (c *call) pace(ctx context.Context) error {
	if err := ctx.Err(); err != nil || c.options.Pace == nil {
		return err
	}
	if err := c.options.Pace(ctx, c.rules.CrawlDelay); err != nil {
		return fmt.Errorf("%w: %w", errPace, err)
	}
	return nil
}

// isSiteFailure reports whether a request failed because of the site, rather than for its caller's own reasons.
func isSiteFailure(ctx context.Context, err error) bool {
	return ctx.Err() == nil && !errors.Is(err, errPace) && !errors.Is(err, fetch.ErrInTransaction)
}
