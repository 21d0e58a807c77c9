package console

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
)

const (
	chartedMinutes  = 60
	alertsShown     = 5
	webhooksChecked = 200
)

func (c *Console) addOverview() {
	parts := []Part{Show(here, "welcome", func(*Visit) (bool, error) { return c.isDemo(), nil })}
	for _, section := range c.sections {
		parts = append(parts, section.Lead...)
	}
	parts = append(parts, Show(here, "overview", c.overview))
	for _, section := range c.sections {
		parts = append(parts, section.Health...)
	}
	c.Page("{$}", append(parts, Show(here, "activity", c.activity))...)

	c.Page("alerts", Show(chosenDatabase, "alerts", func(v *Visit) (Listing[alert.Alert], error) {
		status, severity := alert.Status(v.Query("status")), alert.Severity(v.Query("severity"))
		filter := alert.Filter{Status: status, Severity: severity, Words: v.Words()}
		page, err := c.ViewFor(v.Scope).Alerts(v.Context(), filter, v.Paging())
		return ListOf(v, page), err
	}))
	c.Act("alerts/{id}/resolve", chosenDatabase, func(v *Visit) error {
		_, err := db.Returning(v.Context(), c.DB, func(ctx context.Context, tx *db.Tx) (alert.Alert, error) {
			return alert.Dismiss(ctx, tx, v.ID())
		})
		return v.GoBack(err, v.Say("The alert is resolved. If its cause recurs, a new one opens."))
	})
	c.Page("audit", Show(chosenDatabase, "audit", c.lastAudit))
}

type overview struct {
	ops.Status
	Audit    auditView
	Troubles []link
}

func (c *Console) overview(v *Visit) (o overview, err error) {
	if o.Status, err = c.Status(v.Context()); err != nil {
		return o, err
	}
	if o.Audit, err = c.lastAudit(v); err != nil {
		return o, err
	}
	add := func(text, url string) { o.Troubles = append(o.Troubles, link{Text: text, URL: url}) }
	note := func(count int64, words Phrase, url string) {
		if count > 0 {
			add(v.Say(words, count), url)
		}
	}
	note(o.OpenAlerts, Phrase("Open alerts: %d"), Path+"alerts?status=OPEN")
	note(o.DeadLetters, Phrase("Dead letters: %d"), Path+"dead-letters")
	note(int64(o.Audit.Findings), Phrase("Audit findings: %d"), Path+"audit")
	note(o.Lagging, Phrase("Subscriptions that are over five minutes behind: %d"), Path+"subscriptions?show=owed")
	note(o.StuckWebhooks, Phrase("Webhooks that are not taking their events: %d"), Path+"webhooks")
	channels, err := alert.FailingChannels(v.Context(), c.DB)
	if err != nil {
		return o, err
	}
	for _, channel := range channels {
		add(v.Say("Alerts are not reaching %s. The log says why.", channel), Path+"alerts")
	}
	off, err := c.Webhooks.List(v.Context(), webhook.Filter{Status: webhook.Disabled}, db.Paging{Size: webhooksChecked})
	if err != nil {
		return o, err
	}
	piling := slices.DeleteFunc(off.Content, func(h webhook.Hook) bool { return h.Undelivered() == 0 })
	note(int64(len(piling)), Phrase("Webhooks that are switched off, with events piling up: %d"),
		Path+"webhooks?state=DISABLED")
	if err := c.Brokers(v.Context()); err != nil {
		add(v.Explain(err).Lead.Text, Path+"subscriptions?show=owed")
	}
	healthy := func(p ops.PeerStatus) bool { return p.Failure == nil && p.Well() }
	unhealthy := slices.DeleteFunc(slices.Clone(c.statusesOfPeers(v)), healthy)
	note(int64(len(unhealthy)), Phrase("Peers that need attention: %d"), "#peers")
	return o, nil
}

type activity struct {
	Throughput, Backlog Chart
	Alerts              db.Page[alert.Alert]
	Peers               []ops.PeerStatus
}

func (c *Console) activity(v *Visit) (a activity, err error) {
	minutes, err := c.Bus.Activity(v.Context(), chartedMinutes)
	if err != nil {
		return a, err
	}
	var handled, backlog []Bar
	for i, m := range minutes {
		label, unfinished := m.Start.In(v.zone).Format("15:04"), i == len(minutes)-1
		handled = append(handled, Bar{label, m.Handled, unfinished})
		backlog = append(backlog, Bar{label, m.Backlog, unfinished})
	}
	a.Throughput = v.BarChart(v.Say("Messages handled per minute"), handled, v.InUnits)
	a.Backlog = v.BarChart(v.Say("Backlog, at its highest in each minute"), backlog, v.InUnits)
	a.Peers = c.statusesOfPeers(v)
	a.Alerts, err = c.ViewFor(v.Scope).Alerts(v.Context(), alert.Filter{Status: alert.Open}, db.Paging{Size: alertsShown})
	return a, err
}

type auditView struct {
	Listing[audit.Outcome]
	// CheckedAt is nil if no audit has run.
	CheckedAt *time.Time
	Findings  int
}

func (c *Console) lastAudit(v *Visit) (view auditView, err error) {
	outcomes, err := c.ViewFor(v.Scope).LatestAudit(v.Context())
	for _, o := range outcomes {
		if view.Findings += o.Total; o.CheckedAt.After(*cmp.Or(view.CheckedAt, &time.Time{})) {
			view.CheckedAt = &o.CheckedAt
		}
	}
	view.Listing = listInMemory(v, outcomes, func(o audit.Outcome) (string, bool) {
		rows := Map(o.Findings, func(f audit.Finding) string { return f.Row + " " + f.Problem })
		return o.Check + " " + strings.Join(rows, " "), v.Query("show") == "" || o.Total > 0
	})
	return view, err
}
