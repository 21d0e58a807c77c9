package crawl

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/pabal-dev/pabal/internal/db"
	"github.com/pabal-dev/pabal/internal/once"
	"github.com/pabal-dev/pabal/internal/token"
	"github.com/pabal-dev/pabal/internal/web"
)

type triggerRequest struct {
	web.Idempotent
	Body struct {
		ScheduleID    int64  `json:"crawlScheduleId" minimum:"1"`
		ScheduledTime string `json:"scheduledTime,omitempty" nullable:"true" doc:"RFC 3339. A repeat with the same schedule and time gets the first answer."`
		Full          bool   `json:"full,omitempty" nullable:"true" doc:"Fetch every item's detail and options, however fresh."`
	}
}

type taskQuery struct {
	web.Paging
	TaskFilter
}

type taskPath struct {
	ID int64 `path:"taskId"`
}

type retryTaskRequest struct {
	web.Idempotent
	ID int64 `path:"taskId"`
}

func (r routes) addTaskRoutes() {
	trigger := r.Post("/tasks/trigger", "triggerCrawl", "Start a run of a schedule", http.StatusCreated)
	trigger.Access = web.Operators(token.Trigger)
	web.Handle(r.api, trigger, r.trigger)

	web.Handle(r.api, r.Get("/tasks", "listTasks", "List tasks"),
		func(ctx context.Context, in *taskQuery) (db.Page[Task], error) {
			return r.ListTasks(ctx, in.TaskFilter, in.Window())
		})
	handleOne(r, r.Get("/tasks/{taskId}", "getTask", "Show a task with its endpoint and each attempt"),
		func(ctx context.Context, in *taskPath) (WholeTask, error) { return r.FindTask(ctx, in.ID) })
	web.Handle(r.api, r.Post("/tasks/{taskId}/retry", "retryTask", "Retry a task that failed for good", http.StatusOK),
		func(ctx context.Context, in *retryTaskRequest) (Wrapped[Task], error) {
			return createOnce(ctx, r, in.Idempotent, func(ctx context.Context, tx *db.Tx) (Task, error) {
				return r.RetryTask(ctx, tx, in.ID)
			})
		})
}

func (r routes) trigger(ctx context.Context, in *triggerRequest) (Wrapped[Task], error) {
	slot, err := r.readTime("scheduledTime", in.Body.ScheduledTime)
	if err != nil {
		return Wrapped[Task]{}, err
	}
	var keys []once.Key
	if !slot.IsZero() {
		keys = append(keys, once.Key{Scope: triggerJob, Name: fmt.Sprint(in.Body.ScheduleID, " ", slot.Format(time.RFC3339Nano))})
	}
	return createOnce(ctx, r, in.Idempotent, func(ctx context.Context, tx *db.Tx) (Task, error) {
		return r.Trigger(ctx, tx, in.Body.ScheduleID, in.Body.Full)
	}, keys...)
}
