package crawler

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// staleUpTo returns the moment up to which a fetch is too old for this run.
//
// A fetch is as old as the start of the run that made it. Measured from the fetch itself, which comes
// later, it would always be a little too young when refreshAfter is a whole number of periods.
func (r *lockedRun) staleUpTo(ctx context.Context) (time.Time, error) {
	cutoff := r.tx.Now().Add(-r.refreshAfter)
	ended, err := db.Values[time.Time](ctx, r.tx,
		"SELECT finished_at FROM crawl_runs WHERE seller_id = ? AND created_at <= ? AND finished_at IS NOT NULL ORDER BY id DESC LIMIT 1",
		r.SellerID, cutoff.Add(lateness(r.refreshAfter)))
	if len(ended) == 0 {
		return cutoff, err
	}
	return latest(cutoff, ended[0]), err
}

// lateness is how much later after its slot the earlier run may have started than this one did.
func lateness(refreshAfter time.Duration) time.Duration {
	return min(max(refreshAfter/20, time.Second), refreshAfter/2, 5*time.Minute)
}

// needsFetch reports whether an item's detail or options, last checked then, should be fetched.
func (r *Run) needsFetch(checkedAt *time.Time, staleUpTo time.Time) bool {
	return r.Full || checkedAt == nil || !checkedAt.After(staleUpTo)
}
