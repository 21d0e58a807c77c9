package app

import (
	"context"
	"errors"
	"net"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus/collectors"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const backlogInterval = 10 * time.Second

// Version is the module's version as Go recorded it at build time.
func Version() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" && build.Main.Version != "(devel)" {
		return build.Main.Version
	}
	return "devel"
}

// Serve answers HTTP, fires schedules and runs the workers of this process's roles until ctx
// ends, and then drains. Call it once.
func (a *App) Serve(ctx context.Context, listener net.Listener) error {
	if err := a.Cron.Register(ctx, true); err != nil {
		return err
	}
	if a.News != nil && a.News.Enabled() {
		if _, err := a.News.Collect(ctx, ""); err != nil {
			return err
		}
	}
	if err := errors.Join(a.Shop.Start(ctx), a.warnOfIdleRelays(ctx), web.Proxies(a.Config.HTTP.TrustedProxies).ResolveAlerts(ctx, a.DB)); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { a.Bus.Run(ctx, a.ownSubscriptions()) })
	running.Go(func() { a.Cron.Run(ctx) })
	running.Go(func() { a.consumeBrokers(ctx) })
	running.Go(func() { a.Webhooks.Run(ctx) })
	running.Go(func() { a.sendAlerts(ctx) })
	running.Go(func() { a.watchHealth(ctx) })
	running.Go(func() { bus.Every(ctx, backlogInterval, a.log, "noting the backlog", a.Bus.NoteBacklog) })
	running.Go(func() { bus.Every(ctx, backlogInterval, a.log, "reporting refused orders", a.Shop.ReportOverload) })
	running.Go(func() {
		<-ctx.Done()
		a.log.Info("stopping once the work under way has finished", "at_most", a.Config.ShutdownTimeout)
	})
	defer running.Wait()
	defer stop()
	api := a.API()
	debug.FreeOSMemory() // what starting took, which an idle process would otherwise keep for minutes
	return api.Serve(ctx, listener, a.Config.ShutdownTimeout)
}

// Knows reports whether this process has a subscription's handler. A shared database can also
// hold the work of other settings or another release.
func (a *App) Knows(subscription string) bool {
	return slices.Contains(a.Bus.Subscriptions(), subscription)
}

// Work runs the named subscriptions until stop is called, for a command that must not depend on
// a server running beside it. stop waits for its events to reach Kafka, and for the drain.
func (a *App) Work(ctx context.Context, subscriptions ...string) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	subscriptions = slices.Concat(subscriptions, slices.DeleteFunc(relays(), func(name string) bool { return !a.Knows(name) }))
	var running sync.WaitGroup
	running.Go(func() { a.Bus.Run(ctx, slices.Compact(slices.Sorted(slices.Values(subscriptions)))) })
	return func() {
		a.awaitKafka(ctx)
		cancel()
		running.Wait()
	}
}

// ownSubscriptions leaves crawl tasks to the role crawl-worker, and to their queue if they have one.
func (a *App) ownSubscriptions() []string {
	return slices.DeleteFunc(a.Bus.Subscriptions(), func(name string) bool {
		return name == crawler.WorkerSubscription && (!a.Config.HasRole("crawl-worker") || a.tasks != nil)
	})
}

// API returns the routes of this process's roles. Serve calls it; call it once otherwise.
func (a *App) API() *web.API {
	a.metrics.MustRegister(a.Collector(), gauges{a}, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	api := web.New(a.DB, web.Options{
		Version: Version(), MaxInFlight: a.Config.HTTP.MaxInFlight, Timeout: a.Config.HTTP.Timeout,
		Tokens: a.Tokens, Users: a.Signer, Ready: a.brokersAnswer, TrustedProxies: a.Config.HTTP.TrustedProxies, Log: a.log, Tracer: a.tracer, Metrics: a.metrics,
	})
	a.AddRoutes(api)
	if a.Config.HasRole("crawl-api") {
		a.Crawl.AddRoutes(api)
	}
	if a.News != nil {
		a.News.AddRoutes(api)
	}
	a.Shop.AddRoutes(api)
	console.AddRoutes(api, console.Options{
		Backbone: a.Backbone, Crawl: a.Crawl, News: a.News, Shop: a.Shop, Brokers: a.brokersAnswer,
		Tokens: a.Tokens, Signer: a.Signer, SessionLifetime: a.Config.ConsoleSession, Invitation: a.Invitation,
		Retention: a.Config.Retention, Version: Version(), Zone: a.Config.Timezone, Language: event.Language(a.Config.Language), Log: a.log,
	})
	return api
}
