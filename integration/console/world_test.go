package console_test

import (
	"context"
	"errors"
	"log/slog"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const (
	newsKey                   = "the-news-key"
	parcels bus.Topic[parcel] = "parcel.sent"
)

type parcel struct{ Name string }

// world is one process on loopback, with its sandboxes. Its clock stands at noon in Seoul on
// 10 March 2026, and it delivers nothing until Settle.
type world struct {
	*shoptest.World
	news   *collector.Service
	server *httptest.Server
	mustit *mustitbox.Site
	wire   *newsbox.Site
	// mended lets the subscription courier succeed.
	mended *atomic.Bool
}

func newWorld(t testing.TB, databaseURL string, adjust ...func(*programtest.Config)) *world {
	clock := dbtest.NewClock(time.Date(2026, 3, 10, 3, 0, 0, 0, time.UTC))
	w := &world{
		World:  &shoptest.World{T: t, Clock: clock, Toss: tossbox.New(shoptest.TossKey, clock.Now)},
		mustit: mustitbox.New(), wire: newsbox.New(newsKey), mended: &atomic.Bool{},
	}
	t.Cleanup(w.Toss.Close)
	c := programtest.DefaultConfig()
	c.DatabaseURL, c.AdminToken, c.AuthSecret = settings.Secret(databaseURL), webtest.AdminToken, webtest.AuthSecret
	c.HTTP.Timeout, c.Breaker.Timeout, c.Bus.HandlerTimeout, c.Crawl.Options.Timeout, c.News.Options.API.Timeout = time.Hour, time.Hour, time.Hour, time.Hour, time.Hour
	c.Crawl.Options.Endpoints.BaseURL, c.Crawl.Options.Rate, c.Crawl.Options.MaxRetries = w.Listen(w.mustit.ServeHTTP), 0, 0
	c.News.Options.TextsKey = settings.Secret(newsbox.TextsKey(newsKey))
	c.News.Options.API.BaseURL, c.News.Options.API.Key = w.Listen(w.wire.ServeHTTP), newsKey
	c.Shop.Options.Payment.Toss.BaseURL, c.Shop.Options.Payment.Toss.SecretKey, c.Shop.Options.Payment.Patience = w.Listen(w.Toss.ServeHTTP), shoptest.TossKey, 0
	c.Shop.Options.Notification.FCMBaseURL = c.Shop.Options.Payment.Toss.BaseURL
	for _, change := range adjust {
		change(&c)
	}
	var err error
	w.App, err = app.Open(t.Context(), c.Config, slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelError})), clock.Now)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, w.Close()) })
	w.Config.Config, w.Shop, w.news = c.Config, c.Shop, c.News.Collector

	parcels.Handle(w.Bus, bus.Subscription{Name: "courier", RetryDelays: []time.Duration{}}, func(_ context.Context, _ *db.Tx, p parcel) error {
		if w.mended.Load() {
			return nil
		}
		return errors.New("the horse is lame: " + p.Name)
	})
	require.NoError(t, errors.Join(w.Bus.Register(t.Context()), w.Cron.Register(t.Context(), true)))
	api := w.API()
	w.Admin, w.server = webtest.NewClient(t, api, w.DB), httptest.NewServer(api)
	t.Cleanup(w.server.Close)
	return w
}

func onlyRoles(roles ...string) func(*programtest.Config) {
	return func(c *programtest.Config) { c.Roles = roles }
}

func onSQLite(t testing.TB, adjust ...func(*programtest.Config)) *world {
	if len(adjust) > 0 { // with fewer roles, it must lack the others' tables too
		return newWorld(t, dbtest.NewURL(t, db.SQLite), adjust...)
	}
	return newWorld(t, programtest.Databases.NewURL(t, db.SQLite))
}

func (w *world) count(from string) int {
	w.T.Helper()
	return dbtest.Count(w.T, w.DB, from)
}

func (w *world) value(query string) string {
	w.T.Helper()
	value, err := db.Value[string](w.T.Context(), w.DB, query)
	require.NoError(w.T, err)
	return value
}

// bury makes a dead letter of each parcel.
func (w *world) bury(names ...string) {
	w.T.Helper()
	for _, name := range names {
		require.NoError(w.T, w.DB.Write(w.T.Context(), func(ctx context.Context, tx *db.Tx) error {
			return parcels.Publish(ctx, w.Bus, tx, parcel{name}, bus.Meta{Key: name})
		}))
		require.NoError(w.T, w.Bus.Step(w.T.Context(), "courier"))
	}
}

// in returns the same world for a subtest.
func (w *world) in(t testing.TB) *world {
	inner := *w
	inner.World = w.In(t)
	return &inner
}
