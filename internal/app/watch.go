package app

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert/notify"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/shop/order"
)

const databaseInterval = 5 * time.Second

// watchHealth looks, until ctx ends, for the troubles that no request or job would meet.
func (a *App) watchHealth(ctx context.Context) {
	var watching sync.WaitGroup
	watching.Go(func() { bus.Every(ctx, time.Second, a.log, "checking stored times", a.ClockWatcher().Step) })
	watching.Go(func() {
		bus.Every(ctx, databaseInterval, a.log, "checking the database", ops.NewDatabaseWatcher(a.DB, a.log).Step)
	})
	watching.Wait()
}

// ClockWatcher returns a watcher of the stored times of this process's roles. Serve runs one.
func (a *App) ClockWatcher() *clock.Watcher {
	var repairs []clock.Repair
	if a.Crawl != nil {
		repairs = append(repairs, a.Crawl.ClockRepairs()...)
	}
	if a.News != nil {
		repairs = append(repairs, a.News.ClockRepairs()...)
	}
	if a.Shop.Order != nil {
		repairs = append(repairs, order.ClockRepairs()...)
	}
	if a.Shop.Payment != nil {
		repairs = append(repairs, a.Shop.Payment.ClockRepairs()...)
	}
	c := a.Config.Alert
	// The bus goes last, or a message that it brings back could be put off again by a time not yet repaired.
	return clock.NewWatcher(a.DB, a.log, slices.Concat(repairs, a.Cron.ClockRepairs(), a.Webhooks.ClockRepairs(),
		notify.ClockRepairs(max(c.Timeout, c.MaxRetryDelay, c.MaxPause, c.SlackInterval)), a.Bus.ClockRepairs()))
}
