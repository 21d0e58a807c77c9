package ops

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Collector returns gauges that are read from the database at each scrape, and so are the same
// in every process.
func (b Backbone) Collector() prometheus.Collector {
	labels := []string{"subscription", "topic"}
	return collector{
		backbone: b,
		up:       prometheus.NewDesc("pabal_database_up", "1 if the database answered this scrape.", nil, nil),
		alerts:   prometheus.NewDesc("pabal_alerts_open", "Alerts whose cause has not cleared.", nil, nil),
		backlog:  prometheus.NewDesc("pabal_bus_backlog", "Messages not yet finished.", labels, nil),
		oldest:   prometheus.NewDesc("pabal_bus_oldest_age_seconds", "Age of the oldest unfinished message.", labels, nil),
		dead:     prometheus.NewDesc("pabal_bus_dead_letters", "Dead letters kept.", labels, nil),
	}
}

type collector struct {
	backbone                          Backbone
	up, alerts, backlog, oldest, dead *prometheus.Desc
}

func (c collector) Describe(out chan<- *prometheus.Desc) {
	for _, description := range []*prometheus.Desc{c.up, c.alerts, c.backlog, c.oldest, c.dead} {
		out <- description
	}
}

func (c collector) Collect(out chan<- prometheus.Metric) {
	gauge := func(description *prometheus.Desc, value float64, labels ...string) {
		out <- prometheus.MustNewConstMetric(description, prometheus.GaugeValue, value, labels...)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	stats, statsErr := c.backbone.Bus.Stats(ctx)
	open, alertsErr := alert.List(ctx, c.backbone.DB, alert.Open, db.Paging{Size: 1})
	if statsErr != nil || alertsErr != nil {
		gauge(c.up, 0)
		return
	}
	gauge(c.up, 1)
	gauge(c.alerts, float64(open.TotalElements))
	for _, s := range stats {
		gauge(c.backlog, float64(s.Backlog), s.Name, s.Topic)
		gauge(c.dead, float64(s.DeadLetters), s.Name, s.Topic)
		if s.OldestAgeSeconds != nil {
			gauge(c.oldest, *s.OldestAgeSeconds, s.Name, s.Topic)
		}
	}
}
