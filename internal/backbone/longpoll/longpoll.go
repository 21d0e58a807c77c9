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
	// For sharedFor after a poll has found what another process did, polls are quickening times as frequent.
	sharedFor  = 10 * time.Second
	quickening = 8
)

// Rows holds those who wait for the rows of one table.
type Rows struct {
	poll    time.Duration
	room    *web.WaitingRoom
	mu      sync.Mutex
	waiting map[string][]chan struct{}
	// foreignChangeAt is when a poll last ended a wait that no commit of this process had woken.
	foreignChangeAt time.Time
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
		polled := false
		select {
		case <-wake:
		case <-time.After(r.pollDelay(time.Since(start))):
			polled = true
		case <-expired:
			timeout = 0
		case <-ctx.Done():
			return ctx.Err()
		}
		done, err := look()
		if done && polled && len(wake) == 0 {
			r.noteForeignChange()
		}
		if done || err != nil || timeout <= 0 {
			return err
		}
	}
}

func (r *Rows) noteForeignChange() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.foreignChangeAt = time.Now()
}

// pollDelay backs off. Otherwise a slow database would be polled more often for each request, and get slower.
func (r *Rows) pollDelay(waited time.Duration) time.Duration {
	delay := max(r.poll, min(waited, longestBackOff), time.Duration(r.room.Waiting())*pollShare)
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.foreignChangeAt) > sharedFor || waited > longestBackOff {
		return delay
	}
	// All waiters look on the same beat, so that a db.Loader answers them with one query.
	beat := max(r.poll/quickening, 1)
	return time.Until(time.Now().Add(delay/quickening - beat).Truncate(beat).Add(beat))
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
