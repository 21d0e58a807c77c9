package crawler

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// taskMessage asks a worker to look at a task. The worker trusts the task's row, not these fields.
type taskMessage struct {
	TaskID         int64    `json:"crawlTaskId"`
	ScheduleID     int64    `json:"crawlScheduleId"`
	SellerID       int64    `json:"sellerId"`
	Type           TaskType `json:"taskType"`
	RequestURL     string   `json:"requestUrl"`
	IdempotencyKey string   `json:"idempotencyKey"`
}

// Validate lets the bus refuse a malformed message.
func (m taskMessage) Validate() error {
	if m.TaskID < 1 {
		return errors.New("it has no crawlTaskId")
	}
	return nil
}

// addTasks stores new tasks of the run and queues them, and returns them as stored. Where the
// outbox is the queue itself, they pass from WAITING to PUBLISHED within this transaction.
//
// A run's tasks are spread over a few ordered lanes. Only the first of each lane is in line for a
// worker, so runs take turns: a small one never waits for the thousands of tasks of a large one.
func (r *lockedRun) addTasks(ctx context.Context, added []Task) ([]Task, error) {
	if len(added) == 0 {
		return nil, nil
	}
	status := TaskPublished
	if r.usesSQS {
		status = TaskWaiting
	}
	rows := make([][]any, len(added))
	for i, t := range added {
		t.setURL(r.sources, r.seller)
		rows[i] = []any{
			r.ID, r.ScheduleID, r.SellerID, t.Type, status, t.ItemNo, t.page.number, t.page.size,
			t.RequestURL, bus.NewEventID(), t.manualRetries, t.pageID, r.tx.Now(), r.tx.Now(),
		}
	}
	err := r.tx.InsertRows(ctx, `crawl_tasks (run_id, schedule_id, seller_id, task_type, status, item_no, page_no, page_size,
		request_url, event_id, manual_retries, page_id, created_at, updated_at)`, rows)
	if err != nil {
		return nil, err
	}
	// The run is locked, so its newest tasks are these.
	stored, err := tasks.All(ctx, r.tx, `WHERE id >= (SELECT id FROM crawl_tasks WHERE run_id = ?
		ORDER BY id DESC LIMIT 1 OFFSET ?) AND run_id = ? ORDER BY id`, r.ID, len(added)-1, r.ID)
	if err != nil {
		return nil, err
	}
	for _, t := range stored {
		lane := fmt.Sprintf("%s/%d", r.ID, r.Progress.Total%r.options.lanes())
		if t.Type.readsList() {
			lane += "/list" // if pages waited behind details, the list would move between them
		}
		if r.usesSQS {
			lane = ""
		}
		r.countAdded(t.Type)
		if err := r.publish(ctx, r.tx, &t, bus.Meta{Key: lane}); err != nil {
			return nil, err
		}
	}
	return stored, nil
}

// lanes is how many of a run's tasks stand in line at once. At a slow pace more would only lengthen the line.
func (o *Options) lanes() int {
	if o.Rate <= 0 {
		return o.Lanes
	}
	return min(o.Lanes, max(o.Concurrency, int(min(o.Rate, float64(o.Lanes)))))
}

// requeue saves a task with a new message, which is in no lane. Workers ignore its earlier messages.
func (s *Service) requeue(ctx context.Context, tx *db.Tx, t *Task, delay time.Duration) error {
	t.eventID = bus.NewEventID()
	if err := saveTask(ctx, tx, t); err != nil {
		return err
	}
	return s.publish(ctx, tx, t, bus.Meta{Delay: delay})
}

func (s *Service) publish(ctx context.Context, tx *db.Tx, t *Task, meta bus.Meta) error {
	meta.ID, meta.Subject = t.eventID, t.RunID
	return taskQueued.Publish(ctx, s.bus, tx, taskMessage{
		TaskID: t.ID, ScheduleID: t.ScheduleID, SellerID: t.SellerID, Type: t.Type, RequestURL: t.RequestURL,
		IdempotencyKey: t.RunID + "/" + strconv.FormatInt(t.ID, 10),
	}, meta)
}

// The subscriptions that connect the crawler to SQS.
const (
	// RelaySubscription sends tasks to SQS.
	RelaySubscription = "crawl-relay"
	// TriggerSubscription starts the runs that SQS asks for.
	TriggerSubscription = "crawl-trigger-queue"
)

// TriggerReceived holds what came through the trigger queue.
const TriggerReceived bus.Topic[TriggerOrder] = "crawl.trigger.received"

// RelayTasks sends the tasks through SQS. They are then WAITING until SQS has accepted them, and are not divided into
// lanes, so that the queue's depth shows how much there is to do.
func (s *Service) RelayTasks(send func(context.Context, []bus.Message) []error, timeout time.Duration) {
	s.usesSQS = true
	s.deadLetters = s.bus.QueueInbox(WorkerSubscription)
	s.bus.Forward(bus.Subscription{Name: RelaySubscription, Timeout: timeout},
		bus.Forwarder{Topics: []string{string(taskQueued)}, Send: send, Sent: markPublished})
}

// markPublished skips a task that a worker has already taken, or has locked in order to take it.
func markPublished(ctx context.Context, tx *db.Tx, sent []bus.Message) error {
	var (
		taskIDs  db.List[int64]
		eventIDs db.List[string]
	)
	for _, m := range sent {
		var task taskMessage
		if err := json.Unmarshal(m.Payload, &task); err != nil {
			return err
		}
		taskIDs, eventIDs = append(taskIDs, task.TaskID), append(eventIDs, m.EventID)
	}
	waiting, err := db.Values[int64](ctx, tx, `SELECT id FROM crawl_tasks WHERE id IN (?) AND event_id IN (?)
		AND status IN (?, ?) FOR UPDATE SKIP LOCKED`, taskIDs, eventIDs, TaskWaiting, TaskRetry)
	if err != nil || len(waiting) == 0 {
		return err
	}
	return tx.Exec(ctx, "UPDATE crawl_tasks SET status = ?, updated_at = ? WHERE id IN (?)",
		TaskPublished, tx.Now(), db.List[int64](waiting))
}

// EventOf returns the event that a message of SQS stands for, or "" if its task is
// unknown. One that cannot be read is stored, and its event becomes a dead letter.
func (s *Service) EventOf(ctx context.Context, messageID string, body []byte) (string, error) {
	var message struct {
		taskMessage
		EventID uuid.UUID `json:"eventId"`
	}
	if json.Unmarshal(body, &message.taskMessage) != nil || message.Validate() != nil {
		ids, err := s.deadLetters.Receive(ctx, []bus.Message{{EventID: messageID, Topic: string(taskQueued), Payload: body}})
		if err != nil {
			return "", err
		}
		return ids[0], nil
	}
	eventID, err := db.Value[string](ctx, s.db, "SELECT event_id FROM crawl_tasks WHERE id = ?", message.TaskID)
	if errors.Is(err, db.ErrNotFound) {
		s.options.Log.Warn("the queue named a task that this database lacks; is database.url that of crawl-api?",
			"task", message.TaskID)
		err = nil
	}
	if json.Unmarshal(body, &message) == nil && message.EventID != uuid.Nil {
		eventID = message.EventID.String()
	}
	return eventID, err
}
