// Package bus is the transactional outbox and its consumers: order per key, retries, dead
// letters and traces, all kept in the application's own database.
//
// docs/guarantees.md states what it promises and names the test of each promise.
package bus

import (
	"context"
	"embed"
	"log/slog"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations. The bus also needs those of package alert.
func Schema() db.Schema { return db.Schema{Name: "bus", Files: migrations} }

// Options configure a Bus. All but Tracer and Metrics are required.
type Options struct {
	// Lease is how long a dead worker's message stays its own.
	Lease time.Duration
	// PollInterval is how often to look for other processes' events and for retries that
	// have come due. Events of this process wake their workers at once.
	PollInterval time.Duration
	// BatchSize bounds how many messages share a transaction.
	BatchSize int
	// HandlerTimeout and RetryDelays serve subscriptions that set none.
	HandlerTimeout time.Duration
	RetryDelays    []time.Duration
	// MaxDeaths is how many lapsed leases make a message a dead letter.
	MaxDeaths int
	// MaxReplays is how many automatic replays make a dead letter a permanent failure.
	MaxReplays  int
	ReplayBatch int
	// Drain is how long running handlers may take to finish once Run is asked to stop.
	Drain time.Duration

	Log     *slog.Logger
	Tracer  trace.Tracer
	Metrics prometheus.Registerer
}

// Bus publishes and delivers events. Subscribe first, then call Register, then Run.
type Bus struct {
	db        *db.DB
	options   Options
	consumers map[string]*consumer
	families  []*DynamicSubscriptions
	outbox    *db.Batch[outboxItem]
	attempts  *prometheus.CounterVec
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

// Register stores the subscriptions. From then on every process delivers to them, whether or
// not this one runs.
func (b *Bus) Register(ctx context.Context) error {
	var rows [][]any
	for _, name := range b.Subscriptions() {
		c := b.consumers[name]
		for _, topic := range c.topics {
			rows = append(rows, []any{c.Name, topic, c.Ordered, c.remote})
		}
	}
	return b.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return tx.UpsertRows(ctx, "bus_subscriptions (name, topic, ordered, remote)", rows,
			db.Upsert{Key: "topic, name", Set: "ordered = excluded.ordered, remote = (bus_subscriptions.remote OR excluded.remote)"})
	})
}
