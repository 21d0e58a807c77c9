package cli_test

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

func TestCrawlRunFetchesFreshItemsOnlyWhenFull(t *testing.T) {
	s := newShell(t)
	s.site.AddShop("hanul", 3)

	first := s.exits(0, "crawl", "run", "hanul")
	assert.Regexp(t, `^hanul: SUCCESS\. 3 items, 3 changes, \d+ requests \(run \S+\)\n$`, first.stdout)
	assert.NotContains(t, first.stderr, "\x1b", "there is no bar away from a terminal")

	s.site.Update(s.site.Items("hanul")[0].ItemNo, func(item *mustitbox.Item) { item.Stock++ })
	assert.Zero(t, decode[crawler.WholeRun](t, s.run("crawl", "run", "hanul", "--json")).Changes)
	assert.Equal(t, 1, decode[crawler.WholeRun](t, s.run("crawl", "run", "hanul", "--json", "--full")).Changes)
	assert.Equal(t, 1, dbtest.Count(t, s.openDB(), "crawl_schedules"))
}

func TestCrawlRunThatFallsShortExitsWith1(t *testing.T) {
	for name, c := range map[string]struct {
		fault  mustitbox.Fault
		status crawler.RunStatus
		cause  string
	}{
		"blocked":        {mustitbox.Fault{Reply: mustitbox.Status(http.StatusForbidden)}, crawler.RunFailed, "403"},
		"broken list":    {mustitbox.Fault{Kind: mustitbox.List, Reply: mustitbox.Status(http.StatusBadGateway)}, crawler.RunFailed, "502"},
		"broken options": {mustitbox.Fault{Kind: mustitbox.Options, Reply: mustitbox.CutOff()}, crawler.RunPartial, "2 of 6 tasks failed"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShell(t)
			s.site.AddShop("hanul", 2)
			s.site.Inject(c.fault)

			r := s.exits(1, "crawl", "run", "hanul", "--json", "--log-level", "error")

			assert.Equal(t, c.status, decode[crawler.WholeRun](t, r.stdout).Status)
			assert.Contains(t, r.stderr, "the run ended "+string(c.status))
			assert.Contains(t, r.stderr, c.cause)
		})
	}
}

func TestCrawlRunSuspectsTheLoginOfAnEmptyShop(t *testing.T) {
	assert.Contains(t, newShell(t).exits(1, "crawl", "run", "hanlu").stdout, "check that hanlu is the seller's login")
}

func TestCrawlRunShowsWhatItSetAsideAsPlainText(t *testing.T) {
	s := newShell(t)
	s.site.AddShop("hanul", 3)
	s.site.Update(s.site.Items("hanul")[0].ItemNo, func(item *mustitbox.Item) { item.ListJSON = "\"\u009b2J\u202egarbage\"" })

	r := s.runUntil(t.Context(), "crawl", "run", "hanul")

	assert.Contains(t, r.stdout, "Set aside: 1 item")
	assert.Contains(t, r.stdout, "garbage")
	assert.False(t, strings.ContainsAny(r.stdout+r.stderr, "\u009b\u202e"))
}

// abandonCrawl leaves a run with tasks still queued, as Ctrl-C does.
func (s *shell) abandonCrawl(login string) {
	ctx, interrupt := context.WithCancel(s.t.Context())
	defer interrupt()
	s.site.AddShop(login, 8)
	s.site.OnRequest(func(request mustitbox.Request) {
		if request.Kind == mustitbox.Detail {
			interrupt()
		}
	})
	defer s.site.OnRequest(nil)
	r := s.runUntil(ctx, "crawl", "run", login, "--crawl-concurrency", "1")
	assert.Equal(s.t, 1, r.status)
	assert.Contains(s.t, r.stderr, "what was queued is kept")
}

func TestCrawlRunFinishesARunThatWasAbandonedLongAgoAndThenReadsTheListAgain(t *testing.T) {
	s := newShell(t)
	s.abandonCrawl("hanul")
	d := s.openDB()
	longAgo := d.Now().AddDate(0, 0, -10)
	dbtest.Exec(t, d, "UPDATE crawl_runs SET created_at = ?, progress_at = ?", longAgo, longAgo)
	dbtest.Exec(t, d, "UPDATE crawl_standstill SET swept_at = ?", longAgo)
	s.site.Update(s.site.Items("hanul")[0].ItemNo, func(item *mustitbox.Item) { item.Price = 100 })

	s.exits(0, "crawl", "run", "hanul")

	assert.Equal(t, 2, dbtest.Count(t, d, "crawl_runs WHERE status = 'SUCCESS'"))
	assert.Zero(t, dbtest.Count(t, d, "alerts"))
	assert.Equal(t, 1, dbtest.Count(t, d, "crawl_products WHERE price = ?", money.Whole(100)))
	assert.Equal(t, 8, dbtest.Count(t, d, "crawl_products WHERE stock IS NOT NULL"))
}
