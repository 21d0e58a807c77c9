// Package notify sends alerts to Slack and PagerDuty. It queues no messages: it compares each alert
// with what a channel was last told, so a storm or an outage leaves no backlog.
package notify

import (
	"context"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook/post"
	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Channel is Slack or PagerDuty.
type Channel interface {
	endpoint() endpoint
	// plan takes the notices of one cause, oldest first; all but the last are resolved. It returns
	// the one to send now, if any, and the ids of those that will never need a message.
	plan(cause []notice, now time.Time) (due *notice, skipped []int64)
	encode(n notice) ([]byte, error)
}

type endpoint struct {
	name, url string
	// success is the one status that counts as delivered.
	success int
	// interval is the least time between two calls.
	interval time.Duration
}

// Notifier sends the alerts of one database, whichever process raised them. Any number may run on it.
type Notifier struct {
	db       *db.DB
	bus      *bus.Bus
	options  Options
	channels []Channel
	client   *post.Client
	calls    *prometheus.CounterVec
	// since is when the notifier started, so that a new channel is not told of alerts resolved before that.
	since time.Time
}

// The outcomes of a call, as the metric labels them.
const (
	sent   = "sent"
	failed = "failed"
)

// New returns a notifier. It uses the bus only for its drain period at shutdown.
func New(d *db.DB, b *bus.Bus, options Options, channels ...Channel) *Notifier {
	n := &Notifier{db: d, bus: b, options: options, channels: channels, client: post.New(options.Timeout), since: d.Now()}
	n.calls = promauto.With(options.Metrics).NewCounterVec(prometheus.CounterOpts{
		Name: "pabal_alert_calls_total", Help: "Calls of this process to Slack and PagerDuty, by outcome.",
	}, []string{"channel", "outcome"})
	for _, c := range channels {
		// A series that starts at 1 shows no increase.
		n.calls.WithLabelValues(c.endpoint().name, sent)
		n.calls.WithLabelValues(c.endpoint().name, failed)
	}
	return n
}

// Run sends until ctx ends, and then lets the calls under way finish. No channel waits for another.
func (n *Notifier) Run(ctx context.Context) {
	defer n.client.Close()
	working, stop := n.bus.Draining(ctx)
	defer stop()

	var running sync.WaitGroup
	for _, c := range n.channels {
		activity := "looking for alerts for " + c.endpoint().name
		running.Go(func() {
			bus.Every(ctx, n.options.PollInterval, n.options.Log, activity, func(ctx context.Context) (err error) {
				for more := true; more && err == nil && ctx.Err() == nil; {
					more, err = n.step(working, c)
				}
				return err
			})
		})
	}
	running.Wait()
}

// ClockRepairs release the messages that a clock which ran ahead has delayed. maxWait is the
// longest that a channel can be kept from its next call.
func ClockRepairs(maxWait time.Duration) []clock.Repair {
	freeAt := clock.Column{Table: "alert_channels", Name: "free_at", MaxAhead: maxWait}
	return []clock.Repair{
		{Of: "alert channels' turns", Run: freeAt.Repair},
		// Slack hears of an alert some time after it first occurred, and is reminded some time after that.
		{Of: "alerts", Run: clock.Column{Table: "alerts", Name: "first_at"}.Repair},
		{Of: "alerts' reminders", Run: clock.Column{Table: "alert_notices", Name: "told_at", Where: "done = FALSE"}.Repair},
	}
}

// listeningSince is when this process started. If the clock has since been set back before that, it is a
// minute ago, which misses nothing because alerts are polled far more often.
func (n *Notifier) listeningSince() time.Time {
	if now := n.db.Now(); now.Before(n.since) {
		return now.Add(-time.Minute)
	}
	return n.since
}
