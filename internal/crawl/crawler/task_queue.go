package crawler

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

// taskMessage asks a worker to look at a task. The task's row is the truth.
type taskMessage struct {
	TaskID         int64    `json:"crawlTaskId"`
	ScheduleID     int64    `json:"crawlScheduleId"`
	SellerID       int64    `json:"sellerId"`
	Type           TaskType `json:"taskType"`
	RequestURL     string   `json:"requestUrl"`
	IdempotencyKey string   `json:"idempotencyKey"`
}

// addTasks stores new tasks of the run and queues them, and returns them as stored. Where the
// outbox is the queue itself, they pass from WAITING to PUBLISHED within this transaction.
//
// A run's tasks are dealt into a few ordered lanes. Only the first of each lane is in line for a
// worker, so runs take turns: a small one never waits for the thousands of tasks of a large one.
func (r *lockedRun) addTasks(ctx context.Context, added []Task) ([]Task, error) {
	if len(added) == 0 {
		return nil, nil
	}
	seller, err := sellers.Find(ctx, r.tx, r.SellerID)
	if err != nil {
		return nil, err
	}
	status := TaskPublished
	if r.relayed {
		status = TaskWaiting
	}
	rows := make([][]any, len(added))
	for i, t := range added {
		t.aim(r.options.Endpoints, seller.Login)
		rows[i] = []any{
			r.ID, r.ScheduleID, r.SellerID, t.Type, status, t.ItemNo, t.page.number, t.page.size,
			t.RequestURL, bus.NewEventID(), t.manualRetries, r.tx.Now(), r.tx.Now(),
		}
	}
	err = r.tx.InsertRows(ctx, `crawl_tasks (run_id, schedule_id, seller_id, task_type, status, item_no, page_no, page_size,
		request_url, event_id, manual_retries, created_at, updated_at)`, rows)
	if err != nil {
		return nil, err
	}
	// The run is locked, so its newest tasks are these.
	stored, err := tasks.All(ctx, r.tx, "WHERE id >= (SELECT id FROM crawl_tasks WHERE run_id = ? ORDER BY id DESC LIMIT 1 OFFSET ?) AND run_id = ? ORDER BY id",
		r.ID, len(added)-1, r.ID)
	if err != nil {
		return nil, err
	}
	for _, t := range stored {
		lane := fmt.Sprintf("%s/%d", r.ID, r.Progress.Total%r.options.Lanes)
		if t.Type.readsList() {
			lane += "/list" // behind the details, a later page would find that the list had moved
		}
		if r.relayed {
			lane = ""
		}
		r.countAdded(t.Type)
		if err := r.announce(ctx, r.tx, &t, bus.Meta{Key: lane}); err != nil {
			return nil, err
		}
	}
	return stored, nil
}

// requeue saves a task with a new message, which goes past the lanes. Its earlier messages are void.
func (s *Service) requeue(ctx context.Context, tx *db.Tx, t *Task, delay time.Duration) error {
	t.eventID = bus.NewEventID()
	if err := saveTask(ctx, tx, t); err != nil {
		return err
	}
	return s.announce(ctx, tx, t, bus.Meta{Delay: delay})
}

func (s *Service) announce(ctx context.Context, tx *db.Tx, t *Task, meta bus.Meta) error {
	meta.ID, meta.Subject = t.eventID, t.RunID
	return taskQueued.Publish(ctx, s.bus, tx, taskMessage{
		TaskID: t.ID, ScheduleID: t.ScheduleID, SellerID: t.SellerID, Type: t.Type, RequestURL: t.RequestURL,
		IdempotencyKey: t.RunID + "/" + strconv.FormatInt(t.ID, 10),
	}, meta)
}
