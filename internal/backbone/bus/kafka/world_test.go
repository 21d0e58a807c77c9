package kafka_test

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

type note struct {
	N       int    `json:"n"`
	Padding string `json:"padding,omitempty"`
}

const notes bus.Topic[note] = "notes"

// An effect has no unique key, so one that happens twice shows as two rows.
var effectsSchema = db.Schema{Name: "test", Files: fstest.MapFS{"migrations/0001_effects.sql": {
	Data: []byte("CREATE TABLE effects (id {{id}}, service {{key}} NOT NULL, n INTEGER NOT NULL) {{table}};"),
}}}

// world is a Kafka in this process, and a clock that stands still until something waits.
type world struct {
	*kfake.Cluster
	t     *testing.T
	clock *dbtest.Clock
}

func newWorld(t *testing.T, options ...kfake.Opt) *world {
	cluster, err := kfake.NewCluster(append(options, kfake.NumBrokers(1))...)
	require.NoError(t, err)
	t.Cleanup(cluster.Close)
	return &world{Cluster: cluster, t: t, clock: dbtest.NewClock(time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC))}
}

// until moves the clock on as it waits, so that whatever rests comes due.
func (w *world) until(what string, holds func() bool) {
	w.t.Helper()
	dbtest.Until(w.t, what, func() bool {
		w.clock.Advance(time.Second)
		return holds()
	})
}

func (w *world) client(options ...kgo.Opt) *kgo.Client {
	client, err := kgo.NewClient(append(options, kgo.SeedBrokers(w.ListenAddrs()...), kgo.ProducerLinger(0), kgo.ProducerBatchMaxBytes(96<<20))...)
	require.NoError(w.t, err)
	w.t.Cleanup(client.Close)
	return client
}

// write produces to partition 0 of notes, as another team would.
func (w *world) write(records ...*kgo.Record) {
	w.t.Helper()
	client := w.client(kgo.DefaultProduceTopic("notes"), kgo.RecordPartitioner(kgo.ManualPartitioner()))
	require.NoError(w.t, client.ProduceSync(w.t.Context(), records...).FirstErr())
}

func (w *world) size(topic string) (records int) {
	for _, partition := range w.PartitionInfos(topic) {
		records += int(partition.HighWatermark)
	}
	return records
}

// read waits until a topic has at least count records, and returns all that it has.
func (w *world) read(topic string, count int) (records []*kgo.Record) {
	w.t.Helper()
	w.until(topic+" has its records", func() bool { return w.size(topic) >= count })
	client := w.client(kgo.ConsumeTopics(topic), kgo.FetchMaxWait(50*time.Millisecond))
	for len(records) < w.size(topic) {
		fetches := client.PollFetches(w.t.Context())
		require.NoError(w.t, fetches.Err())
		records = append(records, fetches.Records()...)
	}
	return records
}

// committed is how many records of notes a service's group has left behind.
func (w *world) committed(service string) (records int) {
	if group := w.GroupInfo("pabal-" + service); group != nil {
		for _, commit := range group.Commits["notes"] {
			records += int(commit.Offset)
		}
	}
	return records
}

func (w *world) awaitCommitted(service string, records int) {
	w.t.Helper()
	w.until(service+" has committed its offsets", func() bool { return w.committed(service) >= records })
}

func headersOf(record *kgo.Record) map[string]string {
	headers := map[string]string{}
	for _, h := range record.Headers {
		headers[h.Key] = string(h.Value)
	}
	return headers
}

// process is a bus with its edge, on connections of its own.
type process struct {
	*world
	db   *db.DB
	bus  *bus.Bus
	edge *kafka.Connector
}

func (w *world) options() kafka.Options {
	return kafka.Options{
		Brokers: w.ListenAddrs(), CreateTopics: true, Partitions: 3, Timeout: time.Minute, SessionTimeout: time.Minute,
		MaxBacklog: 10_000, Log: slog.New(slog.NewTextHandler(w.t.Output(), nil)),
	}
}

// open takes "" for a database of its own.
func (w *world) open(url string, changes ...func(*kafka.Options)) *process {
	if url == "" {
		url = dbtest.NewURL(w.t, db.SQLite)
	}
	options, busOptions := w.options(), bustest.Options(w.t)
	for _, change := range changes {
		change(&options)
	}
	busOptions.Lease, busOptions.MaxReplays, busOptions.Log = 10*time.Hour, 1, options.Log
	p := &process{world: w, db: dbtest.Open(w.t, url, db.Options{Now: w.clock.Now}, alert.Schema(), bus.Schema(), effectsSchema)}
	p.bus = bus.New(p.db, busOptions)
	var err error
	p.edge, err = kafka.New(p.bus, []string{"notes"}, options)
	require.NoError(w.t, err)
	w.t.Cleanup(p.edge.Close)
	return p
}

// serving subscribes a service that records each note, and fails on a negative one.
func (p *process) serving(service string) *process {
	notes.Handle(p.bus, bus.Subscription{Name: service, Ordered: true}, func(ctx context.Context, tx *db.Tx, e note) error {
		if e.N < 0 {
			return errors.New("negative")
		}
		return tx.Exec(ctx, "INSERT INTO effects (service, n) VALUES (?, ?)", service, e.N)
	})
	p.edge.Consume(service, []string{service})
	return p
}

// listen consumes from Kafka, and handles nothing.
func (p *process) listen() (stop func()) {
	require.NoError(p.t, p.bus.Register(p.t.Context()))
	return bustest.Background(p.t, p.edge.Run)
}

func (p *process) run() *process {
	p.listen()
	bustest.Run(p.t, p.bus)
	return p
}

// publish commits the notes together, each under the key that its number is given.
func (p *process) publish(key func(n int) string, batch ...note) {
	p.t.Helper()
	require.NoError(p.t, p.db.Write(p.t.Context(), func(ctx context.Context, tx *db.Tx) (err error) {
		for _, e := range batch {
			err = errors.Join(err, notes.Publish(ctx, p.bus, tx, e, bus.Meta{Key: key(e.N)}))
		}
		return err
	}))
}

func oneKey(int) string { return "key" }
func noKey(int) string  { return "" }

func (p *process) count(from string) int {
	p.t.Helper()
	return dbtest.Count(p.t, p.db, from)
}

func (p *process) drain() {
	p.t.Helper()
	p.until("nothing is owed", func() bool { return p.count("bus_deliveries") == 0 })
}

// effects waits until a service has dealt with that many records, and returns the notes that took effect.
func (p *process) effects(service string, records int) []int {
	p.t.Helper()
	p.awaitCommitted(service, records)
	p.drain()
	numbers, err := db.Values[int](p.t.Context(), p.db, "SELECT n FROM effects WHERE service = ? ORDER BY id", service)
	require.NoError(p.t, err)
	return numbers
}
