package deploy

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// scraper opens every role with no worker running, and reads /metrics with a metrics token.
func scraper(t *testing.T, url string, now func() time.Time) (a *app.App, news *collector.Service, scrape func() string) {
	outside := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(outside.Close)
	c := programtest.DefaultConfig()
	c.DatabaseURL, c.News.Options.API.Key = settings.Secret(url), "key"
	c.News.Options.API.BaseURL, c.Crawl.Options.Endpoints.BaseURL, c.Shop.Options.Payment.Toss.BaseURL = outside.URL, outside.URL, outside.URL
	a, err := app.Open(t.Context(), c.Config, slog.New(slog.DiscardHandler), now)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, a.Close()) })
	reader, err := a.Tokens.Create(t.Context(), "prometheus", token.Metrics)
	require.NoError(t, err)
	api := a.API()
	return a, c.News.Collector, func() string {
		request, answer := httptest.NewRequest(http.MethodGet, "/metrics", nil), httptest.NewRecorder()
		request.Header.Set("Authorization", "Bearer "+reader.Secret)
		api.ServeHTTP(answer, request)
		require.Equal(t, http.StatusOK, answer.Code)
		return answer.Body.String()
	}
}

func matches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func TestTheAlertRulesNameOnlyWhatIsServed(t *testing.T) {
	_, news, scrape := scraper(t, dbtest.NewURL(t, db.SQLite), time.Now)
	_, err := news.Collect(t.Context(), "") // a backlog, which has an age
	require.NoError(t, err)
	scrape() // a request, which has a duration
	served := scrape()

	content := files(t, "prometheus-alerts.yaml", "prometheus-alerts.test.yaml")
	rules := strings.Split(content["prometheus-alerts.yaml"], "- alert: ")[1:]
	require.NotEmpty(t, rules)
	for _, rule := range rules {
		name, rule, _ := strings.Cut(rule, "\n")
		assert.Contains(t, content["prometheus-alerts.test.yaml"], "alertname: "+name+"\n", "every rule has a unit test")
		expression, rest, _ := strings.Cut(rule, "labels: {")
		used := append(matches(`(\w+)\s*(?:!=|=~|!~|=)\s*"`, expression), matches(`\$labels\.(\w+)`, rest)...)
		for _, list := range matches(`(?:by|without|on|ignoring) ?\(([^)]*)\)`, expression) {
			used = append(used, matches(`(\w+)`, list)...)
		}
		metrics := matches(`\b(pabal_\w+|up)\b`, expression)
		require.NotEmpty(t, metrics, name)
		for _, metric := range metrics {
			known := []string{"job", "instance"} // Prometheus adds these, and up
			if metric != "up" {
				series := matches(`(?m)^`+metric+`([{ ].*)$`, served)
				require.NotEmpty(t, series, "%s uses %s, which is not served", name, metric)
				known = append(known, matches(`(\w+)="`, series[0])...)
			}
			assert.Subset(t, known, used, "the labels of %s in %s", metric, name)
		}
	}
}

func TestTheGaugesFollowTheStoredData(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		clock := dbtest.NewClock(time.Date(2026, 1, 10, 0, 0, 0, 0, time.UTC))
		a, news, scrape := scraper(t, url, clock.Now)
		expect := func(want map[string]float64) {
			t.Helper()
			served := scrape()
			for series, value := range want {
				assert.Equal(t, []string{strconv.FormatFloat(value, 'g', -1, 64)}, matches(`(?m)^pabal_`+regexp.QuoteMeta(series)+` (.*)$`, served), series)
			}
		}
		const overdue = `bus_overdue_seconds{subscription="` + collector.SweeperSubscription + `"}`
		expect(map[string]float64{overdue: 0, "news_staleness_seconds": 0, "crawl_staleness_seconds": 0, "payments_needing_person": 0})

		_, err := news.Collect(t.Context(), "")
		require.NoError(t, err)
		now := a.DB.Now()
		dbtest.Exec(t, a.DB, "INSERT INTO crawl_sellers (id, login, folded_login, name, created_at, updated_at) VALUES (1, 'a', 'a', 'a', ?, ?)", now, now)
		dbtest.Exec(t, a.DB, `INSERT INTO crawl_schedules (seller_id, name, cron_expression, timezone, status, created_at, updated_at)
			VALUES (1, 'daily', '@daily', 'UTC', 'ACTIVE', ?, ?)`, now, now)
		clock.Advance(time.Hour)
		expect(map[string]float64{overdue: 3600, "news_staleness_seconds": 3600, "crawl_staleness_seconds": 3600})

		dbtest.Exec(t, a.DB, "UPDATE bus_deliveries SET due_at = ?", now.Add(2*time.Hour))
		dbtest.Exec(t, a.DB, "UPDATE crawl_sellers SET last_success_at = ?", now.Add(59*time.Minute))
		dbtest.Exec(t, a.DB, "UPDATE news_coverage SET last_success_at = ?", now.Add(58*time.Minute))
		expect(map[string]float64{overdue: 0, "news_staleness_seconds": 120, "crawl_staleness_seconds": 60})

		dbtest.Exec(t, a.DB, "UPDATE crawl_schedules SET status = 'INACTIVE'")
		for id, problem := range map[string]*string{"settled": nil, "stuck": new("UNRESOLVED")} {
			dbtest.Exec(t, a.DB, `INSERT INTO payments (id, order_id, user_id, store_owner_id, order_name, amount, status, unsettled, problem, pursuit, ordered_at, created_at, updated_at)
				VALUES (?, ?, 'u', 'o', 'n', 1, 'FAILED', FALSE, ?, '{}', ?, ?, ?)`, id, id, problem, now, now, now)
		}
		expect(map[string]float64{"crawl_staleness_seconds": 0, "payments_needing_person": 1})
	})
}
