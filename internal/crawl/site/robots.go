package site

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

// Robots keeps one origin's robots.txt for an hour. The zero value is ready.
type Robots struct{ file Shared[robotsFile] }

type robotsFile struct {
	rules     robots.Rules
	fetchedAt time.Time
}

// Load returns the rules, and calls get for the file if they are missing or old. The old file's Crawl-delay paces
// that request too. As in RFC 9309, a file that is unavailable allows all, and one that is unreachable nothing yet.
func (r *Robots) Load(
	ctx context.Context, options source.ClientOptions, get func(staleDelay time.Duration) (fetch.Reply, error),
) (robots.Rules, error) {
	isFresh := func(held *robotsFile) bool { return options.Now().Sub(held.fetchedAt).Abs() < robotsLifetime }
	file, err := r.file.Get(ctx, isFresh, func(*robotsFile) (*robotsFile, error) {
		reply, err := get(r.Held().CrawlDelay)
		if err != nil && !errors.Is(err, fetch.ErrUndecodable) { // a garbled comment leaves the rules in force
			return nil, err
		}
		now := options.Now()
		switch class := reply.Status / 100; {
		case class == 2:
			return &robotsFile{rules: robots.Parse(reply.Body, options.UserAgent), fetchedAt: now}, nil
		case class == 4 && reply.Status != http.StatusTooManyRequests && reply.Status != statusShutOut:
			return &robotsFile{fetchedAt: now}, nil
		default:
			return nil, statusError(reply, now)
		}
	})
	if err != nil {
		return robots.Rules{}, fmt.Errorf("get robots.txt: %w", err)
	}
	return file.rules, nil
}

// Held returns the rules last read, however old, or ones that allow all.
func (r *Robots) Held() robots.Rules {
	if file := r.file.held(); file != nil {
		return file.rules
	}
	return robots.Rules{}
}

// MayFetch returns source.ErrDisallowed for an address that the rules forbid.
func MayFetch(rules robots.Rules, address *url.URL) error {
	if rules.Allows(address) {
		return nil
	}
	return fmt.Errorf("%s is %w (crawl.obey_robots=false is for those who have the site's permission)",
		address.RequestURI(), source.ErrDisallowed)
}
