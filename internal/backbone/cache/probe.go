package cache

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/gomodule/redigo/redis"
)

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
