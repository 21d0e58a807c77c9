package e2e

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestCrawlOutlastsADatabaseOutage(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		outage := dbtest.NewOutage(t, url)
		// A claim whose commit is cut off may have happened, and then waits for its lease.
		w := newWorld(t, url).with("PABAL_DATABASE_URL", outage.URL).with("PABAL_BUS_LEASE", "3s")
		w.site.AddShop(shop, 8)
		held := w.holdItems()
		s := w.serve()
		s.startCrawl()
		held.awaitEveryWorkerOf(s.process)

		end := outage.Begin()
		held.release() // the workers now have results that they cannot store
		assert.Equal(t, http.StatusServiceUnavailable, s.get("/readyz").status)
		assert.Equal(t, http.StatusOK, s.get("/healthz").status)
		if w.db().Dialect() != db.SQLite { // there a writer waits, and reads go on
			s.awaits(&s.stderr, "failed; trying again")
		}
		assert.Zero(t, w.count("crawl_tasks WHERE item_no IS NOT NULL AND status = 'SUCCESS'"))
		end()

		w.awaitRunsEnded(s.process)
		s.until("it is ready again", func() bool { return s.get("/readyz").status == http.StatusOK })
		assert.Equal(t, 8, w.count("crawl_products WHERE stock IS NOT NULL AND options IS NOT NULL"))
		assert.Zero(t, w.count("crawl_tasks WHERE retry_count > 0"))
		assert.Zero(t, w.count("bus_attempts WHERE outcome IN ('FAILED', 'DEAD_LETTER')"))
		w.run("audit")
	})
}
