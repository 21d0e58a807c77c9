package collector

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

const (
	// lookBackDays is how far one regular sweep a day reaches back, to find corrections.
	lookBackDays = 7
	// lookBackRetry keeps a week that cannot be read whole from spending the quota of the other sweeps.
	lookBackRetry = 3 * time.Hour
	// repeatCallsPerDay is the share of the quota that the repeats of an incomplete backfill take on average.
	repeatCallsPerDay = 300
)

// regularStart returns the first day of a regular sweep that begins now.
func regularStart(ctx context.Context, tx *db.Tx, covered coverage) (Day, error) {
	today := dayOf(tx.Now())
	usual, weekAgo := covered.nextStart(tx.Now()), dayOf(tx.Now().Add(-lookBackDays*24*time.Hour))
	// Without an article older than yesterday there is nothing to correct. An empty result may be
	// false, so only a success with rows counts as the day's look back.
	due, err := db.Value[bool](ctx, tx, `SELECT EXISTS (SELECT 1 FROM articles WHERE written_at < ?) AND NOT EXISTS (
		SELECT 1 FROM news_runs WHERE kind = ? AND start_date <= ? AND created_at >= ?
			AND (created_at > ? OR (status = ? AND added + updated + unchanged > 0)))`,
		today.previous().start(), Regular, weekAgo, today.start(), tx.Now().Add(-lookBackRetry), RunSuccess)
	if due {
		return min(usual, weekAgo), err
	}
	return usual, err
}

// repeatIncompleteBackfill queues a backfill of the days that are still owed, once the last try
// at them lies far enough back.
func (s *Service) repeatIncompleteBackfill(ctx context.Context, tx *db.Tx) error {
	covered, err := lockCoverage(ctx, tx)
	if err != nil || covered.owedFrom == "" {
		return err
	}
	switch last, err := runs.One(ctx, tx, "WHERE start_date <= ? ORDER BY id DESC LIMIT 1", covered.owedFrom); {
	case errors.Is(err, db.ErrNotFound): // it has been pruned
	case err != nil:
		return err
	case last.FinishedAt == nil || tx.Now().Before(last.repeatAt()):
		return nil
	}
	_, err = s.Start(ctx, tx, covered.owedFrom)
	return err
}

// repeatAt is the next Korean midnight after a run has ended, or a later one if it was costly.
func (r *Run) repeatAt() time.Time {
	return dayOf(*r.FinishedAt).end().AddDate(0, 0, r.Calls/repeatCallsPerDay)
}
