// Package news is the application that collects Korea's disaster news.
package news

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/commands"
	"github.com/pabal-dev/pabal/internal/news/pages"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
)

const name = "news"

// Module plugs the application into the program.
type Module struct {
	Options collector.Options
	// Collector is set by Open, so it is nil in a process without the role news.
	Collector *collector.Service
}

// Describe implements app.Module.
func (m *Module) Describe() app.Description {
	service, allowlist := app.Service{Schema: collector.Schema()}, ops.NamedAfter(name)
	if m.Options.Publish {
		service.Topics = []string{m.Options.Topic}
	}
	allowlist.Topics = append(allowlist.Topics, m.Options.Topic)
	return app.Description{
		Name: name, Services: []app.Service{service}, Settings: m.Options.Settings, Allowlist: allowlist,
		Pages: func(c *console.Console) console.Section { return pages.Add(c, m.Collector) },
		Doctor: func(_ context.Context, d *app.Doctor) []doctor.Check {
			probe := func() (doctor.Check, error) { return doctor.Check{Probe: m.probeAPI}, nil }
			return []doctor.Check{d.IfUsed("news", name, "news.api_key", m.Options.API.Key != "", probe)}
		},
	}
}

// Open implements app.Module.
func (m *Module) Open(_ context.Context, a *app.App) (app.Running, error) {
	m.Options.Retention, m.Options.Log = a.Config.Retention, a.Log
	s := collector.New(a.DB, a.Bus, m.Options)
	s.AddJobs(a.Cron, a.Config.Bus.PruneCron)
	m.Collector = s
	running := app.Running{Routes: s.AddRoutes, Checks: s.Checks(), ClockRepairs: s.ClockRepairs(), Close: s.Close}
	if s.Enabled() {
		running.Gauges = []app.Gauge{
			app.AgeGauge("pabal_news_staleness_seconds", s.Staleness, "Time since the last successful sweep."),
		}
		running.Start = func(ctx context.Context) error {
			_, err := s.Collect(ctx, "")
			return err
		}
	}
	return running, nil
}

// Command implements cli.Application.
func (m *Module) Command(c *cli.Invocation) *cobra.Command {
	return cli.NeedsRole(name, commands.New(c, &m.Options, func() *collector.Service { return m.Collector }))
}

func (m *Module) probeAPI(ctx context.Context) doctor.Result {
	api := safetydata.NewClient(m.Options.API)
	defer api.Close()
	_, err := api.Fetch(ctx, time.Now(), 1, 1)
	switch _, refused := errors.AsType[*safetydata.Refusal](err); {
	case err == nil:
		return doctor.Pass("the API takes the key; this used one call of the daily quota")
	case errors.Is(err, safetydata.ErrQuota):
		return doctor.Warn("if that recurs, make news.collect_cron less frequent", "%v", err)
	case refused:
		return doctor.Fail("", err)
	}
	return doctor.Fail("check news.base_url, and that it can be reached from here; "+
		"each try may use one call of the daily quota", err)
}
