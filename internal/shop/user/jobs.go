package user

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// AddJobs adds the pruning of expired refresh tokens.
func (s *Service) AddJobs(scheduler *cron.Scheduler, pruneCron string) {
	prune := func(ctx context.Context, _ cron.Slot) error {
		return db.Prune[string](ctx, s.db, "user_refresh_tokens", "token_hash", "expires_at <= ?", s.db.Now())
	}
	scheduler.Add(cron.Job{Name: "user-prune", Expression: pruneCron, Missed: cron.RunOnce, Run: prune})
}
