// Package bus is the transactional outbox and its consumers: order per key, retries, dead
// letters and traces, all kept in the application's own database.
//
// docs/guarantees.md states what it promises and names the test of each promise.
package bus

import (
	"context"
	"embed"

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
