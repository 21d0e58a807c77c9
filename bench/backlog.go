package main

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// queue says why a backlog waits.
type queue string

const (
	dueBacklog queue = "backlog" // it is due, behind the messages that are timed
	hotKey     queue = "hot-key" // it came first, and waits for one message of its key that cannot be handled yet
)

// deliveryRate times the delivery of stored messages to an ordered subscription.
func deliveryRate(e engine, q queue, backlog, timed int) measurement {
	return func(ctx context.Context, t *trial) (float64, error) {
		d, err := t.relayDatabase(ctx, e)
		if err != nil {
			return 0, err
		}
		b, err := openBus(ctx, t, d)
		if err != nil {
			return 0, err
		}
		blocker := int64(timed + 1)
		var handled atomic.Int64
		relayTopic.Handle(b.Bus, bus.Subscription{Name: "relay", Ordered: true}, func(ctx context.Context, tx *db.Tx, m message) error {
			if q == hotKey && m.N == blocker {
				return bus.Snooze(time.Now().Add(time.Hour), errors.New("held back by the benchmark"))
			}
			tx.AfterCommit(func() { handled.Add(1) })
			return storeHandled(ctx, tx, m)
		})
		if err := b.Register(ctx); err != nil {
			return 0, err
		}
		if q == hotKey {
			err = errors.Join(b.fill(ctx, "hot", timed+1, timed+backlog), b.fill(ctx, "", 1, timed))
		} else {
			err = b.fill(ctx, "", 1, timed+backlog)
		}
		if err := errors.Join(err, d.analyse(ctx)); err != nil {
			return 0, err
		}

		var stop func()
		var delivered int
		elapsed, err := t.timed(func() error {
			stop = b.start(ctx, t)
			return until(ctx, "the messages are handled", func() (bool, error) {
				delivered = int(handled.Load())
				return delivered >= timed, nil
			})
		})
		if err != nil {
			return 0, err
		}
		stop()
		// Messages come oldest first, so a due backlog's extra ones continue the sequence.
		return perSecond(delivered, elapsed), checkHandled(ctx, d, int(handled.Load()))
	}
}

// fill publishes the messages first to last.
func (b pabalBus) fill(ctx context.Context, key string, first, last int) error {
	const perTransaction = 5000
	for ; first <= last; first += perTransaction {
		err := b.db.Write(ctx, func(ctx context.Context, tx *db.Tx) (err error) {
			for n := first; err == nil && n <= min(last, first+perTransaction-1); n++ {
				err = relayTopic.Publish(ctx, b.Bus, tx, newMessage(int64(n)), bus.Meta{Key: key})
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
