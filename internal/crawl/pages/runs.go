package pages

import (
	"context"
	"slices"
	"strconv"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

func (p pages) addRuns() {
	p.Page("crawl/runs", console.Show(service, "crawl-runs", func(v *console.Visit) (list runList, err error) {
		filter := crawler.RunFilter{SellerID: p.sellerID(v), Status: crawler.RunStatus(v.Query("status")),
			Words: v.Words()}
		if list, err = p.runList(v, filter, v.Paging()); err == nil {
			list.Sellers, err = p.anySeller.Load(v)
		}
		return list, err
	}))
	p.Page("crawl/runs/{id}", console.Show(service, "crawl-run", p.run))
	p.Act("crawl/runs/{id}/cancel", service, func(v *console.Visit) error {
		_, err := p.CancelRun(v.Context(), v.PathID())
		return v.GoBack(err, v.Say("The run is cancelled."))
	})

	p.Page("crawl/tasks", console.Show(service, "tasks", func(v *console.Visit) (taskList, error) {
		filter := crawler.TaskFilter{Status: crawler.TaskStatus(v.Query("status")), Type: crawler.TaskType(v.Query("type")),
			Failed: v.Query("show") != ""}
		if itemNo, err := strconv.ParseInt(v.Words(), 10, 64); err == nil && itemNo > 0 {
			filter.ItemNo = itemNo
		} else {
			filter.RunID = v.Words()
		}
		list, err := p.taskList(v, filter, v.Paging())
		if err == nil && list.Pager().Total == 0 {
			list.Pruned, err = p.tasksWerePruned(v, filter)
		}
		return list, err
	}))
	p.Page("crawl/tasks/{id}", console.Show(service, "task", p.task))
	p.Act("crawl/tasks/{id}/retry", service, func(v *console.Visit) error {
		task, err := db.Returning(v.Context(), p.DB, func(ctx context.Context, tx *db.Tx) (crawler.Task, error) {
			return p.RetryTask(ctx, tx, v.ID())
		})
		return v.GoTo(err, console.Path+"crawl/tasks/"+strconv.FormatInt(task.ID, 10), v.Say("The task is queued again."))
	})
}

type runList struct {
	console.Listing[crawler.Run]
	SellerNames map[int64]string
	Sellers     console.Pick
	// Pauses are by the id of the seller.
	Pauses map[int64]*crawler.Pause
	// Pruned means that the list is empty only because its runs are past the retention.
	Pruned bool
}

type healthView struct {
	crawler.Summary
	// Pause is the longest for which some run waits, or nil.
	Pause *crawler.Pause
}

func (p pages) health(v *console.Visit) (health healthView, err error) {
	if health.Summary, err = p.Summarise(v.Context()); err != nil || health.RunningRuns == 0 {
		return health, err
	}
	pauses, err := p.Pauses(v.Context())
	for _, pause := range pauses {
		if health.Pause == nil || pause.Until.After(health.Pause.Until) {
			health.Pause = pause
		}
	}
	return health, err
}

// pauseOf returns the pause that holds up a seller's run, or nil.
func (p pages) pauseOf(v *console.Visit, sellerID int64) (*crawler.Pause, error) {
	pauses, err := p.Pauses(v.Context())
	return pauses[sellerID], err
}

func (p pages) runList(v *console.Visit, filter crawler.RunFilter, paging db.Paging) (runList, error) {
	page, err := p.ListRuns(v.Context(), filter, paging)
	if err != nil {
		return runList{}, err
	}
	list := runList{Listing: console.ListOf(v, page)}
	if page.TotalElements == 0 && filter == (crawler.RunFilter{SellerID: filter.SellerID}) {
		list.Pruned, err = p.HasBeenCrawled(v.Context(), filter.SellerID)
		return list, err
	}
	if list.Pauses, err = p.Pauses(v.Context()); err != nil {
		return list, err
	}
	sellerIDs := console.Map(page.Content, func(r crawler.Run) int64 { return r.SellerID })
	list.SellerNames, err = p.Sellers.Names(v.Context(), sellerIDs)
	return list, err
}

type runView struct {
	crawler.WholeRun
	Seller sellers.Seller
	Failed taskList
	// Pause is set while the run waits for its site.
	Pause *crawler.Pause
	// SecondsLeft is an estimate from the pace so far, or 0.
	SecondsLeft float64
	// Traced means that its events are still kept. If Pruned, only its ID and CreatedAt are known.
	Traced, Pruned bool
}

func (p pages) run(v *console.Visit) (view runView, err error) {
	id := v.PathID()
	view.WholeRun, err = p.FindRun(v.Context(), id)
	if apperr.Is(err, apperr.NotFound) && p.PastRetention(v, id) {
		view.ID, view.CreatedAt, view.Pruned = id, console.TimeOfID(id), true
		return view, nil
	}
	if err != nil {
		return view, err
	}
	if view.Status == crawler.RunRunning {
		if view.Pause, err = p.pauseOf(v, view.SellerID); err != nil {
			return view, err
		}
		if done := view.Progress.Done(); view.Pause == nil && done >= 10 {
			view.SecondsLeft = v.Now().Sub(view.CreatedAt).Seconds() / float64(done) *
				float64(view.Progress.Total+view.FetchesLeft-done)
		}
	}
	traced, err := bus.TracedSubjects(v.Context(), p.DB, id)
	if err != nil {
		return view, err
	}
	view.Traced = traced[id]
	if view.Seller, err = sellers.Find(v.Context(), p.DB, view.SellerID); err != nil || view.Progress.Failed == 0 {
		return view, err
	}
	view.Failed, err = p.taskList(v, crawler.TaskFilter{RunID: view.ID, Failed: true}, v.Paging())
	return view, err
}

type taskView struct {
	crawler.WholeTask
	// Pause is set while the task waits for its site.
	Pause *crawler.Pause
}

func (p pages) task(v *console.Visit) (view taskView, err error) {
	view.WholeTask, err = p.FindTask(v.Context(), v.ID())
	queued := []crawler.TaskStatus{crawler.TaskWaiting, crawler.TaskPublished, crawler.TaskRetry}
	if err == nil && slices.Contains(queued, view.Status) {
		view.Pause, err = p.pauseOf(v, view.SellerID)
	}
	return view, err
}

// tasksWerePruned reports whether a filter that finds no task would have found some before they were pruned.
func (p pages) tasksWerePruned(v *console.Visit, filter crawler.TaskFilter) (bool, error) {
	switch filter {
	case crawler.TaskFilter{}:
		return p.HasBeenCrawled(v.Context(), 0)
	case crawler.TaskFilter{RunID: filter.RunID}:
		return p.PastRetention(v, filter.RunID), nil
	case crawler.TaskFilter{ItemNo: filter.ItemNo}:
		names, err := p.Catalog.ProductNames(v.Context(), []int64{filter.ItemNo})
		return len(names) > 0, err
	}
	return false, nil
}

type taskList struct {
	console.Listing[crawler.Task]
	Errors map[int64]string
	Pruned bool
}

func (p pages) taskList(v *console.Visit, filter crawler.TaskFilter, paging db.Paging) (taskList, error) {
	page, err := p.ListTasks(v.Context(), filter, paging)
	if err != nil {
		return taskList{}, err
	}
	failures, err := p.TaskErrors(v.Context(), console.Map(page.Content, func(t crawler.Task) int64 { return t.ID }))
	return taskList{Listing: console.ListOf(v, page), Errors: failures}, err
}
