package crawler

import (
	"cmp"
	"fmt"
	"strings"
	"time"
)

// RunStatus says whether and how a run has ended.
type RunStatus string

// The statuses of a run.
const (
	RunRunning   RunStatus = "RUNNING"
	RunSuccess   RunStatus = "SUCCESS"
	RunPartial   RunStatus = "PARTIAL"
	RunFailed    RunStatus = "FAILED"
	RunCancelled RunStatus = "CANCELLED"
)

// Progress counts a run's tasks.
type Progress struct {
	Total     int `json:"total" doc:"Grows as the list is read."`
	Succeeded int `json:"succeeded"`
	Failed    int `json:"failed"`
	Cancelled int `json:"cancelled"`
}

// Finished is how many tasks have ended, in any way.
func (p Progress) Finished() int { return p.Succeeded + p.Failed + p.Cancelled }

// Done is how many tasks were carried out, well or badly. Unlike Finished, it leaves out the cancelled ones.
func (p Progress) Done() int { return p.Succeeded + p.Failed }

// Run is one crawl of one seller: a first task and all that follow from it.
type Run struct {
	ID            string     `json:"runId"`
	ScheduleID    int64      `json:"crawlScheduleId"`
	SellerID      int64      `json:"sellerId"`
	Status        RunStatus  `json:"status" enum:"RUNNING,SUCCESS,PARTIAL,FAILED,CANCELLED"`
	Message       *string    `json:"message" doc:"What fell short, if anything did."`
	Full          bool       `json:"full"`
	RetryOfTaskID *int64     `json:"retryOfTaskId"`
	Progress      Progress   `json:"progress"`
	Requests      int        `json:"requests" doc:"Those for robots.txt and the guest token too."`
	Changes       int        `json:"changes"`
	Rejected      int        `json:"rejected" doc:"Items that were malformed, repeated or another seller's."`
	NotFound      int        `json:"notFound" doc:"Details and options that answered 404."`
	CreatedAt     time.Time  `json:"createdAt"`
	FinishedAt    *time.Time `json:"finishedAt"`

	refreshAfter time.Duration
	progressAt   time.Time
	listing      listing
}

// RejectedItem is something that a run set aside.
type RejectedItem struct {
	TaskID  int64  `json:"crawlTaskId"`
	ItemNo  *int64 `json:"itemNo"`
	Reason  string `json:"reason"`
	Excerpt string `json:"excerpt"`
}

func (r *Run) countAdded(task TaskType) {
	r.Progress.Total++
	if task.readsList() {
		r.listing.Open++
	}
}

func (r *Run) countFinished(task *Task, now time.Time) {
	r.progressAt = now
	if task.Status == TaskSuccess {
		r.Progress.Succeeded++
	} else {
		r.Progress.Failed++
	}
	if task.Type.readsList() {
		r.listing.Open--
		if task.Status != TaskSuccess {
			r.listing.Failed++
		}
	}
}

// countReopened undoes the count of a failed task that is tried again.
func (r *Run) countReopened(task TaskType, now time.Time) {
	r.progressAt = now
	r.Progress.Failed--
	if task.readsList() {
		r.listing.Open++
		r.listing.Failed--
	}
}

// verdict judges a run whose tasks have all ended.
func (r *Run) verdict() (status RunStatus, message string) {
	var notes []string
	fellShort := r.listing.short() || r.listing.Unconfirmed
	note := func(words string, isShortfall bool) {
		if words != "" {
			notes, fellShort = append(notes, words), fellShort || isShortfall
		}
	}
	if r.Progress.Failed > 0 {
		note(fmt.Sprintf("%d of %d tasks failed", r.Progress.Failed, r.Progress.Total), true)
	}
	note(r.listing.loginWarning(), true)
	note(cmp.Or(r.listing.unreadable(), r.listing.mostlyRejected()), true)
	note(r.listing.MissingFields())
	if r.RetryOfTaskID == nil { // one task says nothing of the whole shop
		note(r.listing.Sitemaps.shortfall(r.listing.Count))
	}
	if r.listing.Deferred > 0 {
		note(fmt.Sprintf("%d fetches were left to the next run, which had come due", r.listing.Deferred), false)
	}
	if flaw := r.listing.flaw(); flaw != "" {
		note("nothing was delisted, because "+flaw, false)
	}
	message = strings.Join(notes, "; ")
	switch {
	case r.Progress.Succeeded == 0 || (r.listing.Failed > 0 && r.listing.Seen == 0 && r.listing.Deferred == 0):
		return RunFailed, message
	case fellShort:
		return RunPartial, message
	}
	return RunSuccess, message
}

// mostlyNotFound tells an API path that has moved from a few items that are gone. It compares with the shop's size, not
// the run's: every 404 is fetched again in the next run, so a quiet run may hold little else.
func (r *Run) mostlyNotFound() bool { return r.NotFound >= 10 && 3*r.NotFound > 2*r.listing.Seen }
