package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

func TestSQSFleetFinishesACrawlThroughFaults(t *testing.T) {
	const items, slots, rate = 16, 2, 10
	t.Parallel()
	w, proxy := sqsWorld(t, dbtest.NewURL(t, db.MySQL))
	queue := proxy.newQueue(false)
	w = w.with("PABAL_SQS_TASK_QUEUE_URL", queue.url).with("PABAL_BUS_LEASE", "3s").
		with("PABAL_CRAWL_RATE", fmt.Sprint(rate)).with("PABAL_CRAWL_CONCURRENCY", fmt.Sprint(slots))
	w.site.AddShop(shop, items)
	api := w.with("PABAL_ROLES", "crawl-api").serve()
	agents := []string{"worker-a", "worker-b", "worker-c"}
	var fleet []*process
	for _, agent := range agents {
		fleet = append(fleet, w.with("PABAL_ROLES", "crawl-worker").with("PABAL_CRAWL_USER_AGENT", agent).startServing())
	}
	awaitReadiness := func(status int) {
		for _, s := range []server{api, fleet[0].serving(), fleet[1].serving(), fleet[2].serving()} {
			s.until(fmt.Sprint("/readyz answers ", status), func() bool { return s.get("/readyz").status == status })
		}
	}
	awaitReadiness(http.StatusOK)

	// SQS goes away while the list is read.
	w.site.OnRequest(func(r mustitbox.Request) {
		if r.Kind == mustitbox.List && r.Size > 1 {
			proxy.down.Store(true)
		}
	})
	api.startCrawl()
	api.until("the items' tasks are stored", func() bool { return w.count("crawl_tasks") == 2+2*items })
	before := len(proxy.seen("SendMessageBatch"))
	api.until("each was offered more often than it has tries", func() bool {
		offers := 0
		for _, call := range proxy.seen("SendMessageBatch")[before:] {
			offers += len(call.Entries)
		}
		return offers >= 5*2*items
	})
	awaitReadiness(http.StatusServiceUnavailable)
	assert.Contains(t, api.get("/readyz").body, "SQS_UNAVAILABLE")
	assert.Equal(t, 2*items, w.count("crawl_tasks WHERE status = 'WAITING'"))

	// It comes back unreliable, and a worker dies with its hands full.
	held := w.holdItems()
	proxy.duplicating.Store(true)
	proxy.partFailures.Store(2)
	proxy.down.Store(false)
	awaitReadiness(http.StatusOK)
	for _, agent := range agents {
		api.until(agent+" waits for a reply in every slot", func() bool {
			return len(slices.DeleteFunc(w.site.Requests(), func(r mustitbox.Request) bool { return r.UserAgent != agent || r.ItemNo == 0 })) >= slots
		})
	}
	fleet[0].kill()
	earlier, releasedAt := w.site.RequestCount(), time.Now()
	held.release()
	w.awaitRunsEnded(fleet[1])
	queue.awaitEmpty()

	// A lower bound, which a slow machine cannot break. Each slot may have had a turn in hand.
	paced := w.site.Requests()[earlier:]
	require.GreaterOrEqual(t, len(paced), items)
	assert.GreaterOrEqual(t, paced[len(paced)-1].At.Sub(releasedAt), time.Duration(len(paced)-1-2*slots)*time.Second/rate, "the workers share one rate limit")
	assert.LessOrEqual(t, proxy.partFailures.Load(), int64(0), "batches failed in part")
	assert.Greater(t, proxy.handedOut.Load(), int64(2+2*items+items/2), "messages came twice")
	assert.Positive(t, w.count("crawl_tasks WHERE deaths > 0"))
	assert.Zero(t, w.count("crawl_tasks WHERE retry_count > 0"))
	assert.Zero(t, w.count("bus_attempts WHERE outcome IN ('FAILED', 'DEAD_LETTER')"))
	assert.Equal(t, 2+2*items, w.count("crawl_attempts WHERE status = 'SUCCESS'"))
	assert.Contains(t, w.run("audit"), "The audit is clean")

	undisturbed := newWorld(t, dbtest.NewURL(t, db.SQLite)).with("PABAL_CRAWL_BASE_URL", w.env["PABAL_CRAWL_BASE_URL"])
	undisturbed.run("crawl", "run", shop)
	assert.Equal(t, undisturbed.exported("products"), w.exported("products"))
	assert.ElementsMatch(t, undisturbed.exported("changes"), w.exported("changes"))
}
