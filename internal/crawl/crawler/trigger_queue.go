package crawler

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// SubscribeTriggers subscribes to the trigger queue's messages, and returns where to put them.
func (s *Service) SubscribeTriggers() bus.Inbox {
	TriggerReceived.HandleCall(s.bus, bus.Subscription{Name: TriggerSubscription}, s.triggerFromQueue)
	return s.bus.QueueInbox(TriggerSubscription)
}

// triggerFromQueue shares its idempotency keys with the route, so a slot starts one run however it arrives.
func (s *Service) triggerFromQueue(ctx context.Context, lease *bus.Lease, order TriggerOrder) (db.Work, error) {
	keys, err := s.slotKeys(order)
	if err != nil {
		return nil, bus.Permanent(err)
	}
	keys = append(keys, idempotency.Key{Scope: TriggerSubscription, Name: lease.EventID()})
	_, err = idempotency.Do(ctx, s.db, keys, func(ctx context.Context, tx *db.Tx) (web.Wrapped[Task], error) {
		task, err := s.triggerOnTime(ctx, tx, order.ScheduleID, order.Full)
		return web.Wrapped[Task]{Success: true, Data: task, Timestamp: tx.Now(), RequestID: lease.EventID()}, err
	})
	switch {
	case apperr.Is(err, apperr.Conflict):
		s.options.Log.Info("queued trigger skipped", "schedule", order.ScheduleID, "reason", err.Error())
		return nil, nil
	case apperr.Is(err, apperr.NotFound):
		return nil, bus.Permanent(err)
	}
	return nil, err
}

// TriggerOrder asks for a run of a schedule.
type TriggerOrder struct {
	ScheduleID    int64  `json:"crawlScheduleId" minimum:"1"`
	ScheduledTime string `json:"scheduledTime,omitempty" nullable:"true" doc:"RFC 3339. A repeat with the same schedule and time gets the first answer."`
	Full          bool   `json:"full,omitempty" nullable:"true" doc:"Fetch every item's detail and options, however fresh."`
}

// Validate lets the bus refuse a malformed message.
func (o TriggerOrder) Validate() error {
	if o.ScheduleID < 1 {
		return errors.New("it has no crawlScheduleId")
	}
	return nil
}

func (s *Service) slotKeys(order TriggerOrder) ([]idempotency.Key, error) {
	if strings.Contains(order.ScheduledTime, "aws.scheduler.") {
		return nil, apperr.InvalidField("scheduledTime", "NOT_A_SCHEDULED_TIME",
			"EventBridge Scheduler did not replace its placeholder: the schedule's input must hold "+
				"<aws.scheduler.scheduled-time> with the angle brackets unescaped")
	}
	slot, err := s.readTime("scheduledTime", order.ScheduledTime)
	if err != nil || slot.IsZero() {
		return nil, err
	}
	name := fmt.Sprint(order.ScheduleID, " ", slot.Format(time.RFC3339Nano))
	return []idempotency.Key{{Scope: sellers.TriggerJob, Name: name}}, nil
}
