package collector

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// coverage is how far the stored rows of a data set are known to be complete.
type coverage struct {
	set *dataSet
	// watermark is the day on which the last complete sweep began. Until there is one, it is the day before the first
	// sweep, so that early failures leave no gap either.
	watermark Day
	// pendingFrom is the earliest start of an incomplete backfill that no later sweep has covered, or "".
	pendingFrom   Day
	firstRunAt    time.Time
	lastSuccessAt *time.Time
}

// nextStart is never later than yesterday: an article can appear after its day's last sweep.
func (c *coverage) nextStart(now time.Time) Day { return min(c.watermark, dayOf(now).previous()) }

// noteSuccess counts a run only if it reached back to the watermark, and reports whether it did.
func (c *coverage) noteSuccess(run *Run, now time.Time) bool {
	if run.StartDate > c.watermark {
		return false
	}
	// An empty reply may be false. Reading its days again costs nothing if it was true.
	if c.lastSuccessAt = &now; run.progress.Total > 0 {
		c.watermark = max(c.watermark, dayOf(run.CreatedAt))
	}
	return true
}

func (c *coverage) age(now time.Time) time.Duration {
	if c.lastSuccessAt == nil {
		return now.Sub(c.firstRunAt)
	}
	return now.Sub(*c.lastSuccessAt)
}

var coverages = db.Source[coverage]{
	From: "news_coverage", Columns: "mark, owed_from, first_run_at, last_success_at",
	Fields: func(c *coverage) []any { return []any{&c.watermark, &c.pendingFrom, &c.firstRunAt, &c.lastSuccessAt} },
}

func readCoverage(ctx context.Context, q db.Querier, set *dataSet, lock string) (coverage, error) {
	c, err := coverages.One(ctx, q, "WHERE id = ?"+lock, set.coverageID)
	c.set = set
	return c, err
}

// lockCoverage must be the first lock of any transaction that starts or ends a run. It serialises them.
func lockCoverage(ctx context.Context, tx *db.Tx, set *dataSet) (coverage, error) {
	c, err := readCoverage(ctx, tx, set, " FOR UPDATE")
	if !errors.Is(err, db.ErrNotFound) {
		return c, err
	}
	_, err = tx.InsertIfNew(ctx, "INSERT INTO news_coverage (id, mark, owed_from, first_run_at) VALUES (?, ?, '', ?)",
		set.coverageID, dayOf(tx.Now()).previous(), tx.Now())
	if err != nil {
		return c, err
	}
	return readCoverage(ctx, tx, set, " FOR UPDATE")
}

func saveCoverage(ctx context.Context, tx *db.Tx, c coverage) error {
	return tx.Exec(ctx, "UPDATE news_coverage SET mark = ?, owed_from = ?, last_success_at = ? WHERE id = ?",
		c.watermark, c.pendingFrom, c.lastSuccessAt, c.set.coverageID)
}

const (
	// lookBackDays is how far one regular sweep a day reaches back, to find corrections.
	lookBackDays = 7
	// lookBackRetry spaces out failing look-backs, so that they do not use up the other sweeps' quota.
	lookBackRetry = 3 * time.Hour
	// repeatCallsPerDay is the average daily quota that the repeats of an incomplete backfill may use.
	repeatCallsPerDay = 300
)

// regularStart returns the first day of a regular sweep that begins now.
func regularStart(ctx context.Context, tx *db.Tx, covered coverage) (Day, error) {
	today := dayOf(tx.Now())
	usual, weekAgo := covered.nextStart(tx.Now()), dayOf(tx.Now().Add(-lookBackDays*24*time.Hour))
	// Without a row older than yesterday there is nothing to correct. An empty result may be
	// false, so only a success with rows counts as the day's look back.
	set := covered.set
	due, err := db.Value[bool](ctx, tx, `SELECT EXISTS (SELECT 1 FROM `+set.table+` WHERE `+set.timeColumn+` < ?)
		AND NOT EXISTS (SELECT 1 FROM news_runs WHERE data_set = ? AND kind = ? AND start_date <= ? AND created_at >= ?
			AND (created_at > ? OR (status = ? AND added + updated + unchanged > 0)))`,
		today.previous().start(), set.name, Regular, weekAgo, today.start(), tx.Now().Add(-lookBackRetry), RunSuccess)
	if due {
		return min(usual, weekAgo), err
	}
	return usual, err
}

// repeatIncompleteBackfill queues a backfill of the pending days, once the last attempt at them is old enough.
func (s *Service) repeatIncompleteBackfill(ctx context.Context, tx *db.Tx, set *dataSet) error {
	covered, err := lockCoverage(ctx, tx, set)
	if err != nil || covered.pendingFrom == "" {
		return err
	}
	last, err := runs.One(ctx, tx, "WHERE data_set = ? AND start_date <= ? ORDER BY id DESC LIMIT 1",
		set.name, covered.pendingFrom)
	switch {
	case errors.Is(err, db.ErrNotFound): // it has been pruned
	case err != nil:
		return err
	case last.FinishedAt == nil || tx.Now().Before(last.repeatAt()):
		return nil
	}
	_, err = s.startRun(ctx, tx, set, covered.pendingFrom)
	return err
}

// repeatAt is the next Korean midnight after a run has ended, or a later one if it was costly.
func (r *Run) repeatAt() time.Time {
	return dayOf(*r.FinishedAt).end().AddDate(0, 0, r.Calls/repeatCallsPerDay)
}
