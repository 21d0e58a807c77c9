// Package bus is a transactional outbox and its consumers, kept in the application's own database.
//
// Topic.Publish stores an event in the caller's transaction, with one delivery (a row of bus_deliveries) for each
// subscription of the topic. A worker claims the delivery, runs the handler, and deletes the delivery on success.
// Topic.Handle is for handlers that only write to the database, and Topic.HandleCall for those that call the outside.
//
// A message is retried when its handler returns an error, panics or passes its deadline. Each retry waits for the
// next of the subscription's RetryDelays, and when those run out the message becomes a dead letter. A message also
// runs again, without using a retry, after a Snooze, a crash, a shutdown, an outage or another message's failure in
// its batch. retry.go lists every case and makes the decision. To see what happened to one message, read its
// attempts in Bus.Trace (GET /api/v1/ops/traces/{id}).
//
// docs/guarantees.md states each guarantee and names its tests.
package bus

import (
	"context"
	"embed"
	"log/slog"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/platform/trace"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations. The bus also needs those of package alert.
func Schema() db.Schema { return db.Schema{Name: "bus", Files: migrations} }

// Bus publishes and delivers events. Subscribe first, then call Register, then Run.
type Bus struct {
	db         *db.DB
	options    Options
	consumers  map[string]*consumer
	chained    []*consumer
	dynamic    []*DynamicSubscriptions
	outbox     *db.Batch[outboxItem]
	attempts   *prometheus.CounterVec
	redactions []receivedRedaction

	payloadSources []PayloadSource
}

// New returns a bus with no subscriptions.
func New(d *db.DB, options Options) *Bus {
	b := &Bus{db: d, options: options, consumers: map[string]*consumer{}}
	b.outbox = db.NewBatch(b.flush)
	b.attempts = promauto.With(options.Metrics).NewCounterVec(prometheus.CounterOpts{
		Name: "pabal_bus_attempts_total", Help: "Delivery attempts of this process, by outcome.",
	}, []string{"subscription", "outcome"})
	return b
}

// Register stores the subscriptions. From then on, events that any process publishes are queued for them, whether or
// not this process is running.
func (b *Bus) Register(ctx context.Context) error {
	var rows [][]any
	for _, name := range b.Subscriptions() {
		c := b.consumers[name]
		for _, topic := range c.topics {
			rows = append(rows, []any{c.Name, topic, c.Ordered, c.remote})
		}
	}
	return b.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return tx.UpsertRows(ctx, "bus_subscriptions (name, topic, ordered, remote)", rows, db.Upsert{
			Key: "topic, name", Set: "ordered = excluded.ordered, remote = (bus_subscriptions.remote OR excluded.remote)",
		})
	})
}

// Options configure a Bus. Its settings come first, and Settings says what each means.
type Options struct {
	Lease, PollInterval time.Duration
	BatchSize           int
	// HandlerTimeout and RetryDelays apply to the subscriptions that set none.
	HandlerTimeout                     time.Duration
	RetryDelays                        []time.Duration
	MaxDeaths, MaxReplays, ReplayBatch int
	ReplayCron, PruneCron              string

	// Drain is how long running handlers may take to finish once Run is asked to stop.
	Drain   time.Duration
	Log     *slog.Logger
	Tracer  trace.Tracer
	Metrics prometheus.Registerer
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("bus.lease", "15s", &o.Lease, settings.Duration,
			"How long a dead worker's messages wait for another worker; renewed while a handler runs"),
		settings.New("bus.poll_interval", "100ms", &o.PollInterval, settings.Duration,
			"How often an idle worker looks for other processes' messages"),
		settings.New("bus.batch_size", "256", &o.BatchSize, settings.Between(1, 4096),
			"Most deliveries handled in one transaction"),
		settings.New("bus.handler_timeout", "30s", &o.HandlerTimeout, settings.Duration,
			"Time allowed for one handler; passing it is a failure"),
		settings.New("bus.retry_delays", "0s,1s,2s", &o.RetryDelays, settings.Delays,
			"Wait before each retry of a failed message, or none for no retries"),
		settings.New("bus.max_deaths", "20", &o.MaxDeaths, settings.Between(1, 1000),
			"Lapsed leases before a message becomes a dead letter"),
		settings.New("bus.max_replays", "3", &o.MaxReplays, settings.Between(0, 1000),
			"Automatic replays of a dead letter before it is a permanent failure"),
		settings.New("bus.replay_batch", "10", &o.ReplayBatch, settings.Between(1, 4096),
			"Dead letters replayed at a time"),
		settings.New("bus.replay_cron", "0 * * * *", &o.ReplayCron, settings.Schedule,
			"When dead letters are replayed"),
		settings.New("bus.prune_cron", "*/10 * * * *", &o.PruneCron, settings.Schedule,
			"When records older than the retention are deleted"),
	}
}
