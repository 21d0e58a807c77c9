package crawler

import (
	"cmp"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/crawl/sources"
	"github.com/pabal-dev/pabal/internal/platform/apperr"

	"github.com/pabal-dev/pabal/internal/platform/backoff"
)

// TaskType says which request a task makes.
type TaskType string

// The task types.
const (
	MetaTask     TaskType = "META"
	MiniShopTask TaskType = "MINI_SHOP"
	DetailTask   TaskType = "DETAIL"
	OptionTask   TaskType = "OPTION"
)

func (t TaskType) readsList() bool { return t == MetaTask || t == MiniShopTask }

// TaskStatus is the state of a task.
type TaskStatus string

// The statuses of a task. A stored TaskFailed or TaskTimeout is final: one that has a retry
// left moves on to TaskRetry in the same transaction.
const (
	TaskWaiting   TaskStatus = "WAITING"
	TaskPublished TaskStatus = "PUBLISHED"
	TaskRunning   TaskStatus = "RUNNING"
	TaskSuccess   TaskStatus = "SUCCESS"
	TaskFailed    TaskStatus = "FAILED"
	TaskTimeout   TaskStatus = "TIMEOUT"
	TaskRetry     TaskStatus = "RETRY"
	TaskCancelled TaskStatus = "CANCELLED"
)

func unfinishedStatuses() []TaskStatus {
	return []TaskStatus{TaskWaiting, TaskPublished, TaskRunning, TaskRetry}
}

// next returns every status that may follow s.
func (s TaskStatus) next() []TaskStatus {
	switch s {
	case TaskWaiting, TaskRetry:
		return []TaskStatus{TaskPublished, TaskRunning, TaskCancelled}
	case TaskPublished:
		return []TaskStatus{TaskRunning, TaskCancelled}
	case TaskRunning:
		return []TaskStatus{TaskSuccess, TaskFailed, TaskTimeout, TaskPublished, TaskCancelled}
	case TaskFailed, TaskTimeout:
		return []TaskStatus{TaskRetry}
	}
	return nil
}

// Task is one request to a site, or the few that belong together.
type Task struct {
	ID         int64      `json:"crawlTaskId"`
	ScheduleID int64      `json:"crawlScheduleId"`
	SellerID   int64      `json:"sellerId"`
	RunID      string     `json:"runId"`
	RequestURL string     `json:"requestUrl"`
	Status     TaskStatus `json:"status" enum:"WAITING,PUBLISHED,RUNNING,SUCCESS,FAILED,TIMEOUT,RETRY,CANCELLED"`
	Type       TaskType   `json:"taskType" enum:"META,MINI_SHOP,DETAIL,OPTION"`
	ItemNo     *int64     `json:"itemNo"`
	RetryCount int        `json:"retryCount"`
	CreatedAt  time.Time  `json:"createdAt"`
	UpdatedAt  time.Time  `json:"updatedAt"`

	page    listPage
	eventID string
	// pageID is set for a task that reads a product's own page.
	pageID *int64
	// booked means that it waits for its place in its host's line.
	booked                          bool
	attempts, manualRetries, deaths int
}

func (t *Task) finished() bool { return !slices.Contains(unfinishedStatuses(), t.Status) }

func (t *Task) moveTo(status TaskStatus) error {
	if !slices.Contains(t.Status.next(), status) {
		return invalidState("TASK_CANNOT_MOVE", "crawl task %d is %s and cannot become %s", t.ID, t.Status, status)
	}
	t.Status = status
	return nil
}

// maxRetryDelay stops the doubling.
const maxRetryDelay = time.Hour

// scheduleRetry uses up one retry of a task that has just failed, and returns the wait before it.
func (t *Task) scheduleRetry(firstDelay time.Duration) (time.Duration, error) {
	delay := backoff.Doubled(firstDelay, t.RetryCount, max(firstDelay, maxRetryDelay))
	t.RetryCount++
	return delay, t.moveTo(TaskRetry)
}

// countManualRetry checks that a person may retry the task, and counts that they did.
func (t *Task) countManualRetry(limit int) error {
	if t.Status != TaskFailed && t.Status != TaskTimeout {
		return invalidState("TASK_NOT_FAILED", "crawl task %d is %s; only a task that failed for good can be retried",
			t.ID, t.Status)
	}
	if t.manualRetries >= limit {
		return maxRetryExceeded(t.ID, limit)
	}
	t.manualRetries++
	return nil
}

// request is the task's question to its source.
func (t *Task) request() source.Request {
	return source.Request{
		Step: source.Step(t.Type), Page: t.page.number, PageSize: t.page.size, ItemNo: *cmp.Or(t.ItemNo, new(int64(0))),
		URL: t.RequestURL,
	}
}

// setURL runs again before each attempt, so that fixing a path in the settings also fixes the queued tasks.
func (t *Task) setURL(all *sources.Set, seller sellers.Seller) {
	if seller.Source == nil {
		t.RequestURL = seller.Label()
		return
	}
	t.RequestURL = all.Of(*seller.Source).Address(seller.Shop(), t.request())
}

// AttemptStatus is how an attempt went: a task's status, or one of those below.
type AttemptStatus string

// Endings that use up no retry.
const (
	AttemptThrottled   AttemptStatus = "THROTTLED"
	AttemptInterrupted AttemptStatus = "INTERRUPTED"
)

// TaskAttempt is one try at a task.
type TaskAttempt struct {
	Number     int           `json:"attempt"`
	Status     AttemptStatus `json:"status" enum:"RUNNING,SUCCESS,FAILED,TIMEOUT,THROTTLED,INTERRUPTED,CANCELLED"`
	HTTPStatus *int          `json:"httpStatus"`
	Error      *string       `json:"error"`
	Reply      *string       `json:"reply" doc:"The start of a bad reply."`
	StartedAt  time.Time     `json:"startedAt"`
	EndedAt    *time.Time    `json:"endedAt"`
}

const codeDuplicateTask = "DUPLICATE_CRAWL_TASK"

func runNotFound(id string) *apperr.Error {
	return apperr.New(apperr.NotFound, "CRAWL_RUN_NOT_FOUND",
		"there is no crawl run %q; ended ones are pruned after the setting `retention`", id)
}

func taskNotFound(id int64) *apperr.Error {
	return apperr.New(apperr.NotFound, "CRAWL_TASK_NOT_FOUND",
		"there is no crawl task %d; those of ended runs are pruned after the setting `retention`", id).
		WithErrorCode("CRAWL_TASK_001")
}

func invalidState(rule, format string, args ...any) *apperr.Error {
	return apperr.Because(apperr.Conflict, "INVALID_CRAWL_TASK_STATE", apperr.Say(rule, format, args...)).
		WithErrorCode("CRAWL_TASK_002")
}

func duplicateTask(sellerID int64) *apperr.Error {
	return apperr.New(apperr.Conflict, codeDuplicateTask,
		"seller %d has an unfinished run; wait for it or cancel it", sellerID).WithErrorCode("CRAWL_TASK_003")
}

func scheduleNotActive(id int64) *apperr.Error {
	return apperr.New(apperr.Conflict, "SCHEDULER_NOT_ACTIVE", "crawl schedule %d is INACTIVE", id).
		WithErrorCode("CRAWL_TASK_004")
}

func maxRetryExceeded(id int64, limit int) *apperr.Error {
	return apperr.New(apperr.Conflict, "MAX_RETRY_EXCEEDED",
		"crawl task %d has been retried by hand %d times, the limit of crawl.max_manual_retries; trigger a new run",
		id, limit).WithErrorCode("CRAWL_TASK_005")
}
