package console_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

func TestAJobShowsTheOutcomeOfItsRunUntilThatIsPruned(t *testing.T) {
	programtest.Databases.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url)
		admin := w.admin()
		w.mustit.AddShop("hanul", 1)
		admin.do("crawl/sellers", "shop", "hanul", "cronExpression", "0 0 29 2 *")
		const crawlJob, newsJob = "crawl-schedule-1", "news-collect"
		shown := func(job string) string { return admin.see("jobs?q=" + job).part("list") }
		run := func(job string) string {
			w.Clock.Advance(time.Second)
			admin.do("jobs/run", "name", job)
			w.Settle()
			return shown(job)
		}

		assert.Contains(t, run(crawlJob), "Succeeded")
		product := fmt.Sprint("crawl/products/", w.mustit.Items("hanul")[0].ItemNo)
		assert.Contains(t, admin.see(product).body, "/crawl/runs/")
		w.mustit.Inject(mustitbox.Fault{Reply: mustitbox.Status(http.StatusForbidden)})
		assert.Regexp(t, "blocked by the site.*Failed", run(crawlJob))
		w.wire.Inject(newsbox.Fault{Reply: newsbox.Code("31")})
		assert.Regexp(t, "the key has expired.*Failed", run(newsJob))

		w.Clock.Advance(8 * 24 * time.Hour)
		admin = w.admin()
		run("crawl-prune")
		run("news-prune")
		assert.Contains(t, shown(crawlJob), "Pruned")
		assert.Contains(t, shown(newsJob), "Pruned")
		assert.NotContains(t, admin.see(product).body, "/crawl/runs/")
		for _, path := range []string{"crawl/sellers/1", "crawl/runs", "crawl/tasks", "news/runs"} {
			assert.Contains(t, admin.see(path).text(), "been pruned", path)
		}

		w.wire.ClearFaults()
		w.wire.SetQuota(0)
		assert.Regexp(t, "quota is used up until 2026-03-19 00:00:00.*Waiting", run(newsJob))
		assert.Contains(t, admin.see("news/runs").body, "/traces/")
		assert.Contains(t, admin.see("").part("news-health"), "Waiting")
	})
}
