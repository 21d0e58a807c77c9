package ops

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
)

// AuditJob is the job that checks every invariant, and alerts if one is broken.
const AuditJob = "audit"

// Audit runs this process's checks, and keeps what they found.
func (b Backbone) Audit(ctx context.Context) (audit.Report, error) {
	report, err := audit.Run(ctx, b.DB, b.Checks)
	if err != nil {
		return report, err
	}
	return report, b.DB.Write(ctx, report.Keep)
}

// AddAuditJob adds AuditJob. Call it once Checks is complete.
func (b Backbone) AddAuditJob(expression string) {
	b.Cron.Add(cron.Job{Name: AuditJob, Expression: expression, Missed: cron.RunOnce,
		Run: func(ctx context.Context, _ cron.Slot) error {
			report, err := b.Audit(ctx)
			if err != nil {
				return err
			}
			return b.DB.Write(ctx, report.RaiseAlerts)
		}})
}
