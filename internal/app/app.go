// Package app wires the backbone and the applications together, by the settings and their roles.
package app

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cache"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/config"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
	"github.com/pabal-dev/pabal/internal/platform/trace"
	"github.com/pabal-dev/pabal/internal/shop"
)

// App is Pabal on one open, migrated database. Nothing runs until Serve or Work is called.
type App struct {
	ops.Backbone
	Tokens *token.Store
	Signer *token.Signer
	// Crawl and News are nil in a process without their roles.
	Crawl *crawler.Service
	News  *collector.Service
	Shop  *shop.Shop
	// Invitation, if it is set before Serve, makes a link that signs in to the console.
	Invitation console.Invitation
	// Created says that the database held no table of Pabal's until Open.
	Created bool
	// Migrated says what Open did to each schema.
	Migrated []db.Migrated

	Config  config.Config
	log     *slog.Logger
	tracer  trace.Tracer
	cache   *cache.Cache
	metrics *prometheus.Registry
	brokers
}

func (a *App) assemble(ctx context.Context) (err error) {
	c := a.Config
	a.Migrated, err = a.DB.Migrate(ctx, schemasOf(c.HasRole)...)
	if err != nil {
		return err
	}
	if a.tracer, err = trace.New(ctx, c.Trace.OTLPEndpoint); err != nil {
		return err
	}
	a.Tokens = token.NewStore(a.DB, c.AdminToken.Reveal())
	if a.Signer, err = token.NewSigner(ctx, a.DB, c.AuthSecret.Reveal()); err != nil {
		return err
	}
	a.Impersonal = impersonal(c)
	a.Peers = ops.NewPeers(c.Peers, a.Signer, c.Breaker.Timeout, a.log)
	if a.cache, err = cache.Open(c.Redis.URL.Reveal(), c.Redis.Timeout, a.log); err != nil {
		return err
	}
	a.Bus = bus.New(a.DB, bus.Options{
		Lease: c.Bus.Lease, PollInterval: c.Bus.PollInterval, BatchSize: c.Bus.BatchSize,
		HandlerTimeout: c.Bus.HandlerTimeout, RetryDelays: c.Bus.RetryDelays,
		MaxDeaths: c.Bus.MaxDeaths, MaxReplays: c.Bus.MaxReplays, ReplayBatch: c.Bus.ReplayBatch,
		Drain: c.ShutdownTimeout, Log: a.log, Tracer: a.tracer, Metrics: a.metrics,
	})
	a.Cron = cron.New(a.DB, a.Bus, cron.Options{Zone: c.Timezone, PollInterval: c.Cron.PollInterval, Grace: c.Cron.Grace, Log: a.log})
	a.AddJobs(c.Bus.ReplayCron, c.Bus.PruneCron, c.Retention)

	a.Checks = bus.Checks()
	if c.HasRole("crawl") {
		a.Crawl = crawler.New(a.DB, a.Bus, crawlOptions(c, a.log))
		a.Paced = []string{crawler.WorkerSubscription}
		a.Crawl.AddJobs(a.Cron, c.Crawl.SweepCron, c.Bus.PruneCron)
		a.Checks = append(a.Checks, crawler.Checks()...)
	}
	if c.HasRole("news") {
		a.News = collector.New(a.DB, a.Bus, newsOptions(c, a.log))
		a.News.AddJobs(a.Cron, c.News.CollectCron, c.Bus.PruneCron)
		a.Checks = append(a.Checks, a.News.Checks()...)
	}
	if a.Shop, err = shop.New(a.DB, a.Bus, a.Cron, a.shopOptions()); err != nil {
		return err
	}
	a.Checks = append(a.Checks, a.Shop.Checks()...)
	a.AddAuditJob(c.AuditCron)
	for _, schema := range roleSchemas() {
		if c.HasRole(schema.Name) {
			a.Services = append(a.Services, schema.Name)
		}
	}

	if err := errors.Join(a.connectKafka(), a.connectSQS(ctx), a.openWebhooks(ctx)); err != nil {
		return err
	}
	if err := a.Bus.Register(ctx); err != nil {
		return err
	}
	return a.Cron.Register(ctx, false)
}

func crawlOptions(settings config.Config, log *slog.Logger) crawler.Options {
	c := settings.Crawl
	return crawler.Options{
		Endpoints: mustit.Endpoints{
			BaseURL: c.BaseURL, ListPath: c.ListPath, DetailPath: c.DetailPath, OptionsPath: c.OptionsPath,
			SellerParam: c.SellerParam, PageParam: c.PageParam, SizeParam: c.SizeParam, OrderParam: c.OrderParam,
		},
		UserAgent: c.UserAgent, ObeyRobots: c.ObeyRobots, Rate: c.Rate, Concurrency: c.Concurrency, Lanes: c.Lanes,
		MaxRetries: c.MaxRetries, MaxManualRetries: c.MaxManualRetries, MaxDeaths: c.MaxDeaths,
		PageSize: c.PageSize, MaxPasses: c.MaxPasses, FailuresBeforeAlert: c.FailuresBeforeAlert,
		Timeout: c.Timeout, RetryDelay: c.RetryDelay, RefreshAfter: c.RefreshAfter, StallAfter: c.StallAfter,
		MaxPause: c.MaxPause, RecoverAfter: c.RecoverAfter, Retention: settings.Retention,
		Zone: settings.Timezone, Log: log,
	}
}

func newsOptions(settings config.Config, log *slog.Logger) collector.Options {
	n := settings.News
	return collector.Options{
		API:      safetydata.Options{BaseURL: n.BaseURL, Key: n.APIKey.Reveal(), Timeout: n.Timeout},
		PageSize: n.PageSize, Concurrency: n.Concurrency, MaxRetries: n.MaxRetries, Rounds: n.Rounds, MaxPasses: n.MaxPasses,
		RetryDelay: n.RetryDelay, StaleAfter: n.StaleAfter, Retention: settings.Retention,
		TrackUpdates: n.TrackUpdates, Publish: n.Publish, Topic: n.Topic, Log: log,
	}
}

// Close sends the last spans and disconnects. Stop Serve and Work first.
func (a *App) Close() error {
	if a.Crawl != nil {
		a.Crawl.Close()
	}
	if a.News != nil {
		a.News.Close()
	}
	if a.kafka != nil {
		a.kafka.Close()
	}
	if a.Shop != nil {
		a.Shop.Close()
	}
	a.Peers.Close()
	a.cache.Close()
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	if err := a.tracer.Close(ctx); err != nil {
		a.log.Warn("the last spans were not exported", "error", err)
	}
	return a.DB.Close()
}
