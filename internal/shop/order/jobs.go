package order

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// The service's jobs.
const (
	ExpiryJob     = "order-expiry"
	WarmJob       = "cache-warm"
	StatisticsJob = "daily-statistics"
)

const expiredAtOnce = 100

// AddJobs adds the service's jobs.
func (s *Service) AddJobs(scheduler *cron.Scheduler) {
	o := s.options
	scheduler.Add(cron.Job{Name: ExpiryJob, Expression: o.ExpiryCron, Missed: cron.RunOnce, Run: s.expireOverdue})
	scheduler.Add(cron.Job{Name: WarmJob, Expression: o.CacheWarmCron, Missed: cron.SkipMissed, Run: s.warmCache})
	scheduler.Add(cron.Job{Name: StatisticsJob, Expression: o.StatisticsCron, Missed: cron.RunOnce, Run: s.reportPastDays})
}

func (s *Service) expireOverdue(ctx context.Context, _ cron.Slot) error {
	cutoff := s.db.Now().Add(-s.options.PaymentWindow)
	for {
		overdue, err := db.Values[string](ctx, s.db, `SELECT id FROM orders WHERE unpaid = TRUE AND created_at <= ?
			ORDER BY created_at LIMIT ?`, cutoff, expiredAtOnce)
		if err != nil || len(overdue) == 0 {
			return err
		}
		err = s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return s.expireAll(ctx, tx, overdue) })
		if err != nil {
			return err
		}
	}
}

func (s *Service) expireAll(ctx context.Context, tx *db.Tx, ids []string) error {
	locked, err := lockOrders(ctx, tx, ids)
	if err != nil {
		return err
	}
	for _, o := range locked {
		// In the order's trace, not the job's.
		if err := s.expire(trace.Resume(ctx, trace.StartOf(o.ID)), tx, o); err != nil {
			return err
		}
	}
	return nil
}
