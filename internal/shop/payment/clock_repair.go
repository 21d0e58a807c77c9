package payment

import (
	"context"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// timerMargin widens the search for payments beyond the bus's search for their timers. A timer that the bus has moved
// back is ignored while the payment's own checkAt is later, so the payment must be repaired whenever its timer is.
const timerMargin = 2 * time.Minute

// ClockRepairs reschedule the checks and deadlines that were set while the clock ran ahead.
func (s *Service) ClockRepairs() []clock.Repair {
	return []clock.Repair{{Of: "payments' checks", Run: s.repairChecks}}
}

func (s *Service) repairChecks(ctx context.Context, d *db.DB) (repaired int64, err error) {
	horizon := clock.Horizon(d).Add(-timerMargin)
	waiting, err := payments.All(ctx, d, "WHERE check_at IS NOT NULL")
	if err != nil {
		return 0, err
	}
	for _, seen := range waiting {
		if !seen.timedAfter(horizon, s.options.Timing) {
			continue
		}
		err := d.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			before, err := lockPayment(ctx, tx, seen.ID)
			if err != nil {
				return err
			}
			p := before
			p.restartTimers(tx.Now(), s.options.Timing)
			return s.saveAndCheck(ctx, tx, before, &p)
		})
		if err != nil {
			return repaired, err
		}
		repaired++
	}
	return repaired, nil
}

// timedAfter reports whether one of a waiting payment's times was set by a clock that was past the horizon.
func (p Payment) timedAfter(horizon time.Time, t Timing) bool {
	return slices.ContainsFunc([]time.Time{
		p.UpdatedAt, p.followUp.Since, p.followUp.LastConfirmAt, p.followUp.StuckSince,
		p.followUp.GiveUpAt.Add(-t.ConfirmDeadline), p.checkAt.Add(-max(t.MaxRetryDelay, t.RetryDelay)),
	}, horizon.Before)
}

// restartTimers sets each start time that lies in the future to now. That never shortens a wait, so no confirm is given
// up and no payment counts as settled too soon.
func (p *Payment) restartTimers(now time.Time, t Timing) {
	for _, began := range []*time.Time{&p.followUp.Since, &p.followUp.LastConfirmAt, &p.followUp.StuckSince} {
		if began.After(now) {
			*began = now
		}
	}
	if latest := now.Add(t.ConfirmDeadline); p.followUp.GiveUpAt.After(latest) {
		p.followUp.GiveUpAt = latest
	}
	p.checkAt = nil
}
