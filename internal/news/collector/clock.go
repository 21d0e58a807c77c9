package collector

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// ClockRepairs undo the effects of a clock that ran ahead: postponed sweeps and skipped days.
func (s *Service) ClockRepairs() []clock.Repair {
	return []clock.Repair{
		{Of: "the news sweep's mark", Run: repairWatermarks},
		{Of: "the news quota's wait", Run: repairQuotaWait},
		{Of: "the last news sweep", Run: clock.Column{Table: "news_coverage", Name: "last_success_at"}.Repair},
		{Of: "the first news sweep", Run: clock.Column{Table: "news_coverage", Name: "first_run_at"}.Repair},
		// These say when to look back a week, and when to repeat a backfill.
		{Of: "news sweeps' starts", Run: clock.Column{Table: "news_runs", Name: "created_at"}.Repair},
		{Of: "news sweeps' ends", Run: clock.Column{Table: "news_runs", Name: "finished_at"}.Repair},
	}
}

func repairWatermarks(ctx context.Context, d *db.DB) (repaired int64, err error) {
	for _, set := range dataSets {
		n, err := repairWatermark(ctx, d, set)
		if repaired += n; err != nil {
			return repaired, err
		}
	}
	return repaired, nil
}

// repairWatermark moves the watermark back to the day before the newest row, whose time comes from the source's clock.
// Sweeps under the wrong clock asked for future days, so they found nothing after it.
func repairWatermark(ctx context.Context, d *db.DB, set *dataSet) (int64, error) {
	latest := dayOf(clock.Horizon(d))
	ahead, err := db.Values[int](ctx, d, "SELECT 1 FROM news_coverage WHERE id = ? AND mark > ?", set.coverageID, latest)
	if err != nil || len(ahead) == 0 {
		return 0, err
	}
	return db.Returning(ctx, d, func(ctx context.Context, tx *db.Tx) (int64, error) {
		newest, err := db.Value[*time.Time](ctx, tx,
			"SELECT MAX("+set.timeColumn+") FROM "+set.table+" WHERE "+set.timeColumn+" <= ?", tx.Now())
		if err != nil {
			return 0, err
		}
		if newest == nil {
			newest = new(tx.Now())
		}
		return tx.Affect(ctx, "UPDATE news_coverage SET mark = ? WHERE id = ? AND mark > ?",
			dayOf(*newest).previous(), set.coverageID, latest)
	})
}

// repairQuotaWait corrects only the time that the run shows. The bus repairs its message, which then retries.
func repairQuotaWait(ctx context.Context, d *db.DB) (int64, error) {
	furthest := quotaReset(clock.Horizon(d)).Sub(d.Now())
	column := clock.Column{Table: "news_runs", Name: "paused_until", Where: "open_name IS NOT NULL", MaxAhead: furthest}
	return column.Repair(ctx, d)
}
