package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

// TestTheConsoleShowsTheTrueStateOfThings shares one browser among stories that each have a server of their own.
func TestTheConsoleShowsTheTrueStateOfThings(t *testing.T) {
	t.Parallel()
	shared := openBrowser(t)
	for name, story := range map[string]func(*testing.T, *world, browser){
		"a run that is stopped":  showsWhatAStoppedRunDid,
		"a run that waits":       showsWhatACrawlWaitsFor,
		"a sweep":                showsTheOutcomeOfASweep,
		"a corrected article":    showsWhatACorrectionChanged,
		"webhooks":               showsTheStateOfEachWebhook,
		"records past retention": showsWhatHasBeenPruned,
		"a channel that fails":   showsThatAlertsAreNotSent,
	} {
		t.Run(name, func(t *testing.T) {
			b := browser{t, shared.tab, shared.complaints}
			defer func() {
				b.open("about:blank") // before the server stops under a live page
				assert.Empty(t, b.complaints.take())
			}()
			// No sweep may start by the clock in the middle of a story.
			story(t, newWorld(t, dbtest.NewURL(t, db.SQLite)).with("PABAL_NEWS_COLLECT_CRON", "0 0 29 2 *"), b)
		})
	}
}

// consoleTab is a browser that is signed in to one server.
type consoleTab struct {
	browser
	root string
}

func (b browser) consoleOf(s server) consoleTab {
	b.t.Helper()
	c := consoleTab{b, s.url + "/console/"}
	b.open(c.root)
	b.until(`document.activeElement.name === "token"`)
	b.do(chromedp.KeyEvent(adminToken + kb.Enter))
	b.sees("h1", "Overview")
	return c
}

// shown returns the visible text of the page's matching elements, on one line.
func (c consoleTab) shown(selector string) string {
	return strings.Join(strings.Fields(strings.Join(c.texts(selector), " ")), " ")
}

// read opens a page and returns what it shows.
func (c consoleTab) read(path, selector string) string {
	c.t.Helper()
	c.open(c.root + path)
	return c.shown(selector)
}

// awaitRows waits until the server has brought a count about.
func (w *world) awaitRows(s server, rows int, from string) {
	w.t.Helper()
	s.until(fmt.Sprintf("there are %d of %s", rows, from), func() bool { return w.count(from) == rows })
}

// finishJob runs a job and waits for its own handler, but not for what that has queued.
func (w *world) finishJob(s server, name string) {
	w.t.Helper()
	r := s.send(http.MethodPost, "/api/v1/ops/jobs/"+name+"/run", "")
	require.Equal(w.t, http.StatusAccepted, r.status, r.body)
	w.awaitRows(s, 0, "bus_deliveries WHERE subscription LIKE 'job.%'")
}

func showsWhatAStoppedRunDid(t *testing.T, w *world, b browser) {
	w.site.AddShop(shop, 10)
	held := w.holdItems()
	s := w.serve()
	schedule := s.addSchedule(shop, "")
	c := b.consoleOf(s)
	assertProgress := func(id, status string) {
		p := decode[struct{ Data crawler.Run }](t, s.get(crawlAPI+"/runs/"+id).body).Data.Progress
		require.NotZero(t, p.Cancelled)
		says := fmt.Sprintf("%d / %d · %d cancelled", p.Succeeded+p.Failed, p.Total, p.Cancelled)
		assert.Contains(t, c.read("crawl/runs?status="+status, "#list"), says)
		assert.Contains(t, c.read("crawl/runs/"+id, "#run"), says)
		assert.Equal(t, p.Succeeded+p.Failed, evaluate[int](b, `document.querySelector("#run progress").value`))
	}

	cancelled := created[crawler.Task](t, s.trigger(schedule)).RunID
	held.awaitEveryWorkerOf(s.process)
	require.Equal(t, http.StatusOK, s.send(http.MethodPost, crawlAPI+"/runs/"+cancelled+"/cancel", "").status)
	held.release()
	assertProgress(cancelled, "CANCELLED")

	w.site.Inject(mustitbox.Fault{Kind: mustitbox.Detail, Reply: mustitbox.Status(http.StatusForbidden)})
	blocked := created[crawler.Task](t, s.trigger(schedule)).RunID
	w.awaitRows(s, 1, "crawl_runs WHERE status = 'FAILED'")
	assertProgress(blocked, "FAILED")
}

func showsWhatACrawlWaitsFor(t *testing.T, w *world, b browser) {
	w.site.AddShop(shop, 3)
	w.site.Inject(mustitbox.Fault{Kind: mustitbox.List, Reply: mustitbox.Throttle(http.StatusTooManyRequests, "3000")})
	s := w.serve()
	s.addSchedule(shop, "0 0 29 2 *")
	job, err := db.Value[string](t.Context(), w.db(), "SELECT name FROM cron_schedules WHERE job = 'crawl-trigger'")
	require.NoError(t, err)
	w.finishJob(s, job)
	w.awaitRows(s, 1, "crawl_attempts WHERE status = 'THROTTLED'")
	id, err := db.Value[string](t.Context(), w.db(), "SELECT id FROM crawl_runs")
	require.NoError(t, err)

	c := b.consoleOf(s)
	const waits = `MustIt has asked for a pause until \d{4}-\d\d-\d\d \d\d:\d\d:\d\d`
	for path, part := range map[string]string{
		"": "#crawl-health", "crawl/runs": "#list", "crawl/runs/" + id: "#title, #run", "crawl/sellers/1": "#runs",
	} {
		assert.Regexp(t, "Waiting.*"+waits+"|"+waits+".*Waiting", c.read(path, part), path)
	}
	assert.Regexp(t, waits, c.read("crawl/tasks/1", "main"))
	assert.NotContains(t, c.read("", "main"), "All is well")
	assert.Contains(t, c.read("jobs?job=crawl-trigger", "#list"), "Waiting")

	w.finishJob(s, job)
	assert.Contains(t, c.read("jobs?job=crawl-trigger", "#list"), "Skipped", "the seller is still being crawled")
}

func showsTheOutcomeOfASweep(t *testing.T, w *world, b browser) {
	w.news.Inject(newsbox.Fault{Reply: newsbox.Code("31")})
	s := w.collecting().serve()
	w.finishJob(s, "news-collect")
	w.awaitRows(s, 0, "news_runs WHERE status = 'RUNNING'")
	c := b.consoleOf(s)
	assert.Regexp(t, "the key has expired.*Failed", c.read("jobs?job=news-collect", "#list"))
	assert.Regexp(t, `"lastStatus":"FAILED","lastError":"the key has expired`, s.get("/api/v1/ops/jobs?size=100").body)

	w.news.ClearFaults()
	w.finishJob(s, "news-collect")
	w.awaitRows(s, 0, "news_runs WHERE status = 'RUNNING'")
	assert.Contains(t, c.read("jobs?job=news-collect", "#list"), "Succeeded")

	w.news.SetQuota(0)
	w.finishJob(s, "news-collect")
	w.awaitRows(s, 1, "news_runs WHERE paused_until IS NOT NULL")
	require.Equal(t, http.StatusAccepted, s.send(http.MethodPost, newsAPI+"/backfill", `{"startDate": "2025-01-01"}`).status)
	const waits = `The day's quota is used up until \d{4}-\d\d-\d\d 00:[01]0:00`
	assert.Regexp(t, "Waiting.*"+waits, c.read("", "#news-health"))
	assert.Regexp(t, "(?:"+waits+".*Waiting.*){2}", c.read("news/runs", "#list"), "the backfill behind it waits too")
	assert.Regexp(t, "quota.*Waiting", c.read("jobs?job=news-collect", "#list"))
}

func showsWhatACorrectionChanged(t *testing.T, w *world, b browser) {
	w = w.collecting()
	number := w.news.Publish(time.Now()).Number
	for _, text := range []string{
		"창고 화재로 3명이 숨지고 12명이 다쳤다. 원인은 조사 중이다",
		"창고 화재로 12명이 숨지고 3명이 다쳤다. 원인은 조사 중이다",
		"창고 화재로 12명이 숨지고 3명이 다쳤다. 원인은 조사 중이다. <불>은 모두 꺼졌다.",
	} {
		w.news.Edit(number, func(a *newsbox.Article) { a.Content = text })
		w.run("news", "collect")
	}
	c := b.consoleOf(w.serve())
	assert.Equal(t, ". <불>은 모두 꺼졌다.", c.read(fmt.Sprint("news/articles/", number), "#version-2 :is(ins, del)"))
	c.do(chromedp.Evaluate[chromedp.Void](`document.querySelectorAll("details").forEach((details) => (details.open = true))`))
	assert.Equal(t, []string{"3", "12"}, c.texts("#version-1 del"))
	assert.Equal(t, []string{"12", "3"}, c.texts("#version-1 ins"))
}

func showsTheStateOfEachWebhook(t *testing.T, w *world, b browser) {
	w.site.AddShop(shop, 1)
	add := func(c consoleTab, name, url string) {
		c.open(c.root + "webhooks")
		c.do(chromedp.Evaluate[chromedp.Void](`document.querySelector("details.card").open = true`))
		require.NotEmpty(t, c.texts("details.card [name=name]"), "a field for the name")
		c.typeInto("details.card [name=name]", name)
		c.typeInto("details.card [name=url]", url)
		c.click("label", "crawl.run.finished")
		c.click("details.card button", "Add")
		c.sees(".secret", "whsec_")
	}

	hasty := w.with("PABAL_WEBHOOK_RETRY_DELAYS", "1ms").serve()
	ledger, pager := newInbox(t, http.StatusInternalServerError), newInbox(t, http.StatusBadGateway)
	add(b.consoleOf(hasty), "Ledger", ledger.url)
	for range 2 {
		w.run("crawl", "run", shop)
	}
	w.awaitRows(hasty, 2, "bus_dead_letters")
	ledger.answer(http.StatusOK)
	b.open("about:blank")
	hasty.stop()

	s := w.with("PABAL_WEBHOOK_RETRY_DELAYS", "10h").serve()
	c := b.consoleOf(s)
	add(c, "Pager", pager.url)
	add(c, "Resting", serveOnLoopback(t, http.HandlerFunc(func(reply http.ResponseWriter, _ *http.Request) {
		reply.Header().Set("Retry-After", "3000")
		reply.WriteHeader(http.StatusTooManyRequests)
	})))
	w.run("crawl", "run", shop)
	w.awaitRows(s, 2, "bus_deliveries WHERE failures = 1")
	w.awaitRows(s, 0, "bus_deliveries WHERE subscription = 'webhook.1'")

	assert.Contains(t, c.read("", "#verdict"), "Webhooks that are not taking their events: 3")
	assert.Regexp(t, `Ledger .*Has dead letters 0 2 `, c.read("webhooks", "#webhook-1"))
	assert.Regexp(t, `Pager .*HTTP 502.*Failing Next try in (9|10) h 1 0 `, c.shown("#webhook-2"))
	assert.Regexp(t, `Resting .*asked for a pause until .*Paused Next try in (9|10) h 1 0 `, c.shown("#webhook-3"))
	assert.Equal(t, "Pager", c.read("webhooks?state=FAILING", "#list b"))

	c.open(c.root + "webhooks")
	assert.Regexp(t, `Ledger.*Events not yet sent: 0\. Dead letters: 2\.`, evaluate[string](b, `document.querySelector("#webhook-1 .danger").value`))
	assert.Empty(t, c.texts("#list .badge.good"))
	c.click("#webhook-1 button", "Retry now")
	c.sees("#webhook-1 .badge", "Healthy")
	assert.Len(t, ledger.got(), 3)

	moved := newInbox(t, http.StatusOK)
	c.click("#webhook-2 a", "Pager")
	c.sees("h1", "Pager")
	c.typeInto("[name=url]", moved.url+kb.Enter)
	c.sees("#webhook-2 .badge", "Healthy")
	assert.Len(t, moved.got(), 1, "what the old address refused goes to the new one")
}

func showsWhatHasBeenPruned(t *testing.T, w *world, b browser) {
	w = w.collecting()
	w.site.AddShop(shop, 1)
	number := w.news.Publish(time.Now()).Number
	w.news.Add(newsbox.Article{JSON: "{}"})
	w.run("news", "collect")
	s := w.with("PABAL_RETENTION", "1ms").serve()
	runID := s.startCrawl()
	s.addSchedule("never-crawled", "")
	w.awaitRunsEnded(s.process)
	customer := s.as(s.signUp("customer").AccessToken)
	require.NoError(t, w.pay(customer, customer.payableOrder(s.openStall(1)), emptyCard))
	w.awaitRest(s.process)
	orderID, err := db.Value[string](t.Context(), w.db(), "SELECT id FROM orders")
	require.NoError(t, err)

	c := b.consoleOf(s)
	product, article := fmt.Sprint("crawl/products/", w.site.Items(shop)[0].ItemNo), fmt.Sprint("news/articles/", number)
	const toRuns, toTraces = `main a[href*="/runs/"], main a[href*="/runs?q"]`, `main a[href*="/traces/"]`
	for path, links := range map[string]string{product: toRuns, "news/rejected": toRuns, article: toTraces, "crawl/runs/" + runID: toTraces, "news/runs": toTraces} {
		assert.NotEmpty(t, c.read(path, links), path)
	}

	// The events that a payment keeps for its later look-ups are due long after the test.
	dbtest.Exec(t, w.db(), "DELETE FROM bus_deliveries")
	dbtest.Exec(t, w.db(), "DELETE FROM bus_lanes")
	w.finishJob(s, "prune")
	for _, path := range []string{article, "crawl/runs/" + runID, "news/runs"} {
		assert.Empty(t, c.read(path, toTraces), path)
	}
	assert.Contains(t, c.read("shop/orders/"+orderID, "#timeline"), "been pruned")
	assert.Contains(t, c.read("traces/"+runID, "#timeline"), "been pruned")
	assert.NotContains(t, c.read("traces/a-typing-mistake", "#timeline"), "been pruned")

	w.finishJob(s, "crawl-prune")
	w.finishJob(s, "news-prune")
	for _, path := range []string{product, "news/rejected"} {
		assert.Empty(t, c.read(path, toRuns), path)
	}
	for _, path := range []string{"crawl/sellers/1", "crawl/runs", "crawl/runs?seller=1", "crawl/runs/" + runID, "crawl/tasks", "news/runs"} {
		assert.Contains(t, c.read(path, "main"), "been pruned", path)
	}
	assert.Contains(t, c.read("crawl/sellers/2", "#runs"), "not been crawled yet")
}

func showsThatAlertsAreNotSent(t *testing.T, w *world, b browser) {
	w.news.Inject(newsbox.Fault{Reply: newsbox.Code("31")})
	pagerDuty := newInbox(t, http.StatusBadRequest)
	s := w.collecting().with("PABAL_ALERT_PAGERDUTY_BASE_URL", pagerDuty.url).with("PABAL_ALERT_PAGERDUTY_ROUTING_KEY", strings.Repeat("k", 32)).serve()
	w.awaitRows(s, 1, "alert_channels WHERE failures > 0")
	c := b.consoleOf(s)
	assert.Contains(t, c.shown("#verdict"), "Alerts are not reaching pagerduty")

	pagerDuty.answer(http.StatusAccepted)
	w.awaitRows(s, 0, "alert_channels WHERE failures > 0")
	assert.NotContains(t, c.read("", "#verdict"), "not reaching")
}
