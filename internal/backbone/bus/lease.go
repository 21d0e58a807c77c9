package bus

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// ErrLeaseLost means that another worker has taken the message over.
var ErrLeaseLost = errors.New("the lease was lost to another worker")

var errLeaseExpired = errors.New("the lease could not be renewed in time")

// stopGrace is how long a cancelled handler has to return, and then its outcome to be stored.
const stopGrace = 2 * time.Second

// Lease is a handler's hold on one message. It is renewed for as long as the handler runs.
type Lease struct {
	consumer     *consumer
	delivery     delivery
	acknowledged atomic.Bool
}

// EventID is the same on every attempt and replay: the idempotency key for outside calls.
func (l *Lease) EventID() string { return l.delivery.eventID }

// Write runs work in a transaction that commits only while the lease is still this worker's.
// It acknowledges nothing.
func (l *Lease) Write(ctx context.Context, work db.Work) error {
	select {
	case l.consumer.writers <- struct{}{}:
		defer func() { <-l.consumer.writers }()
	case <-ctx.Done():
		return ctx.Err()
	}
	b := l.consumer.bus
	return b.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		// The update also locks the row, so nobody takes it over before the commit.
		renewed, err := tx.Affect(ctx,
			"UPDATE bus_deliveries SET lease_until = ? WHERE event_id = ? AND subscription = ? AND lease_token = ?",
			tx.Now().Add(b.options.Lease), l.delivery.eventID, l.consumer.Name, l.delivery.leaseToken)
		if err != nil {
			return err
		}
		if renewed == 0 {
			return ErrLeaseLost
		}
		return work(ctx, tx)
	})
}

// HoldLeases is what Write does first, for a transaction that several handlers of one subscription share, as in a
// db.Group. Nobody can take their messages over until tx ends. It returns ErrLeaseLost if any is no longer held.
func HoldLeases(ctx context.Context, tx *db.Tx, leases ...*Lease) error {
	if len(leases) == 0 {
		return nil
	}
	ids := make(db.List[string], len(leases))
	for i, l := range leases {
		ids[i] = l.EventID()
	}
	tokens, err := db.Pairs[string, string](ctx, tx, `SELECT /*+ INDEX(bus_deliveries PRIMARY) */ event_id,
		COALESCE(lease_token, '') FROM bus_deliveries WHERE event_id IN (?) AND subscription = ? ORDER BY event_id FOR UPDATE`,
		ids, leases[0].consumer.Name)
	if err == nil && slices.ContainsFunc(leases, func(l *Lease) bool { return tokens[l.EventID()] != l.delivery.leaseToken }) {
		return ErrLeaseLost
	}
	return err
}

// Acknowledge records the message's success in tx, which must hold the lease. It saves a commit for a handler that
// learns only inside a transaction that it is done. Once tx has committed, what the handler returns is ignored.
func (l *Lease) Acknowledge(ctx context.Context, tx *db.Tx) error {
	c, d := l.consumer, l.delivery
	c.bus.outbox.Add(tx, outboxItem{acknowledged: l})
	if d.slot != "" {
		c.bus.outbox.Add(tx, outboxItem{finishedLane: laneOfSlot(d.slot)})
	}
	c.countSuccesses(tx, 1)
	tx.AfterCommit(func() { l.acknowledged.Store(true) })
	if d.replay {
		return removeDeadLetter(ctx, tx, c.Name, d.eventID)
	}
	return nil
}

// serve makes one attempt and stores its outcome. ctx ends when a shutdown stops waiting.
func (l *Lease) serve(ctx context.Context) {
	c := l.consumer
	ctx, end := c.startSpan(ctx, &l.delivery)
	effect, failure := l.attempt(ctx)
	if l.acknowledged.Load() {
		end(nil)
		return
	}

	storing, cancel := withGrace(ctx, stopGrace)
	defer cancel()
	err := l.settle(storing, effect, failure)
	if err != nil && effect != nil && !errors.Is(err, ErrLeaseLost) && storing.Err() == nil {
		failure = err
		err = l.settle(storing, nil, failure)
	}
	end(errors.Join(failure, err))
	if err != nil {
		c.bus.options.Log.Warn("an attempt's outcome was not stored; the message is delivered again",
			"subscription", c.Name, "event", l.EventID(), "error", err)
	}
}

func (l *Lease) attempt(ctx context.Context) (db.Work, error) {
	c := l.consumer
	leased, release := context.WithCancelCause(ctx)
	var renewing sync.WaitGroup
	renewing.Go(func() { release(l.keepAlive(leased)) })
	defer renewing.Wait()
	defer release(nil)

	timed, cancel := context.WithTimeout(leased, c.Timeout)
	defer cancel()
	effect, failure := l.callHandler(timed)
	switch {
	case errors.Is(timed.Err(), context.DeadlineExceeded):
		return nil, c.deadlinePassed()
	case failure != nil && (leased.Err() != nil || errors.Is(failure, db.ErrUnavailable)):
		// A shutdown or an outage is not the message's fault, so it uses no retry and keeps its place in the queue.
		return effect, Snooze(l.delivery.createdAt, failure)
	}
	return effect, failure
}

// callHandler abandons a handler that ignores the end of ctx. Such a handler can commit nothing later, because its
// lease ends with the attempt.
func (l *Lease) callHandler(ctx context.Context) (db.Work, error) {
	var effect db.Work
	returned := make(chan error, 1)
	go func() {
		returned <- l.consumer.catchPanic(func() (err error) {
			effect, err = l.consumer.call(ctx, l, l.delivery.payload)
			return err
		})
	}()
	grace, cancel := withGrace(ctx, stopGrace)
	defer cancel()
	select {
	case err := <-returned:
		return effect, err
	case <-grace.Done():
		return nil, context.Cause(ctx)
	}
}

// keepAlive renews the lease until ctx ends, and returns early with the reason if it cannot.
func (l *Lease) keepAlive(ctx context.Context) error {
	b := l.consumer.bus
	interval := b.options.Lease / 3
	for renewedAt := b.db.Now(); Pause(ctx, interval); {
		startedAt := b.db.Now()
		// A renewal is not cancelled when the handler finishes, because cancelling a query closes its connection.
		renewal, cancel := context.WithTimeout(db.NotBulk(context.WithoutCancel(ctx)), interval)
		err := l.Write(renewal, func(context.Context, *db.Tx) error { return nil })
		cancel()
		switch {
		case err == nil:
			renewedAt = startedAt
		case errors.Is(err, ErrLeaseLost):
			return err
		case b.db.Now().Sub(renewedAt) >= b.options.Lease:
			return errLeaseExpired
		}
	}
	return nil
}

// settle commits effect with the attempt's outcome. It waits out a database outage, so that the outage does not cause
// the outside call to be repeated.
func (l *Lease) settle(ctx context.Context, effect db.Work, failure error) error {
	c := l.consumer
	for {
		err := l.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			if effect != nil {
				if err := c.runWork(ctx, tx, effect); err != nil {
					return err
				}
			}
			if failure != nil {
				return c.recordFailure(ctx, tx, l.delivery, failure)
			}
			return c.acknowledge(ctx, tx, []delivery{l.delivery})
		})
		if !errors.Is(err, db.ErrUnavailable) || !Pause(ctx, c.bus.options.PollInterval) {
			return err
		}
	}
}
