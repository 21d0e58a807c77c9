package e2e

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

func TestAPIAndWorkerAsTwoProcesses(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url)
		w.site.AddShop(shop, 5)
		siteOfAPI := mustitbox.New()
		api := w.with("PABAL_CRAWL_BASE_URL", serveOnLoopback(t, siteOfAPI)).serve("--roles", "crawl-api")

		api.addSchedule(shop, "* * * * * *")
		api.until("the schedule fires", func() bool { return api.total(crawlAPI+"/runs") > 0 })
		worker := w.serve("--roles", "crawl-worker")
		worker.until("a run succeeds", func() bool { return w.count("crawl_runs WHERE status = 'SUCCESS'") > 0 })

		assert.Equal(t, 5, api.total(crawlAPI+"/products"))
		assert.Equal(t, http.StatusOK, worker.get("/readyz").status)
		assert.Equal(t, http.StatusNotFound, worker.get(crawlAPI+"/products").status)
		assert.Equal(t, http.StatusNotFound, worker.trigger(1).status)
		assert.Contains(t, api.get("/openapi.json").body, triggerPath)
		assert.NotContains(t, worker.get("/openapi.json").body, crawlAPI)
		api.stop()
		worker.stop()
		assert.Zero(t, siteOfAPI.RequestCount(), "requests by the API process")
	})
}
