// Package news is the application that collects Korea's disaster news.
package news

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/commands"
	"github.com/pabal-dev/pabal/internal/news/pages"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
	"github.com/pabal-dev/pabal/internal/news/tagging"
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
	service.Topics = append(service.Topics, string(collector.TextEvents))
	allowlist.Topics = append(allowlist.Topics, m.Options.Topic, string(collector.TextEvents))
	return app.Description{
		Name: name, Services: []app.Service{service}, Settings: m.Options.Settings, Allowlist: allowlist,
		PayloadSources: []bus.PayloadSource{collector.FirstEvents()},
		Pages:          func(c *console.Console) console.Section { return pages.Add(c, m.Collector) },
		Doctor: func(_ context.Context, d *app.Doctor) []doctor.Check {
			return []doctor.Check{m.checkKey(d, "news", collector.Articles), m.checkKey(d, "texts", collector.Texts)}
		},
	}
}

// Open implements app.Module.
func (m *Module) Open(_ context.Context, a *app.App) (app.Running, error) {
	m.Options.Retention, m.Options.Log = a.Config.Retention, a.Log
	m.Options.Watches, m.Options.ConsoleURL = a.Watches, a.Config.ConsoleURL()
	s := collector.New(a.DB, a.Bus, m.Options)
	s.AddJobs(a.Cron, a.Config.Bus.PruneCron)
	m.Collector = s
	running := app.Running{
		Routes: s.AddRoutes, Checks: append(s.Checks(), tagging.Checks()...), ClockRepairs: s.ClockRepairs(),
		Start: s.Resume, Close: s.Close,
	}
	if s.Enabled() {
		running.Gauges = []app.Gauge{
			app.AgeGauge("pabal_news_staleness_seconds", s.Staleness, "Time since the last successful sweep."),
		}
		running.Start = func(ctx context.Context) error {
			_, err := s.Collect(ctx, "")
			return errors.Join(err, s.Resume(ctx))
		}
	}
	return running, nil
}

// Command implements cli.Application.
func (m *Module) Command(c *cli.Invocation) *cobra.Command {
	return cli.NeedsRole(name, commands.New(c, &m.Options, func() *collector.Service { return m.Collector }))
}

func (m *Module) checkKey(d *app.Doctor, check string, set collector.DataSet) doctor.Check {
	client := m.Options.Client(set)
	return d.IfUsed(check, name, client.DataSet.KeySetting(), client.Key != "", func() (doctor.Check, error) {
		return doctor.Check{Probe: func(ctx context.Context) doctor.Result { return probeAPI(ctx, client) }}, nil
	})
}

func probeAPI(ctx context.Context, client safetydata.Options) doctor.Result {
	api := safetydata.NewClient(client)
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
