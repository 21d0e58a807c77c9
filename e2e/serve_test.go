package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
)

func TestServeCallsNobodyUntilThereIsASeller(t *testing.T) {
	const everySecond = "* * * * * *"
	w := onSQLite(t).with("PABAL_CRAWL_SWEEP_CRON", everySecond).with("PABAL_BUS_PRUNE_CRON", everySecond).with("PABAL_BUS_REPLAY_CRON", everySecond)
	s := w.serve()

	for _, job := range []string{"crawl-sweep", "crawl-prune", "prune", "dead-letter-replay"} {
		s.until(job+" has run", func() bool { return w.count("bus_attempts WHERE subscription = ?", cron.Subscription(job)) > 0 })
	}
	assert.Zero(t, w.site.RequestCount())

	s.startCrawl()
	s.until("the site is called", func() bool { return w.site.RequestCount() > 0 })
}

func TestCommandsWorkBesideAServerOnSQLite(t *testing.T) {
	w := onSQLite(t)
	w.site.AddShop(shop, 6)
	w.site.AddShop("other", 2)
	held := w.holdItems()
	s := w.serve()
	s.startCrawl()
	held.awaitEveryWorkerOf(s.process)

	assert.Len(t, decodeLines[object](t, w.run("crawl", "export", "products")), 6)
	assert.Contains(t, w.run("audit"), "The audit is clean")
	assert.Contains(t, w.run("dead", "list"), "No dead letters")
	assert.Contains(t, w.run("jobs", "run", "crawl-sweep"), "SUCCESS")
	assert.Contains(t, w.run("db", "migrate"), "crawl")

	issued := decode[token.Issued](t, w.run("tokens", "create", "--json"))
	assert.Equal(t, http.StatusOK, s.as(issued.Secret).get(crawlAPI+"/sellers").status)
	w.run("tokens", "revoke", fmt.Sprint(issued.ID))
	assert.Equal(t, http.StatusUnauthorized, s.as(issued.Secret).get(crawlAPI+"/sellers").status)

	held.release()
	assert.Contains(t, w.run("crawl", "run", "other"), "SUCCESS. 2 items")
	w.awaitRunsEnded(s.process)
	assert.Equal(t, 8, s.total(crawlAPI+"/products"))
	s.stop()
}

func TestCrawlRunJoinsTheServersRun(t *testing.T) {
	w := onSQLite(t)
	w.site.AddShop(shop, 6)
	held := w.holdItems()
	s := w.serve()
	runID := s.startCrawl()
	held.awaitEveryWorkerOf(s.process)

	p := w.start("crawl", "run", shop, "--full", "--json")
	p.awaits(&p.stderr, "Joining run "+runID)
	held.release()

	run := decode[crawler.WholeRun](t, p.succeeds())
	assert.Equal(t, runID, run.ID)
	assert.Equal(t, crawler.RunSuccess, run.Status)
	assert.Contains(t, p.stderr.String(), "It is not a full run")
	assert.Equal(t, 1, w.count("crawl_runs"))
	assert.EqualValues(t, 2*6, held.arrived.Load(), "each detail and each set of options is fetched once")
}

func TestOlderBinaryRefusesANewerSchema(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url)
		w.run("db", "migrate")
		dbtest.Exec(t, w.db(), "INSERT INTO schema_crawl (version_id, is_applied) VALUES (9999, TRUE)")

		for _, p := range []*process{w.startServing(), w.start("db", "migrate"), w.start("crawl", "run", shop)} {
			assert.Equal(t, 1, p.wait())
			assert.Regexp(t, "newer release.*crawl schema is at version 9999.*upgrade pabal", p.stderr.String())
			assert.Empty(t, p.stdout.String())
		}
		assert.Zero(t, w.count("crawl_sellers"))
	})
}

func TestServeNamesTheMendForATakenPort(t *testing.T) {
	w := onSQLite(t)

	p := w.start("serve", "--listen", strings.TrimPrefix(w.env["PABAL_CRAWL_BASE_URL"], "http://"))

	assert.Equal(t, 1, p.wait())
	assert.Contains(t, p.stderr.String(), "choose another address with --listen")
	assert.NoFileExists(t, strings.TrimPrefix(w.env["PABAL_DATABASE_URL"], "sqlite:"))
}
