package mustit

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/platform/robots"
)

const robotsLifetime = time.Hour

type robotsFile struct {
	rules     robots.Rules
	fetchedAt time.Time
}

// loadRobots gives the call the site's rules, if they are to be obeyed.
func (c *call) loadRobots(ctx context.Context) error {
	if !c.options.ObeyRobots {
		return nil
	}
	file, err := c.robots.get(ctx,
		func(held *robotsFile) bool { return c.options.Now().Sub(held.fetchedAt).Abs() < robotsLifetime },
		func(stale *robotsFile) (*robotsFile, error) {
			if stale != nil {
				c.rules = stale.rules // Its Crawl-delay paces this request too.
			}
			return c.fetchRobots(ctx)
		})
	if err != nil {
		return fmt.Errorf("get robots.txt: %w", err)
	}
	c.rules = file.rules
	// A good robots.txt must not pass for the reply to a request that is then never made.
	c.reply.Status, c.reply.Body = 0, nil
	return nil
}

// fetchRobots follows RFC 9309: a file that is unavailable allows all, and one that is
// unreachable allows nothing yet. It lies at the host's root, whatever the base URL's path.
func (c *call) fetchRobots(ctx context.Context) (*robotsFile, error) {
	reply, err := c.send(ctx, c.home.ResolveReference(&url.URL{Path: "/robots.txt"}), nil)
	if err != nil && !errors.Is(err, fetch.ErrUndecodable) { // a garbled comment leaves the rules in force
		return nil, err
	}
	now := c.options.Now()
	switch class := reply.Status / 100; {
	case class == 2:
		return &robotsFile{rules: robots.Parse(reply.Body, c.options.UserAgent), fetchedAt: now}, nil
	case class == 4 && reply.Status != http.StatusTooManyRequests:
		return &robotsFile{fetchedAt: now}, nil
	default:
		return nil, source.StatusError(reply, now)
	}
}

func (c *call) mayFetch(address *url.URL) error {
	if c.rules.Allows(address) {
		return nil
	}
	return fmt.Errorf("%s is %w (crawl.obey_robots=false is for those who have the site's permission)",
		address.RequestURI(), source.ErrDisallowed)
}
