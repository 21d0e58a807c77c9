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
	dynamic   []*DynamicSubscriptions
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
