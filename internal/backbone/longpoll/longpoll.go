// Package longpoll lets a request wait for a row to change: it is woken at once by a commit of this
// process, and polls for those of others.
package longpoll

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

const (
	// maxWaiters bounds the memory of those who wait. One more is answered at once, as if it had timed out.
	maxWaiters = 2048
	// pollShare keeps all waiters together to 500 polls a second, so that a crowd cannot keep the database busy.
	pollShare      = 2 * time.Millisecond
	longestBackOff = time.Second
)

// Rows holds those who wait for the rows of one table.
type Rows struct {
	poll    time.Duration
	room    *web.WaitingRoom
	mu      sync.Mutex
	waiting map[string][]chan struct{}
}

// New returns Rows whose waiters look again after each poll interval.
func New(poll time.Duration) *Rows {
	return &Rows{poll: poll, room: web.NewWaitingRoom("a change", maxWaiters), waiting: map[string][]chan struct{}{}}
}

// Changed wakes those who wait for a row, once tx has committed.
func (r *Rows) Changed(tx *db.Tx, id string) {
	tx.AfterCommit(func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		for _, wake := range r.waiting[id] {
			select {
			case wake <- struct{}{}:
			default:
			}
		}
	})
}

// Until calls look until it is done or fails, or the timeout passes, which is no error. It gives up in time for
// the caller to answer before the deadline of ctx. An HTTP request gives up its concurrency slot while it waits.
func (r *Rows) Until(ctx context.Context, id string, timeout time.Duration, look func() (done bool, err error)) error {
	if deadline, bounded := ctx.Deadline(); bounded {
		timeout = min(timeout, time.Until(deadline)*9/10)
	}
	wake := r.join(id)
	defer r.leave(id, wake)
	start, expired := time.Now(), time.After(timeout)
	if done, err := look(); done || err != nil || timeout <= 0 {
		return err
	}
	leave, full := r.room.Enter(ctx)
	if full != nil {
		return nil // the caller answers with what it has seen
	}
	defer leave()
	for {
		select {
		case <-wake:
		case <-time.After(r.pollDelay(time.Since(start))):
		case <-expired:
			timeout = 0
		case <-ctx.Done():
			return ctx.Err()
		}
		if done, err := look(); done || err != nil || timeout <= 0 {
			return err
		}
	}
}

// pollDelay backs off. Otherwise a slow database would be polled more often for each request, and get slower.
func (r *Rows) pollDelay(waited time.Duration) time.Duration {
	return max(r.poll, min(waited, longestBackOff), time.Duration(r.room.Waiting())*pollShare)
}

func (r *Rows) join(id string) chan struct{} {
	wake := make(chan struct{}, 1)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.waiting[id] = append(r.waiting[id], wake)
	return wake
}

func (r *Rows) leave(id string, wake chan struct{}) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.waiting[id] = slices.DeleteFunc(r.waiting[id], func(other chan struct{}) bool { return other == wake })
	if len(r.waiting[id]) == 0 {
		delete(r.waiting, id)
	}
}
