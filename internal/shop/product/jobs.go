package product

import (
	"github.com/pabal-dev/pabal/internal/backbone/cron"
)

// AddJobs adds the comparison of stock with its ledger and the cache.
func (s *Service) AddJobs(scheduler *cron.Scheduler) {
	scheduler.Add(cron.Job{Name: "stock-sync", Expression: s.options.StockSyncCron, Missed: cron.RunOnce, Run: s.syncStock})
}
