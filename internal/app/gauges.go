package app

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
)

// Gauge is a value that an application shows at /metrics.
type Gauge struct {
	Name, Help string
	Read       func(context.Context) (float64, error)
}

// AgeGauge is the Gauge of a length of time, in seconds.
func AgeGauge(name string, read func(context.Context) (time.Duration, error), help string) Gauge {
	return Gauge{name, help, func(ctx context.Context) (float64, error) {
		age, err := read(ctx)
		return age.Seconds(), err
	}}
}

// gauges are those that deploy/prometheus-alerts.yaml needs beyond the backbone's. They are read
// from the database at each scrape. One that cannot be read is left out; pabal_database_up shows why.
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
	for _, r := range a.running {
		for _, own := range r.Gauges {
			if value, err := own.Read(ctx); err == nil {
				gauge(own.Name, own.Help, value, nil)
			}
		}
	}
}

// writable is the only sign of a standby or a full disk, since such a database answers but cannot store an alert.
func (g gauges) writable(ctx context.Context) float64 {
	ctx, cancel := context.WithTimeout(ctx, time.Second) // leaves the other gauges their time
	defer cancel()
	if g.app.DB.Ping(ctx) != nil {
		return 0
	}
	return 1
}
