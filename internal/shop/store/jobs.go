package store

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// AddJobs adds the purge of stores that can no longer be restored.
func (s *Service) AddJobs(scheduler *cron.Scheduler) {
	purge := func(ctx context.Context, _ cron.Slot) error {
		return db.Prune[string](ctx, s.db, "stores", "id", "deleted_at < ?", s.db.Now().Add(-s.options.RestoreWindow))
	}
	scheduler.Add(cron.Job{Name: "store-purge", Expression: s.options.PurgeCron, Missed: cron.RunOnce, Run: purge})
}
