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
		func(ctx context.Context, in *retryTaskRequest) (web.Wrapped[Task], error) {
			return createOnce(ctx, r, in.Idempotent, func(ctx context.Context, tx *db.Tx) (Task, error) {
				return r.RetryTask(ctx, tx, in.ID)
			})
		})
}

func (r routes) trigger(ctx context.Context, in *triggerRequest) (web.Wrapped[Task], error) {
	keys, err := r.slotKeys(in.Body)
	if err != nil {
		return web.Wrapped[Task]{}, err
	}
	return createOnce(ctx, r, in.Idempotent, func(ctx context.Context, tx *db.Tx) (Task, error) {
		return r.Trigger(ctx, tx, in.Body.ScheduleID, in.Body.Full)
	}, keys...)
}

type runQuery struct {
	web.Paging
	RunFilter
}

type runPath struct {
	ID string `path:"runId"`
}

func (r routes) addRunRoutes() {
	web.Handle(r.api, r.Get("/runs", "listRuns", "List runs"),
		func(ctx context.Context, in *runQuery) (db.Page[Run], error) {
			return r.ListRuns(ctx, in.RunFilter, in.Window())
		})
	handleOne(r, r.Get("/runs/{runId}", "getRun", "Show a run with its progress and what it set aside"),
		func(ctx context.Context, in *runPath) (WholeRun, error) { return r.FindRun(ctx, in.ID) })
	handleOne(r, r.Post("/runs/{runId}/cancel", "cancelRun", "Stop a run", http.StatusOK),
		func(ctx context.Context, in *runPath) (Run, error) { return r.CancelRun(ctx, in.ID) })
}
