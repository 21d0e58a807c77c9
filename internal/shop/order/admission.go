package order

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const (
	// placingTurns is how many orders one process stores at once. Payments have no such low limit, so the busier the
	// database is, the smaller the share that new orders get.
	placingTurns = 8
	// An order is refused if it would wait longer than targetWait for its turn, unless the queue is shorter than
	// shortQueue: one slow commit is not an overload. It is always refused at maxQueue.
	targetWait           = time.Second
	shortQueue, maxQueue = 64, 1024

	// The backlog is read again after readingLifetime, or once ordersPerReading have been accepted. A long backlog
	// takes longer to count, so each of its orders adds lifetimePerOrder.
	readingLifetime  = 100 * time.Millisecond
	lifetimePerOrder = 50 * time.Microsecond
	ordersPerReading = 100

	causeOverload = "orders-refused"
	// calmAfter is how long the alert stays open after the last refusal in any process.
	calmAfter = time.Minute
)

// admission is the admission control of new orders in one process. It refuses an order before anything is
// written for it, so that under overload the database's time goes to those that were accepted.
type admission struct {
	turns chan struct{}
	// refused counts the refusals that no alert has reported yet.
	refused atomic.Int64

	mu sync.Mutex
	// queued counts the orders that wait for a turn or have one. turnTime is the moving average of a turn's length.
	queued   int
	turnTime time.Duration
	// The latest reading of the backlog leaves no room from fullFrom until fullUntil.
	fullFrom, fullUntil time.Time

	// reading is the lock for the fields below. It is a channel so that a wait for it can be cancelled.
	reading             chan struct{}
	readAt, staleAt     time.Time
	slowAnswerAt        time.Time
	room, acceptedSince int
	// unstored counts the admitted orders that are not committed yet, which a reading of the backlog may miss.
	unstored atomic.Int64
}

func newAdmission() *admission {
	return &admission{turns: make(chan struct{}, placingTurns), reading: make(chan struct{}, 1)}
}

// shed is load shedding: a cheap early refusal of an order that admit would be sure to refuse.
func (s *Service) shed() error {
	a, now := s.admission, s.db.Now()
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.queueIsFull() || (!now.Before(a.fullFrom) && now.Before(a.fullUntil)) {
		return a.refuse()
	}
	return nil
}

// admit runs prepare and then, in its turn, store; or refuses the order at once.
func (s *Service) admit(ctx context.Context, prepare, store func() error) error {
	a := s.admission
	if !a.joinQueue() {
		return a.refuse()
	}
	defer a.leaveQueue()
	if err := s.takeRoom(ctx); err != nil {
		return err
	}
	defer a.unstored.Add(-1)
	if err := prepare(); err != nil {
		return err
	}

	if err := acquire(ctx, a.turns); err != nil {
		return err
	}
	start := s.db.Now()
	defer func() { a.endTurn(s.db.Now().Sub(start)) }()
	return store()
}

// acquire takes one of a semaphore's places. The queue's length bounds how many wait.
func acquire(ctx context.Context, semaphore chan<- struct{}) error {
	defer web.Yield(ctx)()
	select {
	case semaphore <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (a *admission) joinQueue() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.queueIsFull() {
		return false
	}
	a.queued++
	return true
}

func (a *admission) queueIsFull() bool {
	wait := a.turnTime * time.Duration(a.queued) / placingTurns
	return a.queued >= maxQueue || (a.queued >= shortQueue && wait > targetWait)
}

func (a *admission) leaveQueue() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.queued--
}

func (a *admission) endTurn(took time.Duration) {
	<-a.turns
	a.mu.Lock()
	defer a.mu.Unlock()
	const turnsAveraged = 32
	a.turnTime += (max(took, 0) - a.turnTime) / turnsAveraged
}

// takeRoom counts one more order against the backlog, or refuses it.
func (s *Service) takeRoom(ctx context.Context) error {
	a := s.admission
	if err := acquire(ctx, a.reading); err != nil {
		return err
	}
	defer func() { <-a.reading }()

	if now := s.db.Now(); !now.Before(a.staleAt) || now.Before(a.readAt) || a.acceptedSince >= ordersPerReading {
		unstored := int(a.unstored.Load())
		b, err := s.readBacklog(ctx, now)
		if err != nil {
			return err
		}
		if b.slowAnswerAt.After(a.slowAnswerAt) {
			a.slowAnswerAt = b.slowAnswerAt
		}
		if a.slowAnswerAt.After(now) {
			a.slowAnswerAt = now // a clock was ahead
		}
		a.room, a.acceptedSince = b.room(now, a.slowAnswerAt)-unstored, 0
		// Timed from the end of the reading. Otherwise, on a slow database, every queued order would read again.
		a.readAt = s.db.Now()
		a.staleAt = a.readAt.Add(readingLifetime + time.Duration(b.unanswered)*lifetimePerOrder)
	}
	if a.acceptedSince >= a.room {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.fullFrom, a.fullUntil = a.readAt, a.staleAt
		return a.refuse()
	}
	a.acceptedSince++
	a.unstored.Add(1)
	return nil
}

func (a *admission) refuse() error {
	a.refused.Add(1)
	// Jitter, so that those who were refused together do not come back together.
	return apperr.New(apperr.Unavailable, "TOO_MANY_ORDERS",
		"orders are arriving faster than the shop can handle them; try again shortly").
		WithRetryAfter(time.Second + rand.N(4*time.Second))
}

// ReportOverload raises an alert if this process has refused orders since the last call, and clears it once no
// process has reported any for a minute. Refusals themselves write nothing, so that they stay cheap.
func (s *Service) ReportOverload(ctx context.Context) error {
	refused := s.admission.refused.Swap(0)
	if refused == 0 {
		return alert.ResolveIfQuiet(ctx, s.db, causeOverload, calmAfter)
	}
	err := s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return alert.Raise(ctx, tx, causeOverload, alert.High,
			"New orders are being refused, %d in the last few seconds, so that accepted ones can be paid. "+
				"They arrive faster than the shop can handle them, or Product, Payment or Toss is slow or down.", refused)
	})
	if err != nil {
		s.admission.refused.Add(refused)
	}
	return err
}
