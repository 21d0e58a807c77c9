package crawl

import (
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

// owesFetch reports whether an item's detail or options, last checked then, should be fetched.
func (r *Run) owesFetch(checkedAt *time.Time, now time.Time) bool {
	return r.Full || checkedAt == nil || now.Sub(*checkedAt) >= r.refreshAfter
}

// verdict judges a run whose tasks have all ended.
func (r *Run) verdict() (status RunStatus, message string) {
	var shortfalls []string
	if r.Progress.Failed > 0 {
		shortfalls = append(shortfalls, fmt.Sprintf("%d of %d tasks failed", r.Progress.Failed, r.Progress.Total))
	}
	unreadable := r.listing.unreadable()
	if unreadable != "" {
		shortfalls = append(shortfalls, unreadable)
	}
	if flaw := r.listing.flaw(); flaw != "" {
		shortfalls = append(shortfalls, "nothing was delisted, because "+flaw)
	}
	message = strings.Join(shortfalls, "; ")
	switch {
	case r.Progress.Succeeded == 0 || (r.listing.Failed > 0 && r.listing.Seen == 0):
		return RunFailed, message
	case r.Progress.Failed > 0 || r.listing.short() || r.listing.Doubted || unreadable != "":
		return RunPartial, message
	}
	return RunSuccess, message
}

// mostlyNotFound tells a path that has moved from a few items that are gone. It measures against
// the shop, not the run: every 404 is asked again, so a quiet run may hold little else.
func (r *Run) mostlyNotFound() bool { return r.NotFound >= 10 && 3*r.NotFound > 2*r.listing.Seen }
