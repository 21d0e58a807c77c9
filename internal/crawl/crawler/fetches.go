package crawler

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

// A run reads its whole list first. What it must then fetch item by item waits in crawl_fetches, and becomes tasks a
// little at a time, most urgent first. So a run can give way to the next at any moment, with few tasks to cancel.

// urgency orders a run's fetches. Those of one urgency go oldest first.
type urgency int

const (
	changedItem urgency = iota
	watchedItem
	otherItem
	// barrenPage held no product when it was last read.
	barrenPage
)

// fetchDue is an item whose detail or options are to be fetched, or a page that is to be read.
type fetchDue struct {
	urgency         urgency
	lastRead        int64
	target          int64
	detail, options bool
}

var fetchesDue = db.Source[fetchDue]{
	From: "crawl_fetches", Columns: "urgency, last_read, target, needs_detail, needs_options",
	Fields: func(f *fetchDue) []any { return []any{&f.urgency, &f.lastRead, &f.target, &f.detail, &f.options} },
}

func unixOrZero(at *time.Time) int64 {
	if at == nil {
		return 0
	}
	return at.Unix()
}

// fetchFor says what a product that the list has just shown needs, and how soon.
func (r *lockedRun) fetchFor(p catalog.Product, staleUpTo time.Time) fetchDue {
	fetch := fetchDue{
		urgency: otherItem, lastRead: unixOrZero(p.ReadAt), target: p.ItemNo,
		detail:  r.needsFetch(p.DetailCheckedAt, staleUpTo) || p.LacksKnownDetail(),
		options: r.needsFetch(p.OptionsCheckedAt, staleUpTo),
	}
	isNew := p.CreatedAt.IsZero() && r.seller.ListedAt != nil
	if isNew || (p.DetailCheckedAt == nil || p.OptionsCheckedAt == nil) && p.UpdatedAt.After(p.CreatedAt) {
		fetch.urgency = changedItem
	}
	return fetch
}

func (r *lockedRun) noteDue(ctx context.Context, due []fetchDue) error {
	rows := make([][]any, len(due))
	for i, f := range due {
		rows[i] = []any{r.ID, f.urgency, f.lastRead, f.target, f.detail, f.options}
		r.listing.Unqueued += len(f.tasks())
	}
	if r.Full && r.traits().HasDetails { // so that the next run finishes the work, if this one does not
		if err := r.markDue(ctx, due); err != nil {
			return err
		}
	}
	return r.tx.InsertRows(ctx, "crawl_fetches (run_id, "+fetchesDue.Columns+")", rows)
}

func (f fetchDue) tasks() (tasks []Task) {
	if f.detail {
		tasks = append(tasks, Task{Type: DetailTask, ItemNo: &f.target})
	}
	if f.options {
		tasks = append(tasks, Task{Type: OptionTask, ItemNo: &f.target})
	}
	return tasks
}

func (r *lockedRun) markDue(ctx context.Context, due []fetchDue) error {
	var details, options db.List[int64]
	for _, f := range due {
		if f.detail {
			details = append(details, f.target)
		}
		if f.options {
			options = append(options, f.target)
		}
	}
	return r.writer().MarkDue(ctx, details, options)
}

// window sets how many tasks a run keeps queued: about as many as the pace allows requests in half a minute.
func (o *Options) window() int {
	if o.Rate <= 0 {
		return batchSize
	}
	return int(min(max(30*o.Rate, 16), batchSize))
}

// queueFetches makes tasks of the most urgent fetches, once few of the run's tasks are left.
func (r *lockedRun) queueFetches(ctx context.Context) error {
	window := r.options.window()
	if r.listing.Open > 0 || r.listing.Unqueued == 0 || r.Progress.Total-r.Progress.Finished() >= window/2 {
		return nil
	}
	next, err := fetchesDue.All(ctx, r.tx, "WHERE run_id = ? ORDER BY urgency, last_read, target LIMIT ?", r.ID,
		min(window, itemsPerWrite))
	if err != nil || len(next) == 0 {
		return err
	}
	last := next[len(next)-1]
	err = r.tx.Exec(ctx, "DELETE FROM crawl_fetches WHERE run_id = ? AND (urgency, last_read, target) <= (?, ?, ?)",
		r.ID, last.urgency, last.lastRead, last.target)
	if err != nil {
		return err
	}
	var added []Task
	for _, f := range next {
		added = append(added, f.tasks()...)
	}
	if r.listing.Unqueued -= len(added); r.listing.Sitemaps != nil {
		added, err = r.pageTasks(ctx, next)
	} else {
		err = r.markDue(ctx, next)
	}
	if err == nil {
		_, err = r.addTasks(ctx, added)
	}
	return err
}

// staleUpTo returns the time at or before which a fetch is stale.
//
// A fetch's age counts from the start of the run that made it. Counted from the fetch itself, which comes later, it
// would always just miss being stale when refreshAfter is a multiple of the schedule's period.
func (r *lockedRun) staleUpTo(ctx context.Context) (time.Time, error) {
	cutoff := r.tx.Now().Add(-r.refreshAfter)
	ended, err := db.Values[time.Time](ctx, r.tx, `SELECT finished_at FROM crawl_runs
		WHERE seller_id = ? AND created_at <= ? AND finished_at IS NOT NULL ORDER BY id DESC LIMIT 1`,
		r.SellerID, cutoff.Add(startJitter(r.refreshAfter)))
	if len(ended) == 0 {
		return cutoff, err
	}
	return latest(cutoff, ended[0]), err
}

// startJitter allows for the earlier run having started later after its slot than this one did.
func startJitter(refreshAfter time.Duration) time.Duration {
	return min(max(refreshAfter/20, time.Second), refreshAfter/2, 5*time.Minute)
}

// needsFetch reports whether an item's detail or options, last checked then, should be fetched.
func (r *Run) needsFetch(checkedAt *time.Time, staleUpTo time.Time) bool {
	return r.Full || checkedAt == nil || !checkedAt.After(staleUpTo)
}
