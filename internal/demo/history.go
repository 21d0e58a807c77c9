package demo

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const historyDays = 30

// inventHistory gives the console's charts a month to show: a backfill of the sandbox's archive,
// and days of sales that have no orders behind them.
func (d *demo) inventHistory(ctx context.Context) error {
	today := d.DB.Now().In(d.Config.Timezone)
	return d.DB.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		for back := historyDays; back > 0; back-- {
			day := event.Day{Date: today.AddDate(0, 0, -back).Format(time.DateOnly), TotalOrders: 30 + rand.Int64N(60), AvgOrder: 60_000 + 100*rand.Int64N(300), Revision: 1}
			day.TotalSales = day.TotalOrders * day.AvgOrder
			if err := event.Publish(ctx, d.Bus, tx, event.DailyStatistics, day); err != nil {
				return err
			}
		}
		_, err := d.news.Collector.Start(ctx, tx, collector.Day(today.AddDate(0, 0, -historyDays).Format(time.DateOnly)))
		return err
	})
}
