package console

import (
	"context"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

func (c *console) addRuns() {
	c.page("crawl/runs", show(crawlService, "crawl-runs", func(v *visit) (list runList, err error) {
		filter := crawler.RunFilter{SellerID: v.number("seller"), Status: crawler.RunStatus(v.Query("status")), Words: v.words()}
		if list, err = c.runList(v, filter, v.paging()); err == nil {
			list.Sellers, err = c.sellerOptions(v)
		}
		return list, err
	}))
	c.page("crawl/runs/{id}", show(crawlService, "crawl-run", c.run))
	c.act("crawl/runs/{id}/cancel", crawlService, func(v *visit) error {
		_, err := c.Crawl.CancelRun(v.ctx(), v.r.PathValue("id"))
		return v.goBack(err, v.say("The run is cancelled."))
	})

	c.page("crawl/tasks", show(crawlService, "tasks", func(v *visit) (taskList, error) {
		filter := crawler.TaskFilter{Status: crawler.TaskStatus(v.Query("status")), Type: crawler.TaskType(v.Query("type")), Failed: v.Query("show") != ""}
		if itemNo, err := strconv.ParseInt(v.words(), 10, 64); err == nil && itemNo > 0 {
			filter.ItemNo = itemNo
		} else {
			filter.RunID = v.words()
		}
		list, err := c.taskList(v, filter, v.paging())
		if err == nil && list.Pager().Total == 0 {
			list.Pruned, err = c.tasksWerePruned(v, filter)
		}
		return list, err
	}))
	c.page("crawl/tasks/{id}", show(crawlService, "task", c.task))
	c.act("crawl/tasks/{id}/retry", crawlService, func(v *visit) error {
		task, err := db.Returning(v.ctx(), c.DB, func(ctx context.Context, tx *db.Tx) (crawler.Task, error) {
			return c.Crawl.RetryTask(ctx, tx, v.id())
		})
		return v.goTo(err, Path+"crawl/tasks/"+strconv.FormatInt(task.ID, 10), v.say("The task is queued again."))
	})
}

type runList struct {
	listing[crawler.Run]
	SellerNames map[int64]string
	Sellers     []option
	PausedUntil *time.Time
	// Pruned means that the list is empty only because its runs are past the retention.
	Pruned bool
}

// crawlPause returns the end of the pause that the site has asked for, or nil if there is none now.
func (c *console) crawlPause(v *visit) (*time.Time, error) {
	until, err := c.Crawl.PausedUntil(v.ctx())
	if err != nil || !until.After(v.now()) {
		return nil, err
	}
	return &until, nil
}

func (c *console) runList(v *visit, filter crawler.RunFilter, paging db.Paging) (runList, error) {
	page, err := c.Crawl.ListRuns(v.ctx(), filter, paging)
	if err != nil {
		return runList{}, err
	}
	list := runList{listing: listOf(v, page)}
	if page.TotalElements == 0 && filter == (crawler.RunFilter{SellerID: filter.SellerID}) {
		list.Pruned, err = c.Crawl.HasBeenCrawled(v.ctx(), filter.SellerID)
		return list, err
	}
	if list.PausedUntil, err = c.crawlPause(v); err != nil {
		return list, err
	}
	list.SellerNames, err = c.Crawl.SellerNames(v.ctx(), pluck(page.Content, func(r crawler.Run) int64 { return r.SellerID }))
	return list, err
}

type runView struct {
	crawler.WholeRun
	Seller crawler.Seller
	Failed taskList
	// PausedUntil is set while the run waits for the site.
	PausedUntil *time.Time
	// SecondsLeft is an estimate from the pace so far, or 0.
	SecondsLeft float64
	// Traced means that its events are still kept. If Pruned, only its ID and CreatedAt are known.
	Traced, Pruned bool
}

func (c *console) run(v *visit) (view runView, err error) {
	id := v.r.PathValue("id")
	view.WholeRun, err = c.Crawl.FindRun(v.ctx(), id)
	if apperr.Is(err, apperr.NotFound) && c.pastRetention(v, id) {
		view.ID, view.CreatedAt, view.Pruned = id, madeAt(id), true
		return view, nil
	}
	if err != nil {
		return view, err
	}
	if view.Status == crawler.RunRunning {
		if view.PausedUntil, err = c.crawlPause(v); err != nil {
			return view, err
		}
		if done := view.Progress.Done(); view.PausedUntil == nil && done >= 10 {
			view.SecondsLeft = v.now().Sub(view.CreatedAt).Seconds() / float64(done) * float64(view.Progress.Total-done)
		}
	}
	traced, err := bus.TracedSubjects(v.ctx(), c.DB, id)
	if err != nil {
		return view, err
	}
	view.Traced = traced[id]
	if view.Seller, err = c.Crawl.FindSeller(v.ctx(), view.SellerID); err != nil || view.Progress.Failed == 0 {
		return view, err
	}
	view.Failed, err = c.taskList(v, crawler.TaskFilter{RunID: view.ID, Failed: true}, v.paging())
	return view, err
}

type taskView struct {
	crawler.WholeTask
	// PausedUntil is set while the task waits for the site.
	PausedUntil *time.Time
}

func (c *console) task(v *visit) (view taskView, err error) {
	view.WholeTask, err = c.Crawl.FindTask(v.ctx(), v.id())
	if err == nil && (view.Status == crawler.TaskWaiting || view.Status == crawler.TaskPublished || view.Status == crawler.TaskRetry) {
		view.PausedUntil, err = c.crawlPause(v)
	}
	return view, err
}

// tasksWerePruned reports whether a filter that finds no task would have found some before they were pruned.
func (c *console) tasksWerePruned(v *visit, filter crawler.TaskFilter) (bool, error) {
	switch filter {
	case crawler.TaskFilter{}:
		return c.Crawl.HasBeenCrawled(v.ctx(), 0)
	case crawler.TaskFilter{RunID: filter.RunID}:
		return c.pastRetention(v, filter.RunID), nil
	case crawler.TaskFilter{ItemNo: filter.ItemNo}:
		names, err := c.Crawl.ProductNames(v.ctx(), []int64{filter.ItemNo})
		return len(names) > 0, err
	}
	return false, nil
}

type taskList struct {
	listing[crawler.Task]
	Errors map[int64]string
	Pruned bool
}

func (c *console) taskList(v *visit, filter crawler.TaskFilter, paging db.Paging) (taskList, error) {
	page, err := c.Crawl.ListTasks(v.ctx(), filter, paging)
	if err != nil {
		return taskList{}, err
	}
	failures, err := c.Crawl.TaskErrors(v.ctx(), pluck(page.Content, func(t crawler.Task) int64 { return t.ID }))
	return taskList{listing: listOf(v, page), Errors: failures}, err
}
