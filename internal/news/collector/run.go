package collector

import (
	"fmt"
	"time"
)

// RunStatus says whether and how a sweep has ended.
type RunStatus string

// The statuses of a run.
const (
	RunRunning RunStatus = "RUNNING"
	RunSuccess RunStatus = "SUCCESS"
	RunPartial RunStatus = "PARTIAL"
	RunFailed  RunStatus = "FAILED"
)

// RunKind says who chose a sweep's first day.
type RunKind string

// The kinds of run.
const (
	Regular  RunKind = "REGULAR"
	Backfill RunKind = "BACKFILL"
)

// Run is one sweep: everything that the source registered from a day on.
type Run struct {
	ID          string     `json:"runId"`
	Kind        RunKind    `json:"kind" enum:"REGULAR,BACKFILL"`
	StartDate   Day        `json:"startDate" format:"date"`
	Status      RunStatus  `json:"status" enum:"RUNNING,SUCCESS,PARTIAL,FAILED"`
	Message     *string    `json:"message" doc:"What went wrong, and what to do."`
	New         int        `json:"new"`
	Updated     int        `json:"updated"`
	Unchanged   int        `json:"unchanged"`
	Rejected    int        `json:"rejected"`
	FailedPages []int      `json:"failedPages" nullable:"false"`
	Calls       int        `json:"calls"`
	TotalCount  int        `json:"totalCount" doc:"The source's own count."`
	Seen        int        `json:"seen" doc:"Distinct rows so far."`
	PausedUntil *time.Time `json:"pausedUntil" doc:"Set while it waits for the quota."`
	CreatedAt   time.Time  `json:"createdAt"`
	FinishedAt  *time.Time `json:"finishedAt"`

	eventID string
	reading reading
}

// openName is shared by the requests that one unfinished run serves.
func (r *Run) openName() string {
	if r.Kind == Regular {
		return string(Regular)
	}
	return string(r.StartDate)
}

// describe fills in what follows from the reading.
func (r *Run) describe() {
	r.FailedPages, r.TotalCount, r.Seen = r.reading.failedPages(), r.reading.Total, r.reading.Distinct
}

// verdict judges a sweep that is over. A few invalid rows are the source's; when most are, its
// format has changed, and success would move the mark past articles that were never stored.
func (r *Run) verdict() (status RunStatus, message string) {
	if r.Rejected >= 10 && 2*r.Rejected > r.reading.Distinct {
		return RunFailed, fmt.Sprintf("incomplete: %d of %d rows were invalid, so the API's format may have changed; %s/rejected shows them",
			r.Rejected, r.reading.Distinct, prefix)
	}
	return r.reading.verdict()
}

// coverage is how far the archive is known to be whole.
type coverage struct {
	// mark is the day on which the last complete sweep began. Before there is one it is the day
	// before the first sweep, so that a first week of failures leaves no gap either.
	mark Day
	// owedFrom is the earliest start of the incomplete backfills that no sweep has made good, or "".
	owedFrom      Day
	firstRunAt    time.Time
	lastSuccessAt *time.Time
}

// nextStart is never later than yesterday: an article can appear after its day's last sweep.
func (c *coverage) nextStart(now time.Time) Day { return min(c.mark, dayOf(now).previous()) }

// noteSuccess counts a run only if it reached back to the mark, and reports whether it did.
func (c *coverage) noteSuccess(run *Run, now time.Time) bool {
	if run.StartDate > c.mark {
		return false
	}
	// An empty reply may be false. Reading its days again costs nothing if it was true.
	if c.lastSuccessAt = &now; run.reading.Total > 0 {
		c.mark = max(c.mark, dayOf(run.CreatedAt))
	}
	return true
}

func (c *coverage) age(now time.Time) time.Duration {
	if c.lastSuccessAt == nil {
		return now.Sub(c.firstRunAt)
	}
	return now.Sub(*c.lastSuccessAt)
}
