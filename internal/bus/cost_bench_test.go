package bus_test

import (
	"context"
	"flag"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pabal-dev/pabal/internal/bus"
	"github.com/pabal-dev/pabal/internal/db"
	"github.com/pabal-dev/pabal/internal/db/dbtest"
)

var backlog = flag.Int("backlog", 100_000, "messages that wait during BenchmarkDeliver")

// BenchmarkDeliver times the delivery of one stored message: with nothing else in the queue,
// with a backlog that is due behind it, and with a backlog behind one blocked key. The three
// should cost the same. Give -benchtime a count, since each round fills the queue anew:
//
//	go test ./internal/bus -run '^$' -bench Deliver -benchtime 20000x -backlog 1000000
func BenchmarkDeliver(b *testing.B) {
	for _, dialect := range dbtest.Dialects() {
		for _, queue := range []string{"empty", "backlog", "hot-key"} {
			b.Run(string(dialect)+"/"+queue, func(b *testing.B) { deliver(b, newWorld(b, dbtest.NewURL(b, dialect)), queue) })
		}
	}
}

func deliver(b *testing.B, w *world, queue string) {
	const blocked = -1
	var handled atomic.Int64
	done := make(chan struct{})
	count := func() {
		if handled.Add(1) == int64(b.N) {
			close(done)
		}
	}
	notes.Handle(w.Bus, ordered, func(ctx context.Context, tx *db.Tx, e note) error {
		if e.N == blocked {
			return bus.NotBefore(epoch.Add(time.Hour), errBroken)
		}
		tx.AfterCommit(count)
		return effect("reader", e)(ctx, tx)
	})
	w.register()
	fill := func(key string, messages int) {
		for some := range slices.Chunk(upTo(messages), 5000) {
			w.write(w.publishing(bus.Meta{Key: key}, some...))
		}
	}

	switch queue {
	case "backlog":
		fill("", *backlog)
	case "hot-key":
		w.publish(blocked, "hot")
		fill("hot", *backlog)
	}
	fill("", b.N)

	b.ResetTimer()
	stop := w.run()
	<-done
	b.StopTimer()
	stop()
}
