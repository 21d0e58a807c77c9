package console

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
)

const (
	chartedMinutes = 60
	alertsShown    = 5
)

func (c *console) addOverview() {
	c.page("{$}",
		show(here, "overview", c.overview),
		show(crawlService, "crawl-health", c.crawlHealth),
		show(newsService, "news-health", func(v *visit) (collector.Summary, error) { return c.News.Summarise(v.ctx()) }),
		show(order.Name, "order-health", func(v *visit) (order.Today, error) { return c.Shop.Order.Today(v.ctx()) }),
		show(payment.Name, "payment-health", func(v *visit) (payment.Summary, error) { return c.Shop.Payment.Summarise(v.ctx()) }),
		show(here, "activity", c.activity))

	c.page("alerts", show(chosenDatabase, "alerts", func(v *visit) (listing[alert.Alert], error) {
		filter := alert.Filter{Status: alert.Status(v.Query("status")), Severity: alert.Severity(v.Query("severity")), Words: v.words()}
		page, err := c.ViewFor(v.Scope).Alerts(v.ctx(), filter, v.paging())
		return listOf(v, page), err
	}))
	c.act("alerts/{id}/resolve", chosenDatabase, func(v *visit) error {
		_, err := db.Returning(v.ctx(), c.DB, func(ctx context.Context, tx *db.Tx) (alert.Alert, error) { return alert.Dismiss(ctx, tx, v.id()) })
		return v.goBack(err, v.say("The alert is resolved. If its cause recurs, a new one opens."))
	})
	c.page("audit", show(chosenDatabase, "audit", c.lastAudit))
}

type crawlHealth struct {
	crawler.Summary
	// PausedUntil is set while runs wait for the site.
	PausedUntil *time.Time
}

func (c *console) crawlHealth(v *visit) (health crawlHealth, err error) {
	if health.Summary, err = c.Crawl.Summarise(v.ctx()); err == nil && health.RunningRuns > 0 {
		health.PausedUntil, err = c.crawlPause(v)
	}
	return health, err
}

type overview struct {
	ops.Status
	Audit    auditView
	Troubles []link
}

func (c *console) overview(v *visit) (o overview, err error) {
	if o.Status, err = c.Status(v.ctx()); err != nil {
		return o, err
	}
	if o.Audit, err = c.lastAudit(v); err != nil {
		return o, err
	}
	note := func(count int64, words phrase, path string) {
		if count > 0 {
			o.Troubles = append(o.Troubles, link{Text: v.say(words, count), URL: path})
		}
	}
	note(o.OpenAlerts, phrase("Open alerts: %d"), Path+"alerts?status=OPEN")
	note(o.DeadLetters, phrase("Dead letters: %d"), Path+"dead-letters")
	note(int64(o.Audit.Findings), phrase("Audit findings: %d"), Path+"audit")
	note(o.Lagging, phrase("Subscriptions that are over five minutes behind: %d"), Path+"subscriptions?show=owed")
	note(o.StuckWebhooks, phrase("Webhooks that are not taking their events: %d"), Path+"webhooks")
	channels, err := alert.FailingChannels(v.ctx(), c.DB)
	if err != nil {
		return o, err
	}
	for _, channel := range channels {
		o.Troubles = append(o.Troubles, link{Text: v.say("Alerts are not reaching %s. The log says why.", channel), URL: Path + "alerts"})
	}
	off, err := c.Webhooks.List(v.ctx(), webhook.Filter{Status: webhook.Disabled}, db.Paging{Size: maxOptions})
	if err != nil {
		return o, err
	}
	piling := slices.DeleteFunc(off.Content, func(h webhook.Hook) bool { return h.Undelivered() == 0 })
	note(int64(len(piling)), phrase("Webhooks that are switched off, with events piling up: %d"), Path+"webhooks?state=DISABLED")
	if err := c.Brokers(v.ctx()); err != nil {
		o.Troubles = append(o.Troubles, link{Text: c.explain(v, err).Lead.Text, URL: Path + "subscriptions?show=owed"})
	}
	ailing := slices.DeleteFunc(slices.Clone(c.statusesOfPeers(v)), func(p ops.PeerStatus) bool { return p.Failure == nil && p.Well() })
	note(int64(len(ailing)), phrase("Peers that need attention: %d"), "#peers")
	return o, nil
}

type activity struct {
	Throughput, Backlog chart
	Alerts              db.Page[alert.Alert]
	Peers               []ops.PeerStatus
}

func (c *console) activity(v *visit) (a activity, err error) {
	minutes, err := c.Bus.Activity(v.ctx(), chartedMinutes)
	if err != nil {
		return a, err
	}
	bars := func(value func(bus.Minute) int64) []bar {
		return pluck(minutes, func(m bus.Minute) bar {
			return bar{m.Start.In(v.zone).Format("15:04"), value(m), m == minutes[len(minutes)-1]}
		})
	}
	a.Throughput = v.barChart(v.say("Messages handled per minute"), bars(func(m bus.Minute) int64 { return m.Handled }), v.inUnits)
	a.Backlog = v.barChart(v.say("Backlog, at its highest in each minute"), bars(func(m bus.Minute) int64 { return m.Backlog }), v.inUnits)
	a.Peers = c.statusesOfPeers(v)
	a.Alerts, err = c.ViewFor(v.Scope).Alerts(v.ctx(), alert.Filter{Status: alert.Open}, db.Paging{Size: alertsShown})
	return a, err
}

type auditView struct {
	listing[audit.Outcome]
	// CheckedAt is nil if no audit has run.
	CheckedAt *time.Time
	Findings  int
}

func (c *console) lastAudit(v *visit) (view auditView, err error) {
	outcomes, err := c.ViewFor(v.Scope).LatestAudit(v.ctx())
	for _, o := range outcomes {
		if view.Findings += o.Total; o.CheckedAt.After(*cmp.Or(view.CheckedAt, &time.Time{})) {
			view.CheckedAt = &o.CheckedAt
		}
	}
	view.listing = listInMemory(v, outcomes, func(o audit.Outcome) (string, bool) {
		rows := pluck(o.Findings, func(f audit.Finding) string { return f.Row + " " + f.Problem })
		return o.Check + " " + strings.Join(rows, " "), v.Query("show") == "" || o.Total > 0
	})
	return view, err
}
