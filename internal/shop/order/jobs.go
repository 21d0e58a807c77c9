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
	scheduler.Add(cron.Job{Name: ExpiryJob, Expression: s.options.ExpiryCron, Missed: cron.RunOnce, Run: func(ctx context.Context, _ cron.Slot) error {
		return s.expireOverdue(ctx)
	}})
	scheduler.Add(cron.Job{Name: WarmJob, Expression: s.options.CacheWarmCron, Missed: cron.SkipMissed, Run: func(ctx context.Context, _ cron.Slot) error {
		return s.warmCache(ctx)
	}})
	// One run catches up on every day that was missed.
	scheduler.Add(cron.Job{Name: StatisticsJob, Expression: s.options.StatisticsCron, Missed: cron.RunOnce, Run: func(ctx context.Context, slot cron.Slot) error {
		return s.reportDaysBefore(ctx, slot.Time)
	}})
}

func (s *Service) expireOverdue(ctx context.Context) error {
	cutoff := s.db.Now().Add(-s.options.PaymentWindow)
	for {
		overdue, err := db.Values[string](ctx, s.db, "SELECT id FROM orders WHERE unpaid = TRUE AND created_at <= ? ORDER BY created_at LIMIT ?", cutoff, expiredAtOnce)
		if err != nil || len(overdue) == 0 {
			return err
		}
		if err := s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return s.expireAll(ctx, tx, overdue) }); err != nil {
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
