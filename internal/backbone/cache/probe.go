package cache

import (
	"context"
	"errors"
	"strings"
	"time"
)

// Probe signs in, and returns how long a call then takes, and whether the server is a replica,
// which takes no writes. It writes nothing, and its error never shows the password.
func (c *Cache) Probe(ctx context.Context) (roundTrip time.Duration, replica bool, err error) {
	if err := c.client.Ping(ctx).Err(); err != nil {
		if password := c.client.Options().Password; password != "" {
			err = errors.New(strings.ReplaceAll(err.Error(), password, "[password]"))
		}
		return 0, false, err
	}
	start := time.Now()
	// A server may withhold INFO, and is then taken for a primary.
	replica = strings.Contains(c.client.Info(ctx, "replication").Val(), "role:slave")
	return time.Since(start), replica, ctx.Err()
}
