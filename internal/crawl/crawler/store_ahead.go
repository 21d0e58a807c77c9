package crawler

import (
	"context"

	"github.com/pabal-dev/pabal/internal/crawl/source"
)

// itemsPerWrite keeps a transaction on SQLite, which every other writer waits for, to a few milliseconds.
const itemsPerWrite = 64

// storeAhead stores a long page of the list a few items at a time, and leaves the last few to the task's own commit.
// The run notes each item that it has seen, so a page that is read again after a crash stores and counts none twice.
func (a *attempt) storeAhead(ctx context.Context) {
	page := &a.result.Page
	for a.failure == nil && a.task.Type == MiniShopTask && len(page.Items) > itemsPerWrite {
		few := source.Page{Items: page.Items[:itemsPerWrite]}
		err := a.lease.Write(ctx, a.withTask(func(ctx context.Context, r *lockedRun, task *Task) error {
			if !a.owns(task) {
				return nil
			}
			if r.listing.PartlyStored == nil {
				r.listing.PartlyStored = map[int64]int{}
			}
			if r.listing.PartlyStored[task.ID] == 0 {
				r.listing.PartlyStored[task.ID] = task.attempts
			}
			_, err := r.storeRows(ctx, task, few)
			return err
		}))
		if err != nil {
			return // the task's own commit meets the same error, and handles it
		}
		page.Items = page.Items[itemsPerWrite:]
	}
}
