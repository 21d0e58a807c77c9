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

	"github.com/pabal-dev/pabal/internal/backbone/alert/notify"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/console"
)

const (
	backlogInterval  = 10 * time.Second
	databaseInterval = 5 * time.Second
)

// Version is the module's version as Go recorded it at build time.
func Version() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" && build.Main.Version != "(devel)" {
		return build.Main.Version
	}
	return "devel"
}

// Serve answers HTTP, fires schedules and runs the workers of this process's roles until ctx ends, and then drains.
// Call it once.
func (a *App) Serve(ctx context.Context, listener net.Listener) error {
	if err := a.Start(ctx); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	for _, loop := range a.loops() {
		running.Go(func() { loop(ctx) })
	}
	api := a.API()
	debug.FreeOSMemory() // or an idle process would hold on to its start-up memory for minutes
	return api.Serve(ctx, listener, a.Config.ShutdownTimeout)
}

// Start does what a server does once, before it takes requests. Serve calls it.
func (a *App) Start(ctx context.Context) error {
	err := a.Cron.Register(ctx, true)
	for _, r := range a.running {
		if r.Start != nil && err == nil {
			err = r.Start(ctx)
		}
	}
	if err != nil {
		return err
	}
	return errors.Join(a.warnOfIdleRelays(ctx), web.Proxies(a.Config.HTTP.TrustedProxies).ResolveAlerts(ctx, a.DB))
}

// loops returns all that a server runs beside its API. Each returns once its ctx has ended.
func (a *App) loops() []func(context.Context) {
	every := func(interval time.Duration, what string, step func(context.Context) error) func(context.Context) {
		return func(ctx context.Context) { bus.Every(ctx, interval, a.Log, what, step) }
	}
	subscriptions, alerts := a.Bus.Subscriptions(), a.Config.Alert
	alerts.Log, alerts.Metrics = a.Log, a.metrics
	loops := []func(context.Context){
		a.Cron.Run, a.Webhooks.Run,
		notify.New(a.DB, a.Bus, alerts, alerts.Channels(a.Config.Timezone)...).Run,
		every(time.Second, "checking stored times", a.ClockWatcher().Step),
		every(databaseInterval, "checking the database", ops.NewDatabaseWatcher(a.DB, a.Log).Step),
		every(backlogInterval, "noting the backlog", a.Bus.NoteBacklog),
		func(ctx context.Context) {
			<-ctx.Done()
			a.Log.Info("stopping once the work under way has finished", "at_most", a.Config.ShutdownTimeout)
		},
	}
	if a.kafka != nil {
		loops = append(loops, a.kafka.Run)
	}
	for _, r := range a.running {
		runsElsewhere := func(name string) bool { return slices.Contains(r.RunElsewhere, name) }
		subscriptions = slices.DeleteFunc(subscriptions, runsElsewhere)
		if r.Run != nil {
			loops = append(loops, r.Run)
		}
	}
	return append(loops, func(ctx context.Context) { a.Bus.Run(ctx, subscriptions) })
}

// ClockWatcher returns a watcher of the stored times of this process's roles. Serve runs one.
func (a *App) ClockWatcher() *clock.Watcher {
	var repairs []clock.Repair
	for _, r := range a.running {
		repairs = append(repairs, r.ClockRepairs...)
	}
	c := a.Config.Alert
	// The bus goes last. Otherwise a message that it makes due could be snoozed again by a time not yet repaired.
	return clock.NewWatcher(a.DB, a.Log, slices.Concat(repairs, a.Cron.ClockRepairs(), a.Webhooks.ClockRepairs(),
		watch.ClockRepairs(), notify.ClockRepairs(max(c.Timeout, c.MaxRetryDelay, c.MaxPause, c.Slack.Interval)),
		a.Bus.ClockRepairs()))
}

// HasHandler reports whether this process has a subscription's handler. A shared database can also
// hold the work of other settings or another release.
func (a *App) HasHandler(subscription string) bool {
	return slices.Contains(a.Bus.Subscriptions(), subscription)
}

// Work runs the named subscriptions until stop is called, for a command that must not depend on
// a server running beside it. stop waits for its events to reach Kafka, and for the drain.
func (a *App) Work(ctx context.Context, subscriptions ...string) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	relays := slices.DeleteFunc(a.relays(), func(name string) bool { return !a.HasHandler(name) })
	subscriptions = slices.Concat(subscriptions, relays)
	var running sync.WaitGroup
	running.Go(func() { a.Bus.Run(ctx, slices.Compact(slices.Sorted(slices.Values(subscriptions)))) })
	return func() {
		a.awaitKafka(ctx)
		cancel()
		running.Wait()
	}
}

// API returns the routes of this process's roles. Serve calls it; call it once otherwise.
func (a *App) API() *web.API {
	a.metrics.MustRegister(a.Collector(), gauges{a}, collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	c := a.Config
	c.HTTP.Version, c.HTTP.Tokens, c.HTTP.Users, c.HTTP.Ready = Version(), a.Tokens, a.Signer, a.pingBrokers
	c.HTTP.Log, c.HTTP.Tracer, c.HTTP.Metrics = a.Log, a.tracer, a.metrics
	api := web.New(a.DB, c.HTTP)
	a.AddRoutes(api)
	for _, r := range a.running {
		if r.Routes != nil {
			r.Routes(api)
		}
	}
	pages := console.Options{
		Backbone: a.Backbone, Brokers: a.pingBrokers, Tokens: a.Tokens, Signer: a.Signer, Invitation: a.Invitation,
		SessionLifetime: c.ConsoleSession, Retention: c.Retention, Zone: c.Timezone, Language: c.Language,
		Version: Version(), Log: a.Log,
	}
	for _, d := range c.descriptions() {
		if d.Pages != nil {
			pages.Applications = append(pages.Applications, d.Pages)
		}
	}
	console.AddRoutes(api, pages)
	return api
}
