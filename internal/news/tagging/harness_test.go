package tagging_test

import (
	"fmt"
	"log/slog"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/news/tagging"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

var databases = dbtest.NewTemplate(alert.Schema(), bus.Schema(), cron.Schema(), idempotency.Schema(), token.Schema(),
	watch.Schema(), collector.Schema())

const prefix = "/api/collector"

// noon is when every world begins: 12:00 on 2026-01-12 in Korea.
var noon = time.Date(2026, 1, 12, 3, 0, 0, 0, time.UTC)

// world is a collector with its workers running, a clock and a sandbox API.
type world struct {
	*collector.Service
	webtest.Client
	t       *testing.T
	db      *db.DB
	clock   *dbtest.Clock
	site    *newsbox.Site
	watches *watch.Service
	last    int64
}

func each(t *testing.T, test func(t *testing.T, w *world)) {
	t.Helper()
	databases.Each(t, func(t *testing.T, url string) {
		const key = "key-of-the-tests"
		w := &world{t: t, site: newsbox.New(key), clock: dbtest.NewClock(noon)}
		server := httptest.NewServer(w.site)
		t.Cleanup(server.Close)
		log := slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
		w.db = dbtest.Open(t, url, db.Options{Now: w.clock.Now, LockWait: time.Minute})
		busOptions := bustest.Options(t)
		busOptions.Lease = 1000 * time.Hour // moving the clock takes no work from its worker
		b := bus.New(w.db, busOptions)
		scheduler := cron.New(w.db, b, cron.Options{Zone: time.UTC, Grace: time.Minute, Log: log})
		watches := watch.New(w.db, b, scheduler, watch.Options{Language: lang.English, Zone: time.UTC, Retention: time.Hour, Log: log})
		t.Cleanup(watches.Close)
		w.watches = watches
		w.Service = collector.New(w.db, b, collector.Options{
			API: safetydata.Options{BaseURL: server.URL, Key: key, Timeout: time.Minute}, TextsKey: settings.Secret(newsbox.TextsKey(key)),
			PageSize: 1000, Concurrency: 1, Rounds: 1, MaxPasses: 1, TrackUpdates: true, Topic: "article-events",
			Log: log, Watches: watches, ConsoleURL: "https://pabal.example/console/",
		})
		t.Cleanup(w.Close)
		require.NoError(t, b.Register(t.Context()))
		api := web.New(w.db, webtest.Options(t, w.db))
		w.AddRoutes(api)
		w.Client = webtest.NewClient(t, api, w.db)
		bustest.Run(t, b)

		test(t, w)

		report, err := audit.Run(t.Context(), w.db, slices.Concat(bus.Checks(), w.Checks(), tagging.Checks(), watches.Checks()))
		require.NoError(t, err)
		assert.Empty(t, report.Findings)
		assert.Zero(t, w.count("bus_attempts WHERE outcome IN (?, ?)", bus.Failed, bus.Dead), "handlers that failed")
	})
}

// write gives the source an article, and returns its id.
func (w *world) write(at time.Time, title, content string) string {
	w.last++
	w.site.Add(newsbox.Article{Number: w.last, Title: title, Content: content, Written: at, Registered: at})
	return fmt.Sprint(w.last)
}

func (w *world) send(at time.Time, recipients, kind, content string) int64 {
	w.last++
	w.site.Texts.Add(newsbox.Text{
		Number: w.last, Content: content, Recipients: recipients, Level: "안전안내", Kind: kind, Sent: at, Registered: at, Modified: at,
	})
	return w.last
}

// collect reads all that the source has, and waits for the work that follows.
func (w *world) collect() {
	w.t.Helper()
	_, err := w.CollectEach(w.t.Context(), "", "2025-10-01")
	require.NoError(w.t, err)
	w.pass(0)
	require.Zero(w.t, w.count("news_runs WHERE status <> ?", collector.RunSuccess))
}

// pass moves the clock, and lets the workers do what has come due.
func (w *world) pass(duration time.Duration) {
	w.t.Helper()
	w.clock.Advance(duration)
	dbtest.Until(w.t, "the workers are idle", func() bool {
		return w.count("bus_deliveries WHERE due_at <= ? OR lease_until IS NOT NULL", w.clock.Now()) == 0
	})
}

func (w *world) count(from string, args ...any) int {
	w.t.Helper()
	count, err := db.Value[int](w.t.Context(), w.db, "SELECT COUNT(*) FROM "+from, args...)
	require.NoError(w.t, err)
	return count
}

// encoded takes a query as it reads, with & between its parameters.
func encoded(query string) string {
	values := url.Values{}
	for pair := range strings.SplitSeq(query, "&") {
		if name, value, found := strings.Cut(pair, "="); found {
			values.Add(name, value)
		}
	}
	return "?" + values.Encode()
}

func list[T any](w *world, path, query string) collector.Found[T] {
	w.t.Helper()
	return webtest.Get[collector.Found[T]](w.Client, prefix+path+encoded(query))
}

func (w *world) articleIDs(query string) []string {
	w.t.Helper()
	return mapped(list[collector.Article](w, "/articles", query).Content, func(a collector.Article) string { return a.ID })
}

func (w *world) textIDs(query string) []int64 {
	w.t.Helper()
	return mapped(list[collector.ShownText](w, "/texts", query).Content, func(t collector.ShownText) int64 { return t.ID })
}

func (w *world) article(id string) collector.WholeArticle {
	w.t.Helper()
	return webtest.Get[collector.WholeArticle](w.Client, prefix+"/articles/"+id)
}

// counts returns each row as "region kind month: incidents articles texts".
func (w *world) counts(query string) []string {
	w.t.Helper()
	return mapped(list[tagging.Count](w, "/counts", query).Content, func(c tagging.Count) string {
		var group []string
		for _, part := range []*string{c.Region, c.Kind, c.Month} {
			if part != nil {
				group = append(group, *part)
			}
		}
		return fmt.Sprintf("%s: %d %d %d", strings.Join(group, " "), c.Incidents, c.Articles, c.Texts)
	})
}

func mapped[T, U any](rows []T, of func(T) U) []U {
	values := []U{}
	for _, row := range rows {
		values = append(values, of(row))
	}
	return values
}

// fire writes a report of a fire in a flat, at the same hour in every place.
func (w *world) fire(at time.Time, city, place string) string {
	return w.write(at, city+" 아파트서 불…주민 20명 대피",
		"(서울=연합뉴스) 오전 9시 10분께 "+place+"의 한 아파트에서 불이 나 주민 20명이 대피했다.")
}
