// Package crawl is the application that tracks shops' catalogues, prices and stock.
package crawl

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/commands"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/pages"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// The roles. The API serves the routes and takes triggers; a worker calls the site.
const (
	name       = "crawl"
	roleAPI    = "crawl-api"
	roleWorker = "crawl-worker"
)

// slowAfter is short, so that even a few workers keep twenty slow hosts at their pace.
const slowAfter = 200 * time.Millisecond

// Module is the application as the program sees it.
type Module struct {
	Options crawler.Options
	SQS     QueueOptions
	// Crawler is set by Open, so it is nil in a process that has no crawl role.
	Crawler *crawler.Service
}

// Describe implements app.Module.
func (m *Module) Describe() app.Description {
	return app.Description{
		Name: name, Roles: []string{roleAPI, roleWorker},
		Services: []app.Service{{
			Schema: crawler.Schema(), Topics: []string{string(catalog.ProductChanged), string(crawler.RunFinished)},
		}},
		Settings:  func() settings.List { return append(m.Options.Settings(), m.SQS.Settings()...) },
		Allowlist: ops.NamedAfter(name),
		Doctor:    m.doctorChecks,
		Pages:     func(c *console.Console) console.Section { return pages.Add(c, m.Crawler) },
	}
}

// Open implements app.Module.
func (m *Module) Open(ctx context.Context, a *app.App) (app.Running, error) {
	q, err := m.SQS.open(ctx, a.Config, a.Log)
	if err != nil {
		return app.Running{}, err
	}
	m.Options.Retention, m.Options.Zone, m.Options.Log = a.Config.Retention, a.Config.Timezone, a.Log
	m.Options.Language, m.Options.SlowAfter = a.Config.Language, slowAfter
	m.Crawler = crawler.New(a.DB, a.Bus, a.Watches, m.Options)
	m.Crawler.AddJobs(a.Cron, a.Config.Bus.PruneCron)
	running := app.Running{
		Checks: crawler.Checks(), ClockRepairs: m.Crawler.ClockRepairs(),
		Paced: []string{crawler.WorkerSubscription}, Relays: []string{crawler.RelaySubscription},
		Run: m.connect(q, a), Ready: q.ping, Close: m.Crawler.Close,
		Gauges: []app.Gauge{app.AgeGauge("pabal_crawl_staleness_seconds", m.Crawler.Staleness,
			"Longest that a seller with an active cron schedule has gone without a successful crawl.")},
	}
	if a.Config.HasRole(roleAPI) {
		running.Routes = m.Crawler.AddRoutes
	}
	if !a.Config.HasRole(roleWorker) || q.tasks != nil {
		running.RunElsewhere = []string{crawler.WorkerSubscription}
	}
	return running, nil
}

// Command implements cli.Application.
func (m *Module) Command(c *cli.Invocation) *cobra.Command {
	return cli.NeedsRole(name, commands.New(c, &m.Options, func() *crawler.Service { return m.Crawler }))
}
