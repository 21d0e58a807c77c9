package db

import (
	"context"
	"slices"
	"sync"
	"time"
)

type bulkKey struct{}

// Bulk marks the writes made with ctx as bulk work, such as a backfill. SQLite's one writer lets all other writes go
// first, so that an order does not wait behind them. Servers run transactions side by side, and ignore the mark.
func Bulk(ctx context.Context) context.Context { return context.WithValue(ctx, bulkKey{}, true) }

// NotBulk removes the mark of Bulk.
func NotBulk(ctx context.Context) context.Context { return context.WithValue(ctx, bulkKey{}, false) }

func isBulk(ctx context.Context) bool { return ctx.Value(bulkKey{}) == true }

// Contended reports whether bulk work should keep its transactions to a millisecond or two, because this process or
// another has just made other writes to SQLite. Otherwise longer ones save syncs of the disk.
func (d *DB) Contended() bool {
	if d.writer == nil {
		return false
	}
	q := &d.writer.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.contended(time.Now())
}

const (
	contendedFor = 250 * time.Millisecond
	// maxGroupTime bounds how long the first caller of a group waits for the later ones.
	maxGroupTime, contendedGroupTime = 20 * time.Millisecond, time.Millisecond
	// lull is how long bulk work waits after other writes. A saga's next step is queued within that time, and another
	// process tries for SQLite's lock about twice.
	lull = 2 * time.Millisecond
	// maxBulkWait keeps bulk work from starving: after that long it gets one group, whatever else is waiting.
	maxBulkWait = 50 * time.Millisecond
	// maxUnrested is how long bulk work may hold SQLite's lock before it looks whether another process wants it.
	maxUnrested = 100 * time.Millisecond
)

// writeQueue decides which write SQLite's writer runs next. Each class is first come, first served.
type writeQueue struct {
	mu             sync.Mutex
	ordinary, bulk writeClass
	closed         bool
	changed        chan struct{}

	// strangerWroteAt is when another process was last seen to have committed.
	strangerWroteAt time.Time
	// Bulk work has held the lock for unrested since its last rest, which ends at restUntil.
	unrested  time.Duration
	restUntil time.Time
}

func (q *writeQueue) contended(now time.Time) bool {
	return len(q.ordinary.waiting) > 0 || min(now.Sub(q.ordinary.servedAt), now.Sub(q.strangerWroteAt)) < contendedFor
}

type writeClass struct {
	waiting []*writeRequest
	// servedAt is when its last group ended, and waitingSince when a request last found it empty.
	servedAt, waitingSince time.Time
}

func (c *writeClass) pop() *writeRequest {
	first := c.waiting[0]
	c.waiting[0], c.waiting = nil, c.waiting[1:]
	return first
}

func (q *writeQueue) classOf(request *writeRequest) *writeClass {
	if request.bulk {
		return &q.bulk
	}
	return &q.ordinary
}

func (q *writeQueue) signal() {
	select {
	case q.changed <- struct{}{}:
	default:
	}
}

func (q *writeQueue) add(request *writeRequest) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.closed {
		return errClosed
	}
	class := q.classOf(request)
	if class.waiting = append(class.waiting, request); len(class.waiting) == 1 {
		class.waitingSince = time.Now()
	}
	q.signal()
	return nil
}

// withdraw reports whether the request was still waiting. If so, it will never run.
func (q *writeQueue) withdraw(request *writeRequest) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	class := q.classOf(request)
	i := slices.Index(class.waiting, request)
	if i >= 0 {
		class.waiting = slices.Delete(class.waiting, i, i+1)
	}
	return i >= 0
}

// close refuses new requests, and reports whether the queue was open.
func (q *writeQueue) close() (wasOpen bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	wasOpen, q.closed = !q.closed, true
	q.signal()
	return wasOpen
}

// first waits for the request that starts the next group. It returns nil once the queue is closed and empty.
func (q *writeQueue) first() *writeRequest {
	for {
		q.mu.Lock()
		request, lullLeft := q.choose(time.Now())
		done := request != nil || (q.closed && lullLeft == 0)
		q.mu.Unlock()
		if done {
			return request
		}
		var lullEnded <-chan time.Time
		if lullLeft > 0 {
			lullEnded = time.After(lullLeft)
		}
		select {
		case <-q.changed:
		case <-lullEnded:
		}
	}
}

func (q *writeQueue) choose(now time.Time) (_ *writeRequest, lullLeft time.Duration) {
	bulkWaits := len(q.bulk.waiting) > 0
	restLeft := q.restUntil.Sub(now)
	lullLeft = max(lull-now.Sub(q.ordinary.servedAt), restLeft)
	switch {
	case bulkWaits && restLeft <= 0 && min(now.Sub(q.bulk.servedAt), now.Sub(q.bulk.waitingSince)) >= maxBulkWait:
		return q.bulk.pop(), 0
	case len(q.ordinary.waiting) > 0:
		return q.ordinary.pop(), 0
	case !bulkWaits:
		return nil, 0
	case lullLeft > 0:
		return nil, lullLeft
	}
	return q.bulk.pop(), 0
}

// follower returns a request that may join the group which first began at a time. empty means that one could have.
func (q *writeQueue) follower(first *writeRequest, begun time.Time) (_ *writeRequest, empty bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	limit, class := maxGroupTime, q.classOf(first)
	if first.bulk && q.contended(begun) {
		limit = contendedGroupTime
	}
	switch {
	case first.alone || time.Since(begun) > limit:
		return nil, false
	case len(class.waiting) == 0:
		return nil, true
	case class.waiting[0].alone:
		return nil, false
	}
	return class.pop(), false
}

// noteStranger records that another process has committed.
func (q *writeQueue) noteStranger(now time.Time) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.strangerWroteAt = now
}

// noteServed records the end of the group that first began, and how long it held the lock.
//
// SQLite's lock has no queue, so a process that always has another transaction ready would keep others out. Bulk work
// therefore rests now and then, and for twice as long as it has worked while another process is writing.
func (q *writeQueue) noteServed(first *writeRequest, now time.Time, held time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.classOf(first).servedAt = now; !first.bulk {
		return
	}
	switch q.unrested += held; {
	case now.Sub(q.strangerWroteAt) < contendedFor:
		q.unrested, q.restUntil = 0, now.Add(min(2*held, maxBulkWait))
	case q.unrested >= maxUnrested:
		q.unrested, q.restUntil = 0, now.Add(lull)
	}
}
