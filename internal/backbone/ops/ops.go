// Package ops is the operator's view of the backbone: its routes, its own jobs and its gauges.
package ops

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
)

// ReplayJob is the job that retries dead letters.
const ReplayJob = "dead-letter-replay"

// Backbone is what operators look after.
type Backbone struct {
	DB   *db.DB
	Bus  *bus.Bus
	Cron *cron.Scheduler
	// Webhooks are those of this database.
	Webhooks *webhook.Service
	// Watches tells people of what matches their saved filters. Applications register their kinds with it.
	Watches *watch.Service
	// Checks are the invariants of the backbone and of every application in this process.
	Checks []audit.Check
	// Services names the applications, and the shop's services, that this process holds.
	Services []string
	// Paced names the subscriptions whose messages wait by design.
	Paced []string
	Peers Peers
	// Allowlist lists the records that a View shows in full to non-admins.
	Allowlist Allowlist
}

// AddJobs adds the replay of dead letters, and the pruning of records older than retention.
func (b Backbone) AddJobs(replayCron, pruneCron string, retention time.Duration) {
	b.Cron.Add(cron.Job{Name: ReplayJob, Expression: replayCron, Missed: cron.RunOnce,
		Run: func(ctx context.Context, _ cron.Slot) error { return b.Bus.ReplayDeadLetters(ctx) }})
	b.Cron.Add(cron.Job{Name: "prune", Expression: pruneCron, Missed: cron.RunOnce,
		Run: func(ctx context.Context, _ cron.Slot) error {
			before := b.DB.Now().Add(-retention)
			err := errors.Join(b.Bus.Prune(ctx, before), idempotency.Prune(ctx, b.DB, before),
				alert.Prune(ctx, b.DB, before), token.PruneRevocations(ctx, b.DB))
			if b.Watches != nil {
				err = errors.Join(err, b.Watches.Prune(ctx))
			}
			return err
		}})
}

// AuditJob is the job that checks every invariant, and alerts if one is broken.
const AuditJob = "audit"

// Audit runs this process's checks, and keeps what they found.
func (b Backbone) Audit(ctx context.Context) (audit.Report, error) {
	report, err := audit.Run(ctx, b.DB, b.Checks)
	if err != nil {
		return report, err
	}
	return report, b.DB.Write(ctx, report.Save)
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
