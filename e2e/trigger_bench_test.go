package e2e

import (
	"flag"
	"fmt"
	"math"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

const triggersPerSecond = 100

var triggers = flag.Int("triggers", 1000, "how many triggers BenchmarkTrigger sends to each database")

// BenchmarkTrigger sends a fixed number of triggers, each for a seller of its own, to a server
// whose workers crawl those sellers' one-item shops meanwhile.
//
//	go test ./e2e -run '^$' -bench Trigger -benchtime 1x -triggers 3000
func BenchmarkTrigger(b *testing.B) {
	for _, dialect := range dbtest.Dialects() {
		b.Run(string(dialect), func(b *testing.B) {
			// The polling intervals go back to their defaults.
			w := newWorld(b, dbtest.NewURL(b, dialect)).with("PABAL_BUS_POLL_INTERVAL", "").with("PABAL_CRON_POLL_INTERVAL", "")
			s := w.serve("--crawl-concurrency", "16")
			schedules := make([]int64, *triggers)
			for i := range schedules {
				login := fmt.Sprint("seller-", i)
				w.site.AddShop(login, 1)
				schedules[i] = s.addSchedule(login, "")
			}

			latencies := triggerAtASteadyRate(b, s, schedules)
			w.awaitRunsEnded(s.process)
			s.stop()

			// A transaction stores the time at which it began, so these include the trigger's own commit.
			// The first is 0 for as long as the outbox is itself the queue.
			queued := w.delaysAfterTrigger("e.created_at", "JOIN bus_events e ON e.event_id = t.event_id")
			started := w.delaysAfterTrigger("a.started_at", "JOIN crawl_attempts a ON a.task_id = t.id AND a.attempt = 1")
			b.ReportMetric(0, "ns/op") // the rate fixes it
			b.ReportMetric(percentile(latencies, 50), "trigger-p50-ms")
			b.ReportMetric(percentile(latencies, 95), "trigger-p95-ms")
			b.ReportMetric(percentile(latencies, 99), "trigger-p99-ms")
			b.ReportMetric(percentile(queued, 95), "queued-p95-ms")
			b.ReportMetric(percentile(started, 95), "started-p95-ms")
		})
	}
}

// triggerAtASteadyRate is an open loop: no trigger waits for another, and each is timed from
// when it was due, so a stall counts against every trigger that it delays.
func triggerAtASteadyRate(b *testing.B, s server, schedules []int64) []time.Duration {
	replies, latencies := make([]reply, len(schedules)), make([]time.Duration, len(schedules))
	var sending sync.WaitGroup
	start := time.Now()
	for i, schedule := range schedules {
		due := start.Add(time.Duration(i) * time.Second / triggersPerSecond)
		time.Sleep(time.Until(due))
		sending.Go(func() {
			replies[i] = s.trigger(schedule)
			latencies[i] = time.Since(due)
		})
	}
	sending.Wait()
	for _, r := range replies {
		require.Equal(b, http.StatusCreated, r.status, r.body)
	}
	return latencies
}

// delaysAfterTrigger returns, for each run, how long after its first task's creation a stored time lies.
func (w *world) delaysAfterTrigger(column, join string) []time.Duration {
	type span struct{ from, to time.Time }
	spans, err := db.All(w.t.Context(), w.db(), func(s *span) []any { return []any{&s.from, &s.to} },
		"SELECT t.created_at, "+column+" FROM crawl_tasks t "+join+" WHERE t.task_type = 'META'")
	require.NoError(w.t, err)
	require.Len(w.t, spans, *triggers)
	delays := make([]time.Duration, len(spans))
	for i, s := range spans {
		delays[i] = s.to.Sub(s.from)
	}
	return delays
}

// percentile is by nearest rank, in milliseconds.
func percentile(durations []time.Duration, percent float64) float64 {
	rank := int(math.Ceil(percent * float64(len(durations)) / 100))
	return slices.Sorted(slices.Values(durations))[rank-1].Seconds() * 1000
}
