package watch

import (
	"cmp"
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// wakeAll sees to it that each channel that is behind has an event. afresh ends the waits of an earlier burst, but not
// that for a retry.
func (ws *Watches[F]) wakeAll(ctx context.Context, tx *db.Tx, w stored, afresh bool) error {
	all, err := outletsOf(ctx, tx, w.id)
	if err != nil {
		return err
	}
	for _, o := range all {
		waking, err := o.hasEvent(ctx, tx, w.kind)
		if err != nil {
			return err
		}
		if afresh {
			o.streak, o.nextAt = 0, tx.Now()
		}
		if !waking || afresh && o.messageID == nil {
			err = ws.wake(ctx, tx, w, &o)
		}
		if err = cmp.Or(err, o.save(ctx, tx)); err != nil {
			return err
		}
	}
	return nil
}

// hasEvent asks the bus, so that a channel whose event became a dead letter gets another with its next match.
func (o outlet) hasEvent(ctx context.Context, q db.Querier, kind string) (bool, error) {
	if o.eventID == nil {
		return false, nil
	}
	pending, err := bus.Pending(ctx, q, string(dueTopic(kind, o.channel)), *o.eventID)
	return len(pending) > 0, err
}

// wake gives a channel a new event if it has something to tell. Any earlier one will do nothing. The caller saves o.
func (ws *Watches[F]) wake(ctx context.Context, tx *db.Tx, w stored, o *outlet) error {
	if o.eventID = nil; o.toldBatch >= w.lastBatch || w.status != Active {
		return nil
	}
	o.eventID = new(bus.NewEventID())
	return dueTopic(w.kind, o.channel).Publish(ctx, ws.service.bus, tx, event{WatchID: w.id},
		bus.Meta{ID: *o.eventID, Subject: subject(w.id), Delay: min(max(o.nextAt.Sub(tx.Now()), 0), longestGap)})
}
