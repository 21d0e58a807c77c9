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

	eventID  string
	progress progress
}

// openName is the deduplication key of an unfinished run: a request with the same one joins that run.
func (r *Run) openName() string {
	if r.Kind == Regular {
		return string(Regular)
	}
	return string(r.StartDate)
}

// fillFromProgress fills in the fields that are derived from the progress.
func (r *Run) fillFromProgress() {
	r.FailedPages, r.TotalCount, r.Seen = r.progress.failedPages(), r.progress.Total, r.progress.Distinct
}

// verdict judges a finished sweep. A few invalid rows are normal. If most are invalid, the source's format has changed,
// and a success would move the watermark past articles that were never stored.
func (r *Run) verdict() (status RunStatus, message string) {
	if r.Rejected >= 10 && 2*r.Rejected > r.progress.Distinct {
		return RunFailed, fmt.Sprintf("incomplete: %d of %d rows were invalid, "+
			"so the API's format may have changed; %s/rejected shows them", r.Rejected, r.progress.Distinct, prefix)
	}
	return r.progress.verdict()
}
