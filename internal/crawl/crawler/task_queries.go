package crawler

import (
	"context"
	"net/url"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const maxExcerptBytes = 1000

var tasks = db.Source[Task]{
	From: "crawl_tasks",
	Columns: `crawl_tasks.id, schedule_id, seller_id, run_id, request_url, crawl_tasks.status, task_type, item_no,
		retry_count, crawl_tasks.created_at, crawl_tasks.updated_at, page_no, page_size, event_id, attempts,
		manual_retries, deaths, page_id, booked`,
	Fields: func(t *Task) []any {
		return []any{
			&t.ID, &t.ScheduleID, &t.SellerID, &t.RunID, &t.RequestURL, &t.Status, &t.Type, &t.ItemNo, &t.RetryCount,
			&t.CreatedAt, &t.UpdatedAt, &t.page.number, &t.page.size, &t.eventID, &t.attempts, &t.manualRetries, &t.deaths,
			&t.pageID, &t.booked,
		}
	},
}

var taskAttempts = db.Source[TaskAttempt]{
	From: "crawl_attempts", Columns: "attempt, status, http_status, message, reply, started_at, ended_at",
	Fields: func(a *TaskAttempt) []any {
		return []any{&a.Number, &a.Status, &a.HTTPStatus, &a.Error, &a.Reply, &a.StartedAt, &a.EndedAt}
	},
}

func taskID(t Task) int64 { return t.ID }

func unfinishedTasks() db.Filter {
	return db.Filter{}.And("status IN (?)", db.List[TaskStatus](unfinishedStatuses()))
}

func findTask(ctx context.Context, q db.Querier, id int64) (Task, error) {
	task, err := tasks.One(ctx, q, "WHERE id = ?", id)
	return task, db.IfMissing(err, taskNotFound(id))
}

func lockTask(ctx context.Context, tx *db.Tx, id int64) (Task, error) {
	return tasks.One(ctx, tx, "WHERE id = ? FOR UPDATE", id)
}

func saveTask(ctx context.Context, tx *db.Tx, t *Task) error {
	t.UpdatedAt = tx.Now()
	return tx.Exec(ctx, `UPDATE crawl_tasks SET status = ?, request_url = ?, event_id = ?,
		attempts = ?, retry_count = ?, manual_retries = ?, deaths = ?, booked = ?, updated_at = ? WHERE id = ?`,
		t.Status, t.RequestURL, t.eventID, t.attempts, t.RetryCount, t.manualRetries, t.deaths, t.booked, t.UpdatedAt, t.ID)
}

func openAttempt(ctx context.Context, tx *db.Tx, t *Task) error {
	t.attempts++
	return tx.Exec(ctx, "INSERT INTO crawl_attempts (task_id, attempt, status, started_at) VALUES (?, ?, ?, ?)",
		t.ID, t.attempts, TaskRunning, tx.Now())
}

// closeAttempt records how the task's latest attempt ended. Only a bad reply is kept.
func closeAttempt(ctx context.Context, tx *db.Tx, t *Task, status AttemptStatus, reply source.Reply, failure error) error {
	var message, excerpt string
	if failure != nil {
		message = text.Excerpt(failure.Error(), maxExcerptBytes)
		excerpt = text.Excerpt(string(reply.Body[:min(len(reply.Body), 2*maxExcerptBytes)]), maxExcerptBytes)
	}
	return tx.Exec(ctx, `UPDATE crawl_attempts SET status = ?, http_status = ?, message = ?, reply = ?, ended_at = ?
		WHERE task_id = ? AND attempt = ?`,
		status, db.NullIfZero(reply.Status), db.NullIfZero(message), db.NullIfZero(excerpt), tx.Now(), t.ID, t.attempts)
}

// saveSuccesses is closeAttempt and saveTask for running tasks that have all succeeded with one HTTP status.
func saveSuccesses(ctx context.Context, tx *db.Tx, ids db.List[int64], httpStatus int) error {
	err := tx.Exec(ctx, `UPDATE crawl_attempts SET status = ?, http_status = ?, ended_at = ?
		WHERE task_id IN (?) AND ended_at IS NULL`, TaskSuccess, db.NullIfZero(httpStatus), tx.Now(), ids)
	if err != nil {
		return err
	}
	return tx.Exec(ctx, "UPDATE crawl_tasks SET status = ?, updated_at = ? WHERE id IN (?)", TaskSuccess, tx.Now(), ids)
}

// TaskFilter selects tasks; a zero field matches all.
type TaskFilter struct {
	ScheduleID int64      `query:"crawlScheduleId" minimum:"1"`
	RunID      string     `query:"runId"`
	Status     TaskStatus `query:"status" enum:"WAITING,PUBLISHED,RUNNING,SUCCESS,FAILED,TIMEOUT,RETRY,CANCELLED"`
	Type       TaskType   `query:"taskType" enum:"META,MINI_SHOP,DETAIL,OPTION"`
	ItemNo     int64      `query:"itemNo" minimum:"1"`
	Failed     bool       `query:"failed" doc:"Only those that failed for good: FAILED or TIMEOUT."`
}

// ListTasks returns a page of tasks, newest first.
func (s *Service) ListTasks(ctx context.Context, f TaskFilter, paging db.Paging) (db.Page[Task], error) {
	// SQLite cannot tell which index is the narrowest, so the others are hidden from it.
	status, kind := "COALESCE(status, '')", "COALESCE(task_type, '')"
	switch {
	case f.RunID != "" || f.ItemNo != 0:
	case f.Failed || f.Type == "" || (f.Status != "" && f.Status != TaskSuccess):
		status = "status"
	default:
		kind = "task_type"
	}
	return tasks.Page(ctx, s.db, db.Filter{}.
		AndIf(f.ScheduleID != 0, "schedule_id = ?", f.ScheduleID).
		AndIf(f.RunID != "", "run_id = ?", f.RunID).
		AndIf(f.Status != "", status+" = ?", f.Status).
		AndIf(f.ItemNo != 0, "item_no = ?", f.ItemNo).
		AndIf(f.Failed, status+" IN (?, ?)", TaskFailed, TaskTimeout).
		AndIf(f.Type != "", kind+" = ?", f.Type), "id DESC", paging)
}

// Endpoint is a task's URL in parts.
type Endpoint struct {
	BaseURL     string            `json:"baseUrl"`
	Path        string            `json:"path"`
	QueryParams map[string]string `json:"queryParams"`
}

// WholeTask adds where a task goes and each attempt.
type WholeTask struct {
	Task
	Endpoint Endpoint      `json:"endpoint"`
	Attempts []TaskAttempt `json:"attempts" nullable:"false"`
}

// FindTask returns one task, whole.
func (s *Service) FindTask(ctx context.Context, id int64) (whole WholeTask, err error) {
	err = s.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		if whole.Task, err = findTask(ctx, tx, id); err != nil {
			return err
		}
		if whole.Attempts, err = taskAttempts.All(ctx, tx, "WHERE task_id = ? ORDER BY attempt", id); err != nil {
			return err
		}
		address, err := url.Parse(whole.RequestURL)
		if err != nil {
			return err
		}
		whole.Endpoint = Endpoint{BaseURL: address.Scheme + "://" + address.Host, Path: address.Path,
			QueryParams: map[string]string{}}
		for name, values := range address.Query() {
			whole.Endpoint.QueryParams[name] = values[0]
		}
		return nil
	})
	return whole, err
}

// TaskErrors returns, by id, the error of the latest attempt of those tasks where it has one.
func (s *Service) TaskErrors(ctx context.Context, ids []int64) (map[int64]string, error) {
	return db.Pairs[int64, string](ctx, s.db, `SELECT t.id, a.message FROM crawl_tasks t
		JOIN crawl_attempts a ON a.task_id = t.id AND a.attempt = t.attempts
		WHERE t.id IN (?) AND a.message IS NOT NULL`, db.List[int64](ids))
}
