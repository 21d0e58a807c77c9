package bus

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// callWorker serves a subscription made with HandleCall: it leases a message for each idle handler.
type callWorker struct {
	*consumer
	limit   int
	running sync.WaitGroup

	mu    sync.Mutex
	held  map[string]bool // the leaseKey of each running handler
	freed int             // how many of them have called FreeWorker
}

// work starts handlers, which run until ctx ends. Each wakes the worker when it is done.
func (w *callWorker) work(ctx context.Context) (more bool, err error) {
	w.mu.Lock()
	idle := w.limit + w.freed - len(w.held)
	w.mu.Unlock()
	if idle <= 0 {
		return false, nil
	}
	if w.ready != nil {
		if ready, err := w.ready(ctx); err != nil || !ready {
			return false, err
		}
	}

	token := uuid.NewString()
	leased, err := db.Returning(ctx, w.bus.db, func(ctx context.Context, tx *db.Tx) ([]delivery, error) {
		return w.lease(ctx, tx, token, idle, func(expired []delivery) ([]delivery, error) {
			// Skip our own leases: they expire in an outage too, while their handlers wait to commit.
			return w.takeOver(ctx, tx, slices.DeleteFunc(expired, w.holds))
		})
	})
	if err != nil {
		return false, err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, d := range leased {
		d.leaseToken = token
		w.held[d.leaseKey()] = true
		w.running.Go(func() {
			free := sync.OnceFunc(func() {
				w.mu.Lock()
				w.freed++
				w.mu.Unlock()
				w.wakeUp()
			})
			(&Lease{consumer: w.consumer, delivery: d}).serve(WithWorker(ctx, free))
			free()
			w.mu.Lock()
			w.freed--
			delete(w.held, d.leaseKey())
			w.mu.Unlock()
		})
	}
	return false, nil
}

type workerKey struct{}

// WithWorker gives a handler the function behind FreeWorker. It may be called more than once, and after the handler.
func WithWorker(ctx context.Context, free func()) context.Context {
	return context.WithValue(ctx, workerKey{}, free)
}

// FreeWorker stops counting the calling handler against its subscription's Concurrency, so that a long wait holds up
// no other message. The handler keeps its lease. It must bound by itself how many wait in this way.
func FreeWorker(ctx context.Context) {
	if free, ok := ctx.Value(workerKey{}).(func()); ok {
		free()
	}
}

// leaseKey identifies one lease on a delivery.
func (d delivery) leaseKey() string { return d.eventID + d.leaseToken }

func (w *callWorker) holds(d delivery) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.held[d.leaseKey()]
}

const leaseDeliveries = `UPDATE /*+ INDEX(bus_deliveries PRIMARY) */ bus_deliveries
	SET due_at = NULL, lease_until = ?, lease_token = ? WHERE subscription = ? AND event_id IN (?)`

// lease takes up to limit deliveries: first the expired ones that keep returns, then those that are due.
func (c *consumer) lease(ctx context.Context, tx *db.Tx, token string, limit int,
	keep func(expired []delivery) ([]delivery, error)) ([]delivery, error) {
	if err := c.beginClaim(ctx, tx); err != nil {
		return nil, err
	}
	leased, err := c.claimExpired(ctx, tx, limit)
	if err == nil {
		leased, err = keep(leased)
	}
	if err != nil {
		return nil, err
	}
	due, err := c.claimDue(ctx, tx, limit-len(leased))
	if leased = append(leased, due...); err != nil || len(leased) == 0 {
		return nil, err
	}
	return leased, tx.Queue(ctx, leaseDeliveries, tx.Now().Add(c.bus.options.Lease), token, c.Name, eventIDs(leased))
}

// takeOver claims the messages whose lease has expired. A worker's death uses no retry, but has a limit of its own, so
// that a message that crashes every process ends as a dead letter.
func (c *consumer) takeOver(ctx context.Context, tx *db.Tx, expired []delivery) ([]delivery, error) {
	var taken []delivery
	for _, d := range expired {
		if d.deaths++; d.deaths >= c.bus.options.MaxDeaths {
			if err := c.recordFailure(ctx, tx, d, Permanent(fmt.Errorf("its worker died %d times", d.deaths))); err != nil {
				return nil, err
			}
			continue
		}
		if err := c.recordAttempt(ctx, tx, &d, Interrupted, "the worker's lease lapsed"); err != nil {
			return nil, err
		}
		err := tx.Exec(ctx, "UPDATE bus_deliveries SET attempts = ?, deaths = ? WHERE event_id = ? AND subscription = ?",
			d.attempts, d.deaths, d.eventID, c.Name)
		if err != nil {
			return nil, err
		}
		taken = append(taken, d)
	}
	return taken, nil
}
