package cache_test

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/alicebob/miniredis/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/cache"
	"github.com/pabal-dev/pabal/internal/backbone/cache/cachetest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestAMirrorFollowsCommits(t *testing.T) {
	cachetest.Each(t, func(t *testing.T, server *cachetest.Server) {
		d := dbtest.Open(t, dbtest.NewURL(t, db.SQLite), db.Options{})
		c, err := cache.Open(server.URL, time.Minute, slog.New(slog.NewTextHandler(t.Output(), nil)))
		require.NoError(t, err)
		closeCache := sync.OnceFunc(c.Close)
		defer closeCache()
		// Each load finds the next of these values, and then the last for ever.
		mirror := func(prefix string, values ...string) *cache.Mirror {
			var loads atomic.Int64
			return c.Mirror(prefix, 0, func(_ context.Context, ids []string) (map[string]string, error) {
				found, value := map[string]string{}, values[min(int(loads.Add(1)), len(values))-1]
				for _, id := range ids {
					found[id] = value
				}
				return found, nil
			})
		}
		change := func(note func(*db.Tx, string), id string, outcome error) {
			require.Equal(t, outcome, d.Write(t.Context(), func(_ context.Context, tx *db.Tx) error { note(tx, id); return outcome }))
		}
		until := func(key, value string) {
			dbtest.Until(t, key+" is "+value, func() bool { return server.Get(key) == value })
		}

		change(mirror("raced:", "stale", "current").Changed, "a", nil)
		until("raced:a", "current")

		m := mirror("n:", "1")
		server.Stop()
		_, err = m.Get(t.Context(), "a")
		require.Error(t, err)
		change(m.Changed, "during an outage", nil)
		server.Start()
		until("n:during an outage", "1")

		change(m.Changed, "rolled back", errors.New("refused"))
		change(m.Changed, "last", nil)
		change(m.Drop, "during an outage", nil)
		closeCache()
		assert.Equal(t, []string{"", "1", ""}, []string{server.Get("n:rolled back"), server.Get("n:last"), server.Get("n:during an outage")})
	})
}

func TestABadURLIsRefusedWithoutItsPassword(t *testing.T) {
	for _, url := range []string{
		"redis://me:hunter2%zz@127.0.0.1/0", "http://me:hunter2@127.0.0.1", "redis://me:hunter2@127.0.0.1/first",
		"redis://me:hunter2@127.0.0.1/0?db=1", "redis:me:hunter2@127.0.0.1",
	} {
		_, err := cache.Open(url, time.Second, slog.New(slog.DiscardHandler))
		require.ErrorContains(t, err, "redis.url", url)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

func TestAWriteThatRedisRefusesIsAFailure(t *testing.T) {
	server := miniredis.RunT(t)
	server.RequireUserAuth("me", "hunter2")
	c, err := cache.Open("redis://me:hunter2@"+server.Addr()+"/3", time.Minute, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	defer c.Close()
	m := c.Mirror("n:", time.Hour, func(context.Context, []string) (map[string]string, error) {
		return map[string]string{"a": "1"}, nil
	})
	require.NoError(t, m.Refresh(t.Context(), []string{"a", "gone"}))
	assert.Equal(t, time.Hour, server.DB(3).TTL("n:a"))

	server.SetError("READONLY a replica takes no writes")
	require.ErrorContains(t, m.Refresh(t.Context(), []string{"a"}), "READONLY")
}
