package e2e

import (
	"flag"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
)

const sqsTasksPerSecond = 20

var sqsTasks = flag.Int("sqs-tasks", 400, "how many tasks BenchmarkSQSRelay times on each database")

// BenchmarkSQSRelay times each task until its SendMessageBatch arrives at the proxy. The clock starts
// when the task's transaction begins, so the figures include the commit and are upper bounds.
//
//	go test ./e2e -run '^$' -bench SQSRelay -benchtime 1x -sqs-tasks 400
func BenchmarkSQSRelay(b *testing.B) {
	for _, dialect := range dbtest.Dialects() {
		b.Run(string(dialect), func(b *testing.B) {
			w, proxy := sqsWorld(b, dbtest.NewURL(b, dialect))
			// The polling intervals go back to their defaults.
			s := w.with("PABAL_SQS_TASK_QUEUE_URL", proxy.newQueue(false).url).with("PABAL_ROLES", "crawl-api").
				with("PABAL_BUS_POLL_INTERVAL", "").with("PABAL_CRON_POLL_INTERVAL", "").serve()
			schedules := make([]int64, *sqsTasks)
			for i := range schedules {
				schedules[i] = s.addSchedule(fmt.Sprint("seller-", i), "")
			}

			createdAt := map[int64]time.Time{}
			pace := time.NewTicker(time.Second / sqsTasksPerSecond)
			defer pace.Stop()
			for _, schedule := range schedules {
				<-pace.C
				task := created[crawler.Task](b, s.trigger(schedule))
				createdAt[task.ID] = task.CreatedAt
			}
			s.until("every task is on the queue", func() bool { return w.count("crawl_tasks WHERE status = 'WAITING'") == 0 })

			var delays []time.Duration
			for _, call := range proxy.seen("SendMessageBatch") {
				for _, entry := range call.Entries {
					delays = append(delays, call.at.Sub(createdAt[decode[crawler.Task](b, entry.MessageBody).ID]))
				}
			}
			require.Len(b, delays, *sqsTasks)
			b.ReportMetric(0, "ns/op") // the rate fixes it
			b.ReportMetric(percentile(delays, 50), "p50-ms")
			b.ReportMetric(percentile(delays, 95), "p95-ms")
			b.ReportMetric(percentile(delays, 100), "max-ms")
		})
	}
}
