package cli

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const demoDays = 30

// inventHistory gives the console's charts a month to show: a backfill of the sandbox's archive,
// and days of sales that have no orders behind them.
func inventHistory(ctx context.Context, a *app.App) error {
	today := a.DB.Now().In(a.Config.Timezone)
	return a.DB.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		for back := demoDays; back > 0; back-- {
			day := event.Day{Date: today.AddDate(0, 0, -back).Format(time.DateOnly), TotalOrders: 30 + rand.Int64N(60), AvgOrder: 60_000 + 100*rand.Int64N(300), Revision: 1}
			day.TotalSales = day.TotalOrders * day.AvgOrder
			if err := event.Publish(ctx, a.Bus, tx, event.DailyStatistics, day); err != nil {
				return err
			}
		}
		_, err := a.News.Start(ctx, tx, collector.Day(today.AddDate(0, 0, -demoDays).Format(time.DateOnly)))
		return err
	})
}
