package mustit

import (
	"context"
	"net/url"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
)

// loadRobots gives the call the site's rules, if they are to be obeyed. The file lies at the host's root, whatever
// the base URL's path.
func (c *call) loadRobots(ctx context.Context) error {
	if !c.options.ObeyRobots {
		return nil
	}
	rules, err := c.robots.Load(ctx, c.options, func(staleDelay time.Duration) (fetch.Reply, error) {
		c.rules.CrawlDelay = staleDelay
		return c.send(ctx, c.home.ResolveReference(&url.URL{Path: "/robots.txt"}), nil)
	})
	if err != nil {
		return err
	}
	c.rules = rules
	// A good robots.txt must not pass for the reply to a request that is then never made.
	c.reply.Status, c.reply.Body = 0, nil
	return nil
}
