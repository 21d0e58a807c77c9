// Package webhook sends events to HTTP receivers, signed as Standard Webhooks says. Each hook is a
// subscription of the bus, so order, retries, dead letters and traces are the bus's.
package webhook

import (
	"context"
	"embed"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook/post"
	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations. It also needs those of the bus.
func Schema() db.Schema { return db.Schema{Name: "webhook", Files: migrations} }

// Options configure the webhooks.
type Options struct {
	Timeout, MaxPause time.Duration
	RetryDelays       []time.Duration
	Concurrency       int

	// Topics are the applications' topics that may be subscribed to.
	Topics []string
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("webhook.timeout", "15s", &o.Timeout, settings.Duration,
			"Time that a webhook's receiver has to answer"),
		settings.New("webhook.retry_delays", "5s,30s,2m,10m,30m,1h,2h,4h,8h,8h,12h,12h,12h,12h", &o.RetryDelays,
			settings.Delays, "Wait before each retry of a webhook; together about three days"),
		settings.New("webhook.max_pause", "1h", &o.MaxPause, settings.Duration,
			"Longest Retry-After of a receiver that is obeyed"),
		settings.New("webhook.concurrency", "8", &o.Concurrency, settings.Between(1, 1000),
			"Calls that one process makes to one webhook at once"),
	}
}

// Service keeps the hooks of one database, and calls them.
type Service struct {
	db            *db.DB
	bus           *bus.Bus
	options       Options
	subscriptions *bus.DynamicSubscriptions
	client        *post.Client
}

// New returns a service that sends nothing until Run is called.
func New(d *db.DB, b *bus.Bus, options Options) *Service {
	s := &Service{db: d, bus: b, options: options, client: post.New(options.Timeout)}
	s.subscriptions = b.AddDynamic(bus.DynamicSubscriptions{
		Subscription: bus.Subscription{
			Name: "webhook", Ordered: true, RetryDelays: options.RetryDelays, Concurrency: options.Concurrency,
			// The call's own deadline must come first, or the hook would not learn of its failure.
			Timeout: options.Timeout + time.Minute,
		},
		Ready: s.isReady, Call: s.deliver,
	})
	return s
}

// Topics returns the topics that may be subscribed to, sorted.
func (s *Service) Topics() []string {
	topics := append(slices.Clip(s.options.Topics), string(bus.PermanentFailures))
	return slices.Compact(slices.Sorted(slices.Values(topics)))
}

// Run calls the hooks, whichever process made them, until ctx ends, and then drains.
func (s *Service) Run(ctx context.Context) {
	defer s.client.Close()
	s.subscriptions.Run(ctx)
}

// ClockRepairs fix the times that were set while the clock ran ahead. A receiver that still needs a pause asks again.
func (s *Service) ClockRepairs() []clock.Repair {
	pauses := clock.Column{Table: "webhooks", Name: "paused_until", MaxAhead: s.options.MaxPause}
	return []clock.Repair{
		{Of: "webhooks' pauses", Run: pauses.Repair},
		// last_success_at only moves forward, so a future value would never be updated.
		{Of: "webhooks' last successes", Run: clock.Column{Table: "webhooks", Name: "last_success_at"}.Repair},
	}
}
