// Package cache keeps copies of stored data in Redis. It is never the source of truth: a reader must
// be correct without it, and no commit waits for it.
package cache

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gomodule/redigo/redis"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// cooldown is how long a Redis that failed is left alone, so that its time-outs slow few callers.
const cooldown = time.Second

const maxConnections = 32

type failure struct {
	error
	at time.Time
}

// Cache is a connection to Redis. A nil *Cache is no cache, and its mirrors do nothing.
type Cache struct {
	pool     *redis.Pool
	password string
	timeout  time.Duration
	log      *slog.Logger
	failed   atomic.Pointer[failure]

	closing chan struct{}
	writers sync.WaitGroup
}

// Open returns the cache at a redis://, rediss:// or unix:// URL, or nil for "". It connects on first use.
func Open(address string, timeout time.Duration, log *slog.Logger) (*Cache, error) {
	if address == "" {
		return nil, nil
	}
	server, err := url.Parse(address) // its error may quote the password
	if err != nil || server.Opaque+server.RawQuery != "" || !supportedURL.MatchString(server.Scheme+":"+server.Path) {
		return nil, apperr.InvalidField("redis.url", "NOT_A_REDIS_URL",
			"write redis://[USER:PASSWORD@]HOST:PORT/DATABASE, or rediss:// for TLS, with no ?options")
	}
	password, _ := server.User.Password()
	pool := &redis.Pool{
		MaxIdle: maxConnections, MaxActive: maxConnections, Wait: true,
		DialContext: func(ctx context.Context) (redis.Conn, error) {
			limitWrites := redis.DialWriteTimeout(timeout) // a pipeline's writes take no context
			if server.Scheme == "unix" {
				return redis.DialContext(ctx, "unix", server.Path, limitWrites,
					redis.DialUsername(server.User.Username()), redis.DialPassword(password))
			}
			return redis.DialURLContext(ctx, address, limitWrites, redis.DialTLSHandshakeTimeout(timeout))
		},
		// A connection that has been idle may be to a server that has restarted since.
		TestOnBorrowContext: func(ctx context.Context, conn redis.Conn, idleSince time.Time) (err error) {
			if time.Since(idleSince) >= cooldown {
				_, err = redis.DoContext(conn, ctx, "PING")
			}
			return err
		},
	}
	return &Cache{pool: pool, password: password, timeout: timeout, log: log, closing: make(chan struct{})}, nil
}

// supportedURL matches a URL's scheme and path.
var supportedURL = regexp.MustCompile(`^(rediss?:(/\d*)?|unix:/.+)$`)

// Close gives the mirrors a last try at their pending writes, and disconnects. Call it before the database is closed.
func (c *Cache) Close() {
	if c == nil {
		return
	}
	close(c.closing)
	c.writers.Wait()
	_ = c.pool.Close() // nothing is lost with a cache
}

func (c *Cache) call(ctx context.Context, commands func(context.Context, redis.Conn) error) error {
	if last := c.failed.Load(); last != nil && time.Since(last.at) < cooldown {
		return fmt.Errorf("redis failed a moment ago: %w", last.error)
	}
	timed, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	conn, err := c.pool.GetContext(timed)
	if err == nil {
		defer conn.Close()
		err = commands(timed, conn)
	}
	switch {
	case ctx.Err() != nil:
	case err != nil && c.failed.Swap(&failure{err, time.Now()}) == nil:
		c.log.Warn("redis failed; carrying on without the cache", "error", err)
	case err == nil && c.failed.Swap(nil) != nil:
		c.log.Info("redis works again")
	}
	return err
}

// Probe signs in, and returns how long a call then takes, and whether the server is a replica,
// which takes no writes. It writes nothing, and its error never shows the password.
func (c *Cache) Probe(ctx context.Context) (roundTrip time.Duration, replica bool, err error) {
	conn, err := c.pool.GetContext(ctx)
	if err == nil {
		defer conn.Close()
		_, err = redis.DoContext(conn, ctx, "PING")
	}
	if err != nil {
		if c.password != "" {
			err = errors.New(strings.ReplaceAll(err.Error(), c.password, "[password]"))
		}
		return 0, false, err
	}
	start := time.Now()
	// A server that refuses INFO counts as a primary.
	info, _ := redis.String(redis.DoContext(conn, ctx, "INFO", "replication"))
	return time.Since(start), strings.Contains(info, "role:slave"), ctx.Err()
}
