// Package app runs the backbone, and the applications that a process's roles select. It knows an application only as
// a Module.
package app

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// App is Pabal on one open, migrated database. Nothing runs until Serve or Work is called.
type App struct {
	ops.Backbone
	Config Config
	Log    *slog.Logger
	Tokens *token.Store
	Signer *token.Signer
	// Invitation, if it is set before Serve, makes a link that signs in to the console.
	Invitation console.Invitation
	// Created says that the database held no table of Pabal's until Open.
	Created bool
	// Migrated says what Open did to each schema.
	Migrated []db.Migrated

	running []Running
	kafka   *kafka.Connector // nil when Kafka is off
	tracer  trace.Tracer
	metrics *prometheus.Registry
}

func (a *App) assemble(ctx context.Context) (err error) {
	c := a.Config
	a.Services = c.ownServices()
	if a.Migrated, err = a.DB.Migrate(ctx, c.Schemas(a.Services)...); err != nil {
		return err
	}
	if a.tracer, err = trace.New(ctx, c.OTLPEndpoint); err != nil {
		return err
	}
	a.Tokens = token.NewStore(a.DB, c.AdminToken.Reveal())
	if a.Signer, err = token.NewSigner(ctx, a.DB, c.AuthSecret.Reveal()); err != nil {
		return err
	}
	a.Peers = ops.NewPeers(c.Peers, a.Signer, c.Breaker.Timeout, a.Log)
	c.Bus.Drain, c.Bus.Log, c.Bus.Tracer, c.Bus.Metrics = c.ShutdownTimeout, a.Log, a.tracer, a.metrics
	a.Bus = bus.New(a.DB, c.Bus)
	c.Cron.Zone, c.Cron.Log = c.Timezone, a.Log
	a.Cron = cron.New(a.DB, a.Bus, c.Cron)
	sender, err := c.mailSender()
	if err != nil {
		return err
	}
	a.Watches = watch.New(a.DB, a.Bus, a.Cron,
		watch.Options{Language: c.Language, Zone: c.Timezone, Mail: sender, Retention: c.Retention, Log: a.Log})
	a.AddJobs(c.Bus.ReplayCron, c.Bus.PruneCron, c.Retention)
	if err := a.openModules(ctx); err != nil {
		return err
	}
	a.AddAuditJob(c.AuditCron)

	// A webhook gets only what is published in its own database, so it is offered no other topic.
	stored, err := a.DB.StoredSchemas(ctx)
	c.Webhook.Topics = c.topicsOf(stored)
	a.Webhooks = webhook.New(a.DB, a.Bus, c.Webhook)
	if err := errors.Join(err, a.connectKafka()); err != nil {
		return err
	}
	if err := a.Bus.Register(ctx); err != nil {
		return err
	}
	return a.Cron.Register(ctx, false)
}

func (a *App) openModules(ctx context.Context) error {
	a.Checks = bus.Checks()
	// A read token may see these alerts: they hold only counts, times, hosts and HTTP statuses.
	a.Allowlist.Causes = db.Patterns{
		"audit *", "watch-*", "webhook-*", "untrusted-proxy:*", ops.CauseLogHeld, clock.Cause,
	}
	for _, m := range a.Config.Modules {
		d := m.Describe()
		a.Allowlist.Add(d.Allowlist) // even if it is not opened, since a peer or another process may run it
		a.Bus.AddPayloadSources(d.PayloadSources...)
		if !a.Config.HasRole(d.Name) {
			continue
		}
		running, err := m.Open(ctx, a)
		if a.running = append(a.running, running); err != nil {
			return err
		}
		a.Checks, a.Paced = append(a.Checks, running.Checks...), append(a.Paced, running.Paced...)
	}
	a.Checks = append(a.Checks, a.Watches.Checks()...)
	return nil
}

// Close sends the last spans and disconnects. Stop Serve and Work first.
func (a *App) Close() error {
	for _, r := range a.running {
		if r.Close != nil {
			r.Close()
		}
	}
	if a.kafka != nil {
		a.kafka.Close()
	}
	if a.Watches != nil {
		a.Watches.Close()
	}
	a.Peers.Close()
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	if err := a.tracer.Close(ctx); err != nil {
		a.Log.Warn("the last spans were not exported", "error", err)
	}
	return a.DB.Close()
}
