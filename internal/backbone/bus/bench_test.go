package bus_test

import (
	"context"
	"database/sql"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

const (
	producers      = 32
	createProduced = "CREATE TABLE produced (n INTEGER PRIMARY KEY, body TEXT NOT NULL)"
	createHandled  = "CREATE TABLE handled (n INTEGER PRIMARY KEY, body TEXT NOT NULL)"
	insertProduced = "INSERT INTO produced (n, body) VALUES (?, ?)"
	insertHandled  = "INSERT INTO handled (n, body) VALUES (?, ?)"
)

type relayed struct {
	N    int64  `json:"n"`
	Body string `json:"body"`
}

const relayTopic bus.Topic[relayed] = "relayed"

// body makes the whole event about 200 bytes.
var body = strings.Repeat("x", 100)

// BenchmarkRelay measures messages from the producer's transaction (one row and one event) to
// the handler's commit (one row), with full durability. On SQLite it also times the same two
// rows as plain separate transactions, and reports how many times faster the bus is. The second
// form also pays for order per key, a subject and the trace of a request.
func BenchmarkRelay(b *testing.B) {
	for _, dialect := range dbtest.Dialects() {
		for _, order := range []string{"unordered", "ordered-and-traced"} {
			b.Run(string(dialect)+"/"+order, func(b *testing.B) {
				rate := relayRate(b, dialect, order != "unordered")
				b.ReportMetric(rate, "msgs/s")
				if dialect == db.SQLite {
					plain := plainRate(b, min(b.N, 5000))
					b.ReportMetric(plain, "plain-msgs/s")
					b.ReportMetric(rate/plain, "x-plain")
				}
			})
		}
	}
}

func relayRate(b *testing.B, dialect db.Dialect, ordered bool) float64 {
	d := dbtest.Open(b, dbtest.NewURL(b, dialect), db.Options{MaxConnections: producers + 4}, alert.Schema(), bus.Schema())
	dbtest.Exec(b, d, createProduced)
	dbtest.Exec(b, d, createHandled)
	options := bustest.Options(b)
	options.PollInterval = 100 * time.Millisecond
	events := bus.New(d, options)

	var handled atomic.Int64
	done := make(chan struct{})
	count := func() {
		if handled.Add(1) == int64(b.N) {
			close(done)
		}
	}
	relayTopic.Handle(events, bus.Subscription{Name: "relay", Ordered: ordered}, func(ctx context.Context, tx *db.Tx, e relayed) error {
		tx.AfterCommit(count)
		return tx.Exec(ctx, insertHandled, e.N, e.Body)
	})
	defer bustest.Run(b, events)()

	b.ResetTimer()
	produce(b, b.N, func(n int64) error {
		ctx, meta := context.Background(), bus.Meta{Key: strconv.FormatInt(n, 10)}
		if ordered {
			ctx, _ = trace.Tracer{}.Start(ctx, "request")
			meta.Subject = meta.Key
		}
		return d.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			if err := tx.Exec(ctx, insertProduced, n, body); err != nil {
				return err
			}
			return relayTopic.Publish(ctx, events, tx, relayed{N: n, Body: body}, meta)
		})
	})
	<-done
	b.StopTimer()
	require.Equal(b, b.N, dbtest.Count(b, d, "handled"))
	return float64(b.N) / b.Elapsed().Seconds()
}

// plainRate uses the same driver and durability, with prepared statements and one connection,
// so that no time is lost to waiting for the lock.
func plainRate(b *testing.B, messages int) float64 {
	plain, err := sql.Open("sqlite", "file:"+filepath.Join(b.TempDir(), "plain.db")+
		"?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)")
	require.NoError(b, err)
	defer func() { require.NoError(b, plain.Close()) }()
	plain.SetMaxOpenConns(1)
	_, err = plain.Exec(createProduced + ";" + createHandled)
	require.NoError(b, err)
	first, err := plain.Prepare(insertProduced)
	require.NoError(b, err)
	defer func() { require.NoError(b, first.Close()) }()
	second, err := plain.Prepare(insertHandled)
	require.NoError(b, err)
	defer func() { require.NoError(b, second.Close()) }()

	start := time.Now()
	produce(b, messages, func(n int64) error {
		if _, err := first.Exec(n, body); err != nil {
			return err
		}
		_, err := second.Exec(n, body)
		return err
	})
	return float64(messages) / time.Since(start).Seconds()
}

func produce(b *testing.B, messages int, one func(n int64) error) {
	var next atomic.Int64
	var group errgroup.Group
	for range producers {
		group.Go(func() error {
			for n := next.Add(1); n <= int64(messages); n = next.Add(1) {
				if err := one(n); err != nil {
					return err
				}
			}
			return nil
		})
	}
	require.NoError(b, group.Wait())
}
