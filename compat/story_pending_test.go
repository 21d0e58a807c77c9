package compat_test

import (
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

func (s *story) leaveWorkPending() {
	ctx := s.t.Context()

	// A receiver that is down: one event dies, and the later ones are its backlog.
	s.receiverDown.Store(true)
	s.HookSecret = s.field(s.ok(s.admin, "POST ops/webhooks", `{"url": "http://`+s.address+`/hook", "topics": ["order.created"]}`), "secret")
	s.ToExpire = s.order()
	s.pass(time.Minute)
	s.tellOfAnAlert()
	s.ToPay, s.Doubt = s.order("basket"), s.order()

	// A payment in doubt, whose next check is a delayed message.
	s.toss.Inject(tossbox.Fault{Kind: tossbox.Confirm, Times: 1, Effect: tossbox.ActThenDrop()})
	s.toss.Inject(tossbox.Fault{Effect: tossbox.Drop()})
	s.DoubtKey = s.pay(s.AccessToken, s.Doubt)
	s.DoubtAmount = s.toss.Entry(s.DoubtKey).Charged

	// A sweep that ran out of quota after its first page.
	for n := range int64(4) {
		s.Articles = append(s.Articles, newsbox.Article{Number: 301 + n, Title: "대설", Content: "첫 줄\n둘째 줄", Written: s.clock.Now(), Registered: s.clock.Now()})
		s.news.Add(s.Articles[n])
	}
	s.news.SetPageCap(2)
	s.news.SetQuota(1)
	s.NewsRun = s.backfill(s.clock.Now())

	// With the workers gone: a crawl that has read half of its list, and an order that nobody has heard of.
	s.close()
	s.variables["PABAL_CRAWL_PAGE_SIZE"] = "1"
	s.openIdle()
	s.CrawlRun = s.field(s.ok(s.admin, "POST crawl/tasks/trigger", `{"crawlScheduleId": 2}`), "data", "runId")
	for range 2 {
		require.NoError(s.t, s.app.Bus.Step(ctx, crawler.WorkerSubscription))
	}
	s.Queued = s.field(s.ok(s.AccessToken, "POST orders", s.Basket), "orderId")

	s.rememberPrunedEvent()
	require.NoError(s.t, s.app.Bus.NoteBacklog(ctx))
	var err error
	s.Session, err = s.app.Tokens.OpenSession(ctx, s.admin, time.Hour)
	require.NoError(s.t, err)
	s.HookOwed, err = db.Values[string](ctx, s.app.DB, `SELECT event_id FROM bus_deliveries WHERE subscription = 'webhook.1'
		UNION SELECT event_id FROM bus_dead_letters WHERE subscription = 'webhook.1'`)
	require.NoError(s.t, err)
	s.StoppedAt = s.clock.Now()
	s.paths = append(s.paths, "/api/collector/runs/"+s.NewsRun, "crawl/runs/"+s.CrawlRun)

	require.Len(s.t, s.HookOwed, 4)
	require.Equal(s.t, 1, dbtest.Count(s.t, s.app.DB, "bus_dead_letters"))
	require.Equal(s.t, 1, dbtest.Count(s.t, s.app.DB, "payments WHERE status = 'PAYMENT_REQUEST' AND check_at > ?", s.StoppedAt))
}
