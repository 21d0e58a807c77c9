package app_test

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const day = 24 * time.Hour

func listening(t *testing.T, site http.Handler) (url string) {
	server := httptest.NewServer(site)
	t.Cleanup(server.Close)
	return server.URL
}

// runJobsAfter moves the clock on, and runs the schedules that come due.
func (s stall) runJobsAfter(wait time.Duration) {
	s.T.Helper()
	s.Clock.Advance(wait)
	require.NoError(s.T, s.Cron.FireDue(s.T.Context()))
	s.Settle()
}

func TestWorkGoesOnAfterAClockThatRanADayAheadIsPutRight(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		ctx, site, source := t.Context(), mustitbox.New(), newsbox.New("key")
		others := programtest.DefaultConfig()
		others.Crawl.Options.Endpoints.BaseURL, others.Crawl.Options.Rate = listening(t, site), 1000
		others.News.Options.API.BaseURL, others.News.Options.API.Key = listening(t, source), "key"
		s := newStall(t, url, func(c *shoptest.Config) {
			c.Roles, c.Modules = []string{"all"}, []app.Module{others.Crawl, others.News}
		})
		count := func(from string, args ...any) int { return dbtest.Count(t, s.DB, from, args...) }
		crawl := func() {
			seller, err := others.Crawl.Crawler.Sellers.Ensure(ctx, "seller")
			require.NoError(t, err)
			_, _, err = others.Crawl.Crawler.StartOrJoin(ctx, seller.ID, false)
			require.NoError(t, err)
			s.Settle()
		}
		sweep := func() {
			_, err := others.News.Collector.Collect(ctx, "")
			require.NoError(t, err)
			s.Settle()
		}
		const timer bus.Topic[struct{}] = "timer"
		timer.Handle(s.Bus, bus.Subscription{Name: "timer"}, func(context.Context, *db.Tx, struct{}) error { return nil })
		require.NoError(t, s.Bus.Register(ctx))
		setTimer := func(subject string, delay time.Duration) {
			require.NoError(t, s.DB.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
				return timer.Publish(ctx, s.Bus, tx, struct{}{}, bus.Meta{Subject: subject, Delay: delay})
			}))
		}
		timers := func() []string {
			subjects, err := db.Values[string](ctx, s.DB,
				"SELECT e.subject FROM bus_deliveries d JOIN bus_events e ON e.event_id = d.event_id WHERE d.subscription = 'timer'")
			require.NoError(t, err)
			return subjects
		}

		site.AddShop("seller", 2)
		source.Publish(s.DB.Now().Add(-time.Hour))
		setTimer("sound", 3*day)
		watcher := s.ClockWatcher()
		require.NoError(t, watcher.Step(ctx))
		s.runJobsAfter(day)
		crawl()
		site.Inject(mustitbox.Fault{Times: 1, Reply: mustitbox.Throttle(http.StatusTooManyRequests, "600")})
		crawl()
		source.SetQuota(0)
		sweep()
		source.SetQuota(-1)
		unpaid, inDoubt := s.payable(), s.payable()
		s.Toss.Inject(tossbox.Fault{Kind: tossbox.Confirm, Times: 1, Effect: tossbox.Garbage()})
		s.paying(inDoubt)()
		s.Settle()
		setTimer("ahead", time.Minute)
		leased, err := db.Returning(ctx, s.DB, func(ctx context.Context, tx *db.Tx) (string, error) {
			started, err := s.Cron.RunNow(ctx, tx, "prune")
			return started.EventID, err
		})
		require.NoError(t, err)
		soon := s.DB.Now().Add(10 * time.Second)
		dbtest.Exec(t, s.DB, "UPDATE bus_deliveries SET due_at = NULL, lease_until = ?, lease_token = 'dead' WHERE event_id = ?", soon, leased)
		dbtest.Exec(t, s.DB, "INSERT INTO alert_channels (name, free_at) VALUES ('slack', ?)", soon)
		dbtest.Exec(t, s.DB, `INSERT INTO webhooks (url, secret, topics, status, paused_until, created_at)
			VALUES ('http://`+nowhere+`', '', '[]', 'DISABLED', ?, ?)`, soon, s.DB.Now())
		require.NoError(t, watcher.Step(ctx))
		require.Zero(t, count("alerts WHERE cause = ?", clock.Cause), "long waits are no sign of a wrong clock")

		s.Clock.Advance(-day + time.Hour)
		require.NoError(t, s.Cron.FireDue(ctx))
		require.Empty(t, s.Due(), "until the times are repaired, all stands still")
		require.Equal(t, payment.Requested, s.Payment(inDoubt).Status)
		require.Equal(t, 1, count("crawl_runs WHERE finished_at IS NULL"))
		require.Equal(t, 1, count("news_runs WHERE paused_until IS NOT NULL"))
		require.Equal(t, 1, count("news_coverage WHERE mark = '2026-03-11'"))

		require.NoError(t, watcher.Step(ctx))
		assert.Equal(t, 1, count("news_coverage WHERE mark = '2026-03-09'"), "the day before the newest article")
		assert.Zero(t, count("news_runs WHERE paused_until > ?", s.DB.Now()))
		assert.Zero(t, count("crawl_products WHERE options_checked_at > ? OR detail_checked_at > ?", s.DB.Now(), s.DB.Now()))
		assert.Zero(t, count("alert_channels WHERE free_at > ?", s.DB.Now()))
		assert.Zero(t, count("webhooks WHERE paused_until > ?", s.DB.Now()))
		assert.Equal(t, 1, count("bus_deliveries WHERE lease_until = ?", s.DB.Now().Add(s.Config.Bus.Lease)))
		s.Settle()
		assert.Equal(t, payment.Completed, s.Payment(inDoubt).Status)
		assert.Zero(t, count("crawl_runs WHERE status <> 'SUCCESS'"))
		assert.Zero(t, count("news_runs WHERE finished_at IS NULL"))
		assert.Equal(t, []string{"sound"}, timers())

		s.runJobsAfter(s.Config.Shop.Order.PaymentWindow + 10*time.Minute)
		assert.Equal(t, order.Cancelled, s.Order(unpaid).Status, "the job has fired, and found the order overdue")
		require.NoError(t, watcher.Step(ctx))
		assert.Equal(t, 1, count("alerts WHERE open_cause = ? AND occurrences = 1", clock.Cause), "said once, as one repair was enough")
	})
}

func TestAServerThatStartsOnTimesOfTheFutureRepairsThem(t *testing.T) {
	t.Parallel()
	now := dbtest.NewClock(time.Date(2026, 3, 11, 3, 0, 0, 0, time.UTC))
	a, err := app.Open(t.Context(), settingsOf(t, "news").Config, slog.New(slog.DiscardHandler), now.Now)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, a.Close()) })
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)

	now.Advance(-day)
	bustest.Background(t, func(ctx context.Context) { assert.NoError(t, a.Serve(ctx, listener)) })
	dbtest.Until(t, "the alert is raised", func() bool { return dbtest.Count(t, a.DB, "alerts WHERE cause = ?", clock.Cause) == 1 })
	assert.Zero(t, dbtest.Count(t, a.DB, "cron_schedules WHERE next_at > ?", now.Now().Add(day)))
}
