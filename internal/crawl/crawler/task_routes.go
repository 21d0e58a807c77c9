package crawler

import (
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

type triggerRequest struct {
	web.Idempotent
	Body TriggerOrder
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
	web.Handle(r.api, trigger.For(web.Operators(token.Trigger)).WithForeignBody(), r.trigger)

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
	keys, err := r.slotKeys(in.Body)
	if err != nil {
		return Wrapped[Task]{}, err
	}
	return createOnce(ctx, r, in.Idempotent, func(ctx context.Context, tx *db.Tx) (Task, error) {
		return r.Trigger(ctx, tx, in.Body.ScheduleID, in.Body.Full)
	}, keys...)
}
