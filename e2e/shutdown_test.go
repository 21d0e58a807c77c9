package e2e

import (
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
)

// impatient makes a shutdown give up on held requests at once, and a lease outlast any test.
func (w *world) impatient() *world {
	return w.with("PABAL_SHUTDOWN_TIMEOUT", "50ms").with("PABAL_BUS_LEASE", "1d")
}

func (w *world) assertNoDeathOrRetry() {
	w.t.Helper()
	assert.Zero(w.t, w.count("crawl_tasks WHERE deaths > 0 OR retry_count > 0"))
	assert.Zero(w.t, w.count("bus_attempts WHERE subscription = ? AND outcome NOT IN ('SUCCESS', 'POSTPONED')", crawler.WorkerSubscription))
}

func TestShutdownHandsBackItsLeases(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url).impatient()
		w.site.AddShop(shop, 6)
		held := w.holdItems()
		s := w.serve()
		s.startCrawl()
		held.awaitEveryWorkerOf(s.process)
		const leased = "bus_deliveries WHERE subscription = ? AND lease_until IS NOT NULL"
		// Another task may be leased for a moment, to be told that its host is busy.
		s.until("each held request has a lease", func() bool { return w.count(leased, crawler.WorkerSubscription) == workers })

		s.stop()

		require.Zero(t, w.count(leased, crawler.WorkerSubscription))
		assert.Zero(t, w.count("crawl_tasks WHERE status = 'RUNNING'"))
		require.Equal(t, 1, w.count("crawl_runs WHERE status = 'RUNNING'"))
		held.release()
		w.awaitRunsEnded(w.serve().process)
		assert.Equal(t, 6, w.count("crawl_products WHERE stock IS NOT NULL AND options IS NOT NULL"))
		w.assertNoDeathOrRetry()
	})
}

func TestShutdownLetsRequestsUnderWayFinish(t *testing.T) {
	w := onSQLite(t).with("PABAL_SHUTDOWN_TIMEOUT", "10m")
	w.site.AddShop(shop, 6)
	held := w.holdItems()
	s := w.serve()
	s.startCrawl()
	held.awaitEveryWorkerOf(s.process)

	s.signal(syscall.SIGTERM)
	s.awaits(&s.stderr, `msg="stopping`)
	held.release()
	s.succeeds()

	assert.Equal(t, workers, w.count("crawl_tasks WHERE item_no IS NOT NULL AND status = 'SUCCESS'"))
	assert.Equal(t, workers, w.count("crawl_tasks WHERE item_no IS NOT NULL AND attempts > 0"), "it takes no new work")
}

func TestSecondSignalEndsAShutdownAtOnce(t *testing.T) {
	w := onSQLite(t).with("PABAL_SHUTDOWN_TIMEOUT", "10m")
	w.site.AddShop(shop, 6)
	held := w.holdItems()
	p := w.start("crawl", "run", shop)
	held.awaitEveryWorkerOf(p)

	// Repeated, because signals that arrive together count as one.
	dbtest.Until(t, "the process ends", func() bool { return p.command.Process.Signal(syscall.SIGTERM) != nil })

	assert.Equal(t, -1, p.wait())
	w.run("audit")
}

func TestInterruptedCrawlRunIsCarriedOn(t *testing.T) {
	w := onSQLite(t).impatient()
	w.site.AddShop(shop, 6)
	held := w.holdItems()
	p := w.start("crawl", "run", shop)
	held.awaitEveryWorkerOf(p)

	p.signal(syscall.SIGINT)

	assert.Equal(t, 1, p.wait())
	assert.Contains(t, p.stderr.String(), "interrupted; what was queued is kept")
	assert.Empty(t, p.stdout.String())
	held.release()
	assert.Contains(t, w.run("crawl", "run", shop), "SUCCESS. 6 items")
	assert.Equal(t, 1, w.count("crawl_runs"))
	w.assertNoDeathOrRetry()
}
