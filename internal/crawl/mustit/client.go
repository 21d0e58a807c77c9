// Package mustit is the client of the MustIt marketplace, and the parsers of its replies.
//
// The client obeys robots.txt, keeps a guest token, and turns statuses into errors. It leaves retries
// and waits to its caller, because they must survive a restart. The parsers are pure, and
// give equal results for equal data however the site orders or spells it.
package mustit

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/platform/robots"
)

// Client is one guest of the site, and the source of its sellers. It is safe for concurrent use.
type Client struct {
	options   source.ClientOptions
	endpoints Endpoints
	fetcher   *fetch.Client
	robots    site.Robots
	token     site.Shared[guestToken]
}

// New returns a client. It makes no request until the first Get.
func New(options source.ClientOptions, endpoints Endpoints) *Client {
	options = site.WithDefaults(options)
	return &Client{
		options: options, endpoints: endpoints,
		fetcher: fetch.New(fetch.Options{UserAgent: options.UserAgent, Timeout: options.Timeout}),
	}
}

// Close drops the client's idle connections.
func (c *Client) Close() { c.fetcher.Close() }

// Get fetches an address of the site's API, and succeeds only on 200. It first gets robots.txt and
// a guest token if it lacks them, and if the site refuses the token it renews it and asks once more.
//
// The errors to tell apart are those of the package source, and fetch.ErrTimeout.
// The token appears in no error and no Reply, and goes to no other host.
func (c *Client) Get(ctx context.Context, visit *source.Visit, target string) error {
	call := call{Client: c, visit: visit}
	return call.finish(call.get(ctx, target))
}

// Probe gets robots.txt and a guest token as Get does, and asks for nothing else.
func (c *Client) Probe(ctx context.Context, visit *source.Visit) (err error) {
	call := call{Client: c, visit: visit}
	defer func() { err = call.finish(err) }()
	if _, err := call.resolve(joinURL(c.endpoints.BaseURL, "/")); err != nil {
		return err
	}
	if err := call.loadRobots(ctx); err != nil {
		return err
	}
	_, err = call.tokenOtherThan(ctx, nil)
	return err
}

// call is the state of one Get.
type call struct {
	*Client
	visit   *source.Visit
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
	if err := site.MayFetch(c.rules, address); err != nil {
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
	if c.home, err = url.Parse(joinURL(c.endpoints.BaseURL, "/")); err != nil {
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
	if err := site.Pace(ctx, c.visit, c.rules.CrawlDelay); err != nil {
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

// finish tells the visit how the call went, with no token in it.
func (c *call) finish(err error) error {
	c.visit.Reply = source.Reply{
		Status: c.reply.Status, Body: c.secrets.hideIn(c.reply.Body), Requests: c.visit.Reply.Requests + c.reply.Requests,
	}
	return c.secrets.hideInError(err)
}
