package crawler

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// The subscriptions of a crawl fleet.
const (
	// RelaySubscription sends tasks to an outside queue.
	RelaySubscription = "crawl-relay"
	// TriggerSubscription starts the runs that an outside queue asks for.
	TriggerSubscription = "crawl-trigger-queue"
)

// TriggerReceived holds what came through the trigger queue.
const TriggerReceived bus.Topic[TriggerOrder] = "crawl.trigger.received"

// Validate is for the bus.
func (m taskMessage) Validate() error {
	if m.TaskID < 1 {
		return errors.New("it has no crawlTaskId")
	}
	return nil
}

// RelayTasks has an outside queue carry the tasks. They are then WAITING until it has taken them,
// and are not dealt into lanes, so that the queue's depth says how much there is to do.
func (s *Service) RelayTasks(send func(context.Context, []bus.Message) []error, timeout time.Duration) {
	s.relayed = true
	s.unreadable = s.bus.QueueInbox(WorkerSubscription)
	s.bus.Forward(bus.Subscription{Name: RelaySubscription, Timeout: timeout},
		bus.Forwarder{Topics: []string{string(taskQueued)}, Send: send, Sent: markPublished})
}

// markPublished leaves alone a task that a worker has taken already, or holds locked to take it.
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
	waiting, err := db.Values[int64](ctx, tx, "SELECT id FROM crawl_tasks WHERE id IN (?) AND event_id IN (?) AND status IN (?, ?) FOR UPDATE SKIP LOCKED",
		taskIDs, eventIDs, TaskWaiting, TaskRetry)
	if err != nil || len(waiting) == 0 {
		return err
	}
	return tx.Exec(ctx, "UPDATE crawl_tasks SET status = ?, updated_at = ? WHERE id IN (?)", TaskPublished, tx.Now(), db.List[int64](waiting))
}

// EventOf returns the event that a message of the outside queue stands for, or "" if its task is
// unknown. One that cannot be read is stored, and its event becomes a dead letter.
func (s *Service) EventOf(ctx context.Context, messageID string, body []byte) (string, error) {
	var message struct {
		taskMessage
		EventID uuid.UUID `json:"eventId"`
	}
	if json.Unmarshal(body, &message.taskMessage) != nil || message.Validate() != nil {
		ids, err := s.unreadable.Receive(ctx, []bus.Message{{EventID: messageID, Topic: string(taskQueued), Payload: body}})
		if err != nil {
			return "", err
		}
		return ids[0], nil
	}
	eventID, err := db.Value[string](ctx, s.db, "SELECT event_id FROM crawl_tasks WHERE id = ?", message.TaskID)
	if errors.Is(err, db.ErrNotFound) {
		s.options.Log.Warn("the queue named a task that this database lacks; is database.url that of crawl-api?", "task", message.TaskID)
		err = nil
	}
	if json.Unmarshal(body, &message) == nil && message.EventID != uuid.Nil {
		eventID = message.EventID.String()
	}
	return eventID, err
}
