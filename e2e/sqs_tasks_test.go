package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

const sqsDeadLetters = "/api/v1/ops/dead-letters"

// sqsTaskWorld makes a parallel test's world, with a task queue and a shop of three items.
func sqsTaskWorld(t *testing.T, fifo bool) (*world, *sqsProxy, sqsQueue) {
	t.Parallel()
	w, proxy := sqsWorld(t, dbtest.NewURL(t, db.SQLite))
	queue := proxy.newQueue(fifo)
	w.site.AddShop(shop, 3)
	return w.with("PABAL_SQS_TASK_QUEUE_URL", queue.url), proxy, queue
}

// sqsLoseFirstTask starts a run with no worker, and purges the message of its first task.
func (w *world) sqsLoseFirstTask(queue sqsQueue) (api server, task crawler.Task) {
	api = w.with("PABAL_ROLES", "crawl-api").serve()
	task = created[crawler.Task](w.t, api.trigger(api.addSchedule(shop, "")))
	api.until("the task is on the queue", func() bool { return w.count("crawl_tasks WHERE status = 'PUBLISHED'") == 1 })
	queue.purge()
	return api, task
}

func TestSQSMessagesOnlyPointAtTasks(t *testing.T) {
	t.Parallel()
	for name, fifo := range map[string]bool{"standard": false, "FIFO": true} {
		t.Run(name, func(t *testing.T) {
			w, proxy, queue := sqsTaskWorld(t, fifo)
			w = w.with("PABAL_BUS_LEASE", "3s").with("PABAL_CRAWL_RETRY_DELAY", "10ms")
			api, task := w.sqsLoseFirstTask(queue)
			original := proxy.seen("SendMessageBatch")[0].Entries[0].MessageBody
			assert.Subset(t, decode[object](t, original), object{
				"crawlTaskId": float64(task.ID), "crawlScheduleId": float64(task.ScheduleID), "sellerId": float64(task.SellerID),
				"taskType": "META", "requestUrl": task.RequestURL, "idempotencyKey": fmt.Sprint(task.RunID, "/", task.ID),
			})

			decoy := serveOnLoopback(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the message's URL was fetched") }))
			queue.put(fmt.Sprintf(`{"crawlTaskId": %d, "requestUrl": %q}`, task.ID, decoy))
			w.site.Inject(mustitbox.Fault{Kind: mustitbox.Detail, Times: 1, Reply: mustitbox.Status(http.StatusInternalServerError)})
			w.site.Inject(mustitbox.Fault{Kind: mustitbox.Options, Times: 1, Reply: mustitbox.Throttle(http.StatusTooManyRequests, "1")})
			slow := w.hold(mustitbox.List)
			worker := w.with("PABAL_ROLES", "crawl-worker").startServing()
			worker.until("the slow fetch's message is kept hidden", func() bool {
				return len(slices.DeleteFunc(proxy.seen("ChangeMessageVisibility"), func(c sqsCall) bool { return c.VisibilityTimeout != 3 })) >= 2
			})
			assert.Empty(t, proxy.seen("DeleteMessage"), "not before the commit")
			slow.release()
			w.awaitRunsEnded(worker)
			assert.Equal(t, 1, w.count("crawl_tasks WHERE retry_count > 0"), "the 500 uses a retry, and the 429 none")
			assert.Positive(t, w.count("crawl_attempts WHERE status = 'THROTTLED'"))

			requests := w.site.RequestCount()
			queue.put(original, fmt.Sprintf(`{"crawlTaskId": %d}`, task.ID), `{"crawlTaskId": 987654321}`, "not JSON", `{"crawlTaskId": "one"}`, `{}`)
			queue.awaitEmpty()
			assert.Equal(t, requests, w.site.RequestCount(), "finished and unknown tasks are dropped")
			letters := decode[db.Page[bus.DeadLetter]](t, api.get(sqsDeadLetters).body).Content
			require.Len(t, letters, 3)
			for _, letter := range letters {
				assert.Contains(t, letter.LastError, "unreadable event")
			}

			require.Equal(t, http.StatusAccepted, api.send(http.MethodPost, fmt.Sprint(sqsDeadLetters, "/", letters[0].ID, "/retry"), "").status)
			worker.until("the dead letter has been tried again", func() bool { return w.count("bus_dead_letters WHERE attempts = 2 AND replaying = FALSE") == 1 })
			assert.Contains(t, w.run("audit"), "The audit is clean")
		})
	}
}

func TestSQSRunsEndWhateverBefallsTheirMessages(t *testing.T) {
	t.Parallel()
	for name, busy := range map[string]bool{"a purge": false, "a purge of a queue that is never empty again": true} {
		t.Run(name, func(t *testing.T) {
			w, proxy, queue := sqsTaskWorld(t, false)
			w.sqsLoseFirstTask(queue)
			proxy.neverEmpty.Store(busy)
			w.awaitRunsEnded(w.with("PABAL_SQS_LOST_AFTER", "200ms").startServing())
			for _, poll := range proxy.seen("ReceiveMessage") {
				require.Positive(t, poll.WaitTimeSeconds, "the SDK leaves a 0 out, and the queue's own wait would then outlast the call's deadline")
			}
		})
	}

	t.Run("a run from before the queue", func(t *testing.T) {
		w, _, _ := sqsTaskWorld(t, false)
		w.with("PABAL_SQS_TASK_QUEUE_URL", "").with("PABAL_ROLES", "crawl-api").serve().startCrawl()
		w.awaitRunsEnded(w.startServing())
	})

	t.Run("SIGTERM", func(t *testing.T) {
		w, _, queue := sqsTaskWorld(t, false)
		w = w.with("PABAL_BUS_LEASE", "1h").with("PABAL_SHUTDOWN_TIMEOUT", "0s")
		held, first := w.holdItems(), w.serve()
		first.startCrawl()
		held.awaitEveryWorkerOf(first.process)
		first.until("every task is on the queue", func() bool { return w.count("bus_deliveries WHERE subscription = ?", crawler.RelaySubscription) == 0 })
		first.stop()
		// One that found its host busy is hidden for two seconds. One that was kept would be hidden for the lease's hour.
		dbtest.Until(t, "the messages are handed back", func() bool {
			visible, hidden := queue.depth()
			return visible == 6 && hidden == 0
		})
		held.release()
		w.awaitRunsEnded(w.startServing())
		assert.Zero(t, w.count("crawl_tasks WHERE deaths > 0 OR retry_count > 0"))
	})

	// Each receipt counts towards the queue's redrive policy, as a try does.
	t.Run("an outage of the database", func(t *testing.T) {
		t.Parallel()
		url := dbtest.NewURL(t, db.MySQL)
		w, proxy := sqsWorld(t, url)
		outage, tasks, triggers := dbtest.NewOutage(t, url), proxy.newQueue(false), proxy.newQueue(false)
		w.site.AddShop(shop, 1)
		s := w.with("PABAL_DATABASE_URL", outage.URL).with("PABAL_SQS_TASK_QUEUE_URL", tasks.url).with("PABAL_SQS_TRIGGER_QUEUE_URL", triggers.url).
			with("PABAL_BUS_LEASE", "2s").with("PABAL_CRAWL_CONCURRENCY", "1").serve()
		schedule := s.addSchedule(shop, "")

		end := outage.Begin()
		tasks.put(`{"crawlTaskId": 987654321}`, `{"crawlTaskId": 987654322}`)
		triggers.put(fmt.Sprintf(`{"crawlScheduleId": %d}`, schedule))
		s.until("the outage has outlasted the visibility", func() bool { return len(proxy.seen("ChangeMessageVisibility")) >= 8 || proxy.handedOut.Load() > 2 })
		assert.LessOrEqual(t, proxy.handedOut.Load(), int64(2), "one message of each queue is held, and no more are asked for")
		end()
		s.until("the trigger's run has ended", func() bool { return w.count("crawl_runs WHERE status = 'SUCCESS'") == 1 })
		tasks.awaitEmpty()
		triggers.awaitEmpty()
	})
}
