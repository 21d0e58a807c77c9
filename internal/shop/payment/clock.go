package payment

import (
	"context"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// timerMargin finds a payment for a little longer than the bus finds its timer. A timer that the bus
// brings back is too early for the payment's own time, and is ignored.
const timerMargin = 2 * time.Minute

// ClockRepairs bring back the checks and deadlines that a clock which ran ahead has put off.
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
			p.startTimesAgain(tx.Now(), s.options.Timing)
			if err := s.askCheck(ctx, tx, &p); err != nil {
				return err
			}
			return s.save(ctx, tx, before, p)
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
		p.UpdatedAt, p.pursuit.Since, p.pursuit.LastConfirmAt, p.pursuit.StuckSince,
		p.pursuit.GiveUpAt.Add(-t.ConfirmDeadline), p.checkAt.Add(-max(t.MaxRetryDelay, t.RetryDelay)),
	}, horizon.Before)
}

// startTimesAgain counts from now whatever began in the future. That never shortens a wait, so no
// confirm is given up, and no payment is called settled, too soon.
func (p *Payment) startTimesAgain(now time.Time, t Timing) {
	for _, began := range []*time.Time{&p.pursuit.Since, &p.pursuit.LastConfirmAt, &p.pursuit.StuckSince} {
		if began.After(now) {
			*began = now
		}
	}
	if latest := now.Add(t.ConfirmDeadline); p.pursuit.GiveUpAt.After(latest) {
		p.pursuit.GiveUpAt = latest
	}
	p.checkAt = nil
}
