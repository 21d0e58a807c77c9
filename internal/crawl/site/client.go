// Package site is the client of any shop's own site.
//
// Every request is paced and counted, obeys robots.txt and stays within the site whose address the operator gave.
// That holds for each redirect too, since the shop chooses where they lead.
package site

import (
	"cmp"
	"fmt"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/platform/robots"
)

const defaultTimeout = 30 * time.Second

// WithDefaults fills in the clock and the timeout where they are not set.
func WithDefaults(options source.ClientOptions) source.ClientOptions {
	if options.Now == nil {
		options.Now = time.Now
	}
	options.Timeout = cmp.Or(options.Timeout, defaultTimeout)
	return options
}

// Client is safe for concurrent use.
type Client struct {
	options source.ClientOptions
	// The pools are apart, so that a connection that one guard let through never serves the other.
	byName, byMachine *fetch.Client
	robots            recent[Robots] // by origin
	bases             recent[atomic.Pointer[foundBase]]
}

// New returns a client. It makes no request yet.
func New(options source.ClientOptions) *Client {
	options = WithDefaults(options)
	return &Client{
		options:   options,
		byName:    fetch.New(fetch.Options{UserAgent: options.UserAgent, Timeout: options.Timeout, Guard: refusePrivate}),
		byMachine: fetch.New(fetch.Options{UserAgent: options.UserAgent, Timeout: options.Timeout, Guard: RefuseMetadata}),
	}
}

// Close drops the idle connections.
func (c *Client) Close() {
	c.byName.Close()
	c.byMachine.Close()
}

// Session is one visit to one shop. It is for one goroutine.
type Session struct {
	// Home is the shop's address, normalized.
	Home *url.URL

	client  *Client
	fetcher *fetch.Client
	visit   *source.Visit
}

// Open starts a visit to the shop at an address. It makes no request.
func (c *Client) Open(visit *source.Visit, shopURL string) (*Session, error) {
	home, err := url.Parse(shopURL)
	if err == nil {
		home, err = Normalize(home)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: its address: %w", source.ErrUnreadable, err)
	}
	session := &Session{Home: home, client: c, fetcher: c.byName, visit: visit}
	if IsMachine(home.Hostname()) {
		session.fetcher = c.byMachine
	}
	return session, nil
}

// CrawlDelay is that of the shop's robots.txt as last read, or 0. It makes no request.
func (c *Client) CrawlDelay(shopURL string) time.Duration {
	session, err := c.Open(nil, shopURL)
	if err != nil {
		return 0
	}
	return session.heldRules(session.Home).CrawlDelay
}

// Resolve reads an address that the page at base gave. It returns source.ErrOffSite for one that is not followed.
func (s *Session) Resolve(base *url.URL, reference string) (*url.URL, error) {
	address, err := base.Parse(reference)
	if err != nil {
		return nil, fmt.Errorf("%w: the address is malformed", source.ErrOffSite)
	}
	if address, err = Normalize(address); err != nil {
		return nil, fmt.Errorf("%w: %w", source.ErrOffSite, err)
	}
	if !within(s.Home, address) {
		return nil, fmt.Errorf("%w: it leads to %s, which is outside %s; if the shop is there, add that address instead",
			source.ErrOffSite, address.Host, s.Home.Host)
	}
	return address, nil
}

// Forbids reports whether a robots.txt that is already read forbids an address. It makes no request.
func (s *Session) Forbids(address *url.URL) bool { return !s.heldRules(address).Allows(address) }

func (s *Session) heldRules(address *url.URL) robots.Rules {
	if file := s.client.robots.peek(Origin(address)); file != nil && s.client.options.ObeyRobots {
		return file.Held()
	}
	return robots.Rules{}
}

// Origin returns an address's scheme and host, with no slash after them.
func Origin(address *url.URL) string { return address.Scheme + "://" + address.Host }
