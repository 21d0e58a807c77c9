// Package cache keeps copies of stored data in Redis. It decides nothing: whoever reads it must
// be right without it, and no commit waits for it.
package cache

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
	"github.com/redis/go-redis/v9/maintnotifications"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// rest is how long a Redis that failed is left alone, so that its time-outs slow few callers.
const rest = time.Second

type failure struct {
	error
	at time.Time
}

// The client would write each failed dial to standard error, and has only this global switch.
func init() { logging.Disable() }

// Cache is a connection to Redis. A nil *Cache is no cache, and its mirrors do nothing.
type Cache struct {
	client  *redis.Client
	timeout time.Duration
	log     *slog.Logger
	failed  atomic.Pointer[failure]

	closing chan struct{}
	writers sync.WaitGroup
}

// Open returns the cache at a redis:// or rediss:// URL, or nil for "". It connects on first use.
func Open(url string, timeout time.Duration, log *slog.Logger) (*Cache, error) {
	if url == "" {
		return nil, nil
	}
	options, err := redis.ParseURL(url)
	if err != nil { // which may quote the password
		return nil, apperr.InvalidField("redis.url", "NOT_A_REDIS_URL", "write redis://[USER:PASSWORD@]HOST:PORT/DATABASE, or rediss:// for TLS")
	}
	options.ContextTimeoutEnabled, options.DialTimeout, options.MaxRetries, options.DialerRetries = true, timeout, -1, 1
	options.MaintNotificationsConfig = &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	return &Cache{client: redis.NewClient(options), timeout: timeout, log: log, closing: make(chan struct{})}, nil
}

// Close gives the mirrors a last try at what they owe, and disconnects. Call it before the database is closed.
func (c *Cache) Close() {
	if c == nil {
		return
	}
	close(c.closing)
	c.writers.Wait()
	_ = c.client.Close() // nothing is lost with a cache
}

func (c *Cache) call(ctx context.Context, commands func(context.Context) error) error {
	if last := c.failed.Load(); last != nil && time.Since(last.at) < rest {
		return fmt.Errorf("redis failed a moment ago: %w", last.error)
	}
	timed, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	err := commands(timed)
	switch {
	case ctx.Err() != nil:
	case err != nil && c.failed.Swap(&failure{err, time.Now()}) == nil:
		c.log.Warn("redis failed; carrying on without the cache", "error", err)
	case err == nil && c.failed.Swap(nil) != nil:
		c.log.Info("redis works again")
	}
	return err
}
