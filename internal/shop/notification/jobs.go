package notification

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// AddJobs adds the pruning of old notices.
func (s *Service) AddJobs(scheduler *cron.Scheduler, pruneCron string) {
	scheduler.Add(cron.Job{Name: "notification-prune", Expression: pruneCron, Missed: cron.RunOnce, Run: s.prune})
}

func (s *Service) prune(ctx context.Context, _ cron.Slot) error {
	before := s.db.Now().Add(-s.options.Retention)
	if err := db.Prune[string](ctx, s.db, "notification_notices", "id", "created_at < ?", before); err != nil {
		return err
	}
	// Keep an order's stage as long as any of its notices, so that a late "please pay" is still suppressed.
	return db.Prune[string](ctx, s.db, "notification_orders", "id",
		"created_at < ? AND NOT EXISTS (SELECT 1 FROM notification_notices WHERE about = notification_orders.id)", before)
}
