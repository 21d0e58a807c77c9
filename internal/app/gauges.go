package app

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
)

// gauges are those that deploy/prometheus-alerts.yaml needs beyond the backbone's. They are read
// from the database at each scrape, and left out if that fails, which pabal_database_up tells.
type gauges struct{ app *App }

// Describe describes nothing, since the roles decide which gauges there are.
func (gauges) Describe(chan<- *prometheus.Desc) {}

func (g gauges) Collect(out chan<- prometheus.Metric) {
	a := g.app
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	gauge := func(name, help string, value float64, labels prometheus.Labels) {
		out <- prometheus.MustNewConstMetric(prometheus.NewDesc(name, help, nil, labels), prometheus.GaugeValue, value)
	}
	gauge("pabal_database_writable", "1 if the database could have stored a write during this scrape.", g.writable(ctx), nil)
	waits, _ := bus.Waits(ctx, a.DB, 0)
	for _, wait := range waits {
		gauge("pabal_bus_overdue_seconds", "Longest that a message which is due has waited for a worker.",
			wait.Overdue.Seconds(), prometheus.Labels{"subscription": wait.Subscription})
	}
	if a.Crawl != nil {
		if age, err := a.Crawl.Staleness(ctx); err == nil {
			gauge("pabal_crawl_staleness_seconds", "Longest that a seller with an active cron schedule has gone without a successful crawl.", age.Seconds(), nil)
		}
	}
	if a.News != nil && a.News.Enabled() {
		if age, err := a.News.Staleness(ctx); err == nil {
			gauge("pabal_news_staleness_seconds", "Time since the last successful sweep.", age.Seconds(), nil)
		}
	}
	if a.Shop.Payment != nil {
		if summary, err := a.Shop.Payment.Summarise(ctx); err == nil {
			gauge("pabal_payments_needing_person", "Payments that no retry will settle.", float64(summary.NeedPerson), nil)
		}
	}
}

// writable is the only sign of a standby or a full disk: the database answers, and can store no alert.
func (g gauges) writable(ctx context.Context) float64 {
	ctx, cancel := context.WithTimeout(ctx, time.Second) // leaves the other gauges their time
	defer cancel()
	if g.app.DB.Ping(ctx) != nil {
		return 0
	}
	return 1
}
