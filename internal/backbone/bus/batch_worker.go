package bus

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

const (
	// maxBatchTime ends a batch of slow handlers early, because it holds locks and SQLite's writer.
	maxBatchTime = 50 * time.Millisecond
	// leastLimit is where a slow batch stops shrinking. On a database that is itself slow, smaller ones only cost more.
	leastLimit = 32
)

// batchWorker serves a subscription made with Handle. It claims, handles and acknowledges a
// batch in one transaction, which needs no lease: a crash rolls it back and frees its rows.
//
// It takes no savepoints, so one failure rolls the whole batch back. The worker remembers the error. The next batch
// runs the messages before the failed one again, and then stores that error without rerunning its handler.
//
// Two shortcuts can hide whose failure it was: on a server the handlers' writes are pipelined, and a Chained
// subscription's handler runs in the batch too. No message is blamed for such a failure. The next batch runs without
// the shortcuts, to find the culprit.
type batchWorker struct {
	*consumer
	limit int
	// plain turns the shortcuts off, until a whole batch has succeeded that way.
	plain bool
	// unrecorded keeps each failure until it is stored. That may take several batches, because a database server keeps
	// the message locked until it has cancelled the handler's statement.
	unrecorded map[attemptKey]error
}

func (c *consumer) newBatchWorker(limit int) *batchWorker {
	return &batchWorker{consumer: c, limit: limit, unrecorded: map[attemptKey]error{}}
}

// attemptKey identifies a delivery's next attempt.
type attemptKey struct {
	eventID  string
	attempts int
}

func (d delivery) nextAttempt() attemptKey { return attemptKey{d.eventID, d.attempts} }

// work handles one batch and reports whether more may be due at once.
func (w *batchWorker) work(ctx context.Context) (more bool, err error) {
	var (
		batch   []delivery
		settled int
		failure error
		took    time.Duration
	)
	err = w.bus.db.Write(ctx, func(ctx context.Context, tx *db.Tx) (err error) {
		settled, failure = 0, nil
		if batch, err = w.claim(ctx, tx); err != nil {
			return err
		}
		start := time.Now()
		if settled, failure = w.handle(ctx, tx, batch); failure != nil {
			return failure
		}
		took = time.Since(start)
		if err := w.acknowledge(ctx, tx, batch[:settled]); err != nil {
			return err
		}
		if settled < len(batch) && w.hasFailed(batch[settled]) {
			return w.recordFailure(ctx, tx, batch[settled], w.unrecorded[batch[settled].nextAttempt()])
		}
		return nil
	})

	switch {
	case err == nil:
		w.plain = w.plain && settled < len(batch)
		// More may be due if the batch was full, ended early, or unblocked the next message of a key.
		more = len(batch) == w.limit || settled < len(batch) || (w.Ordered && len(batch) > 0)
		if took > maxBatchTime {
			w.limit = max(settled/2, min(w.limit, leastLimit)) // it held its locks too long
		} else {
			w.limit *= 2
		}
		w.limit = min(w.limit, w.bus.options.BatchSize)
		return more, nil
	case len(batch) == 0 || ctx.Err() != nil || errors.Is(err, db.ErrUnavailable):
		return false, err
	case errors.Is(failure, errInShortcut):
		w.plain = true
	case failure != nil && !errors.Is(failure, errInBatch):
		w.unrecorded[batch[settled].nextAttempt()], w.limit = failure, settled+1
	case len(batch) > 1:
		// The batch failed as a whole, in HandleBatch or at its commit. Halve it to find the cause.
		w.limit = len(batch) / 2
	case w.hasFailed(batch[0]):
		return false, err
	default:
		w.unrecorded[batch[0].nextAttempt()], w.limit = err, 1
	}
	return true, nil
}

func (w *batchWorker) hasFailed(d delivery) bool { return w.unrecorded[d.nextAttempt()] != nil }

// forgetRecorded drops the failures whose message has moved on, here or in another process.
func (w *batchWorker) forgetRecorded(ctx context.Context, tx *db.Tx) error {
	if len(w.unrecorded) == 0 {
		return nil
	}
	var ids db.List[string]
	for failed := range w.unrecorded {
		ids = append(ids, failed.eventID)
	}
	open, err := db.All(ctx, tx, func(t *attemptKey) []any { return []any{&t.eventID, &t.attempts} },
		"SELECT event_id, attempts FROM bus_deliveries WHERE subscription = ? AND event_id IN (?)", w.Name, ids)
	if err == nil {
		maps.DeleteFunc(w.unrecorded, func(failed attemptKey, _ error) bool { return !slices.Contains(open, failed) })
	}
	return err
}

func (w *batchWorker) claim(ctx context.Context, tx *db.Tx) ([]delivery, error) {
	if err := w.beginClaim(ctx, tx); err != nil {
		return nil, err
	}
	if err := w.forgetRecorded(ctx, tx); err != nil {
		return nil, err
	}
	heads, err := w.claimDue(ctx, tx, w.limit)
	if err != nil {
		return nil, err
	}
	behind, err := followers(ctx, tx, heads, w.limit-len(heads))
	return append(heads, behind...), err
}

var errInShortcut = errors.New("a pipelined statement or a chained handler failed")

// handle runs the batch up to the first failure, old or new, and returns how many succeeded.
func (w *batchWorker) handle(ctx context.Context, tx *db.Tx, batch []delivery) (int, error) {
	if failed := slices.IndexFunc(batch, w.hasFailed); failed >= 0 {
		batch = batch[:failed]
	}
	if len(batch) == 0 {
		return 0, nil
	}
	if w.plain {
		return w.transact(ctx, tx, batch)
	}
	pipelined := len(batch) > 1 && tx.QueueExecs()
	settled, err := w.transact(ctx, tx, batch)
	if err == nil {
		timed, cancel := context.WithTimeout(ctx, w.Timeout)
		defer cancel()
		if err = w.bus.runChained(timed, tx); err == nil {
			err = tx.SendQueued(timed)
		}
		if err != nil {
			return 0, errors.Join(errInShortcut, err)
		}
	}
	if pipelined && tx.Err() != nil {
		return 0, errors.Join(errInShortcut, tx.Err())
	}
	return settled, err
}
