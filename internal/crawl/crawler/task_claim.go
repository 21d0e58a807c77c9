package crawler

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

// taskClaim is a worker's part in a transaction that begins tasks.
type taskClaim struct {
	lease  *bus.Lease
	taskID int64
	// found is nil if the task is gone, or was skipped because it is locked.
	found *taskToBegin
}

// taskToBegin is all that a worker reads before it calls the site.
type taskToBegin struct {
	task        Task
	seller      sellers.Seller
	pausedUntil time.Time
}

var tasksToBegin = db.Source[taskToBegin]{
	From: "crawl_tasks JOIN crawl_sellers ON crawl_sellers.id = seller_id",
	Columns: tasks.Columns + ", " + sellers.Rows().Columns +
		", (SELECT paused_until FROM crawl_hosts h WHERE h.host = crawl_sellers.host)",
	Fields: func(t *taskToBegin) []any {
		return slices.Concat(tasks.Fields(&t.task), sellers.Rows().Fields(&t.seller), []any{&t.pausedUntil})
	},
}

// lockClaims holds the workers' leases, and locks and reads their tasks.
func lockClaims(ctx context.Context, tx *db.Tx, claims []*taskClaim) error {
	leases, ids := make([]*bus.Lease, len(claims)), make(db.List[int64], len(claims))
	for i, c := range claims {
		leases[i], ids[i] = c.lease, c.taskID
	}
	if err := bus.HoldLeases(ctx, tx, leases...); err != nil {
		return err
	}
	rows, err := tasksToBegin.All(ctx, tx,
		"WHERE crawl_tasks.id IN (?) FOR UPDATE OF crawl_tasks"+db.SkipLockedIfShared(claims), ids)
	if err != nil {
		return err
	}
	hosts := map[string]bool{}
	for _, c := range claims {
		c.found = nil
		if i := slices.IndexFunc(rows, func(t taskToBegin) bool { return t.task.ID == c.taskID }); i >= 0 {
			c.found, hosts[rows[i].seller.Host] = &rows[i], true
		}
	}
	if len(hosts) < 2 {
		return nil
	}
	// Each task may lock its host's pace. Two processes would deadlock if they did so in the order of their tasks.
	_, err = db.Values[string](ctx, tx, "SELECT host FROM crawl_hosts WHERE host IN (?) ORDER BY host FOR UPDATE",
		db.List[string](slices.Sorted(maps.Keys(hosts))))
	return err
}
