package crawler

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

// A run's lock is held for several statements and a sync of the disk, and each of its tasks would wait for that in turn.
// So the details, options and pages that arrive during one such transaction share the next, with their messages'
// acknowledgements.

// groupCommit forms those groups, for each run.
type groupCommit struct {
	mu sync.Mutex
	// latest holds, by run, the group that is filling, or else the one that is being stored.
	latest map[string]*group
}

type group struct {
	attempts []*attempt
	closed   bool
	// err is final once done is closed.
	err  error
	done chan struct{}
}

var errGroupAbandoned = errors.New("the group was not stored")

// join returns once store has run for a group that holds the attempt. The first to join a group runs it.
func (c *groupCommit) join(a *attempt, store func([]*attempt) error) error {
	run := a.task.RunID
	c.mu.Lock()
	ahead := c.latest[run]
	if ahead != nil && !ahead.closed {
		ahead.attempts = append(ahead.attempts, a)
		c.mu.Unlock()
		<-ahead.done
		return ahead.err
	}
	g := &group{attempts: []*attempt{a}, err: errGroupAbandoned, done: make(chan struct{})}
	c.latest[run] = g
	c.mu.Unlock()

	defer func() { // also after a panic, so that nobody waits for ever
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.latest[run] == g {
			delete(c.latest, run)
		}
		close(g.done)
	}()
	if ahead != nil {
		<-ahead.done
	}
	c.mu.Lock()
	g.closed = true
	c.mu.Unlock()
	g.err = store(g.attempts)
	return g.err
}

// storeInGroup reports whether the attempt's result is stored. If its group fails, each attempt commits by itself with
// its message, so that only the one at fault fails.
func (a *attempt) storeInGroup(ctx context.Context) bool {
	s := a.service
	if a.failure != nil || a.task.Type.readsList() {
		return false
	}
	return s.groups.join(a, func(attempts []*attempt) error {
		return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			leases := make([]*bus.Lease, len(attempts))
			for i, a := range attempts {
				leases[i] = a.lease
			}
			tx.QueueExecs()
			if err := cmp.Or(tx.PreferIndexes(ctx), bus.HoldLeases(ctx, tx, leases...)); err != nil {
				return err
			}
			for _, lease := range leases {
				if err := lease.Acknowledge(ctx, tx); err != nil {
					return err
				}
			}
			return s.changeRun(ctx, tx, a.task.RunID, func(r *lockedRun) error { return r.storeGroup(ctx, attempts) })
		})
	}) == nil
}

// storeGroup is attempt.succeed for many attempts. It leaves out those whose task is no longer theirs.
func (r *lockedRun) storeGroup(ctx context.Context, attempts []*attempt) error {
	var ids, itemNos db.List[int64]
	for _, a := range attempts {
		r.Requests += a.reply.Requests
		if ids = append(ids, a.task.ID); a.task.pageID == nil {
			itemNos = append(itemNos, *a.task.ItemNo)
		}
	}
	running, err := db.Pairs[int64, int](ctx, r.tx, `SELECT id, CASE WHEN status = ? THEN attempts ELSE 0 END
		FROM crawl_tasks WHERE id IN (?) ORDER BY id FOR UPDATE`, TaskRunning, ids)
	if err == nil && len(itemNos) > 0 {
		r.products, err = catalog.LockAll(ctx, r.tx, itemNos)
	}
	if err != nil {
		return err
	}
	byHTTPStatus := map[int]db.List[int64]{}
	for _, a := range attempts {
		task := a.task
		if running[task.ID] != task.attempts {
			continue
		}
		if err := errors.Join(a.store(ctx, r, &task), task.moveTo(TaskSuccess)); err != nil {
			return err
		}
		r.countFinished(&task, r.tx.Now())
		byHTTPStatus[a.reply.Status] = append(byHTTPStatus[a.reply.Status], task.ID)
	}
	for status, ids := range byHTTPStatus {
		if err := saveSuccesses(ctx, r.tx, ids, status); err != nil {
			return err
		}
	}
	if len(byHTTPStatus) == 0 {
		return nil
	}
	return r.advance(ctx)
}
