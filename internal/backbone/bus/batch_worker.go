package bus

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// maxBatchTime ends a batch of slow handlers early, because it holds locks and SQLite's writer.
const maxBatchTime = 50 * time.Millisecond

// batchWorker serves a subscription made with Handle. It claims, handles and acknowledges a
// batch in one transaction, which needs no lease: a crash rolls it back and frees its rows.
//
// It takes no savepoints, so one failure rolls the whole batch back. The worker remembers the error. The next batch
// runs the messages before the failed one again, and then stores that error without rerunning its handler.
//
// On PostgreSQL the handlers' writes are pipelined, so a failed statement could be any handler's. No message is blamed
// for it: the next batch runs without pipelining to find the culprit.
type batchWorker struct {
	*consumer
	limit int
	// noPipelining stays set until a whole batch has succeeded that way.
	noPipelining bool
	// unrecorded keeps each failure until it is stored. That may take several batches, because a database server keeps
	// the message locked until it has cancelled the handler's statement.
	unrecorded map[attemptKey]error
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
	)
	err = w.bus.db.Write(ctx, func(ctx context.Context, tx *db.Tx) (err error) {
		settled, failure = 0, nil
		if batch, err = w.claim(ctx, tx); err != nil {
			return err
		}
		if w.lock != nil && len(batch) > 1 && tx.Dialect() != db.SQLite {
			if err := w.lock(ctx, tx, batch); err != nil {
				return err
			}
		}
		if settled, failure = w.handlePipelined(ctx, tx, batch); failure != nil {
			return failure
		}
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
		w.noPipelining = w.noPipelining && settled < len(batch)
		// More may be due if the batch was full, ended early, or unblocked the next message of a key.
		more = len(batch) == w.limit || settled < len(batch) || (w.Ordered && len(batch) > 0)
		if settled < len(batch) && !w.hasFailed(batch[settled]) {
			w.limit = settled // time ran out: locking many more rows would be wasted work
		}
		w.limit = min(2*w.limit, w.bus.options.BatchSize)
		return more, nil
	case len(batch) == 0 || ctx.Err() != nil || errors.Is(err, db.ErrUnavailable):
		return false, err
	case errors.Is(failure, errInPipeline):
		w.noPipelining = true
	case failure != nil:
		w.unrecorded[batch[settled].nextAttempt()], w.limit = failure, settled+1
	case len(batch) > 1:
		// The commit itself failed, for example on a deferred constraint. Halve the batch to find the cause.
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

var errInPipeline = errors.New("a statement of the batch failed")

// handlePipelined is handle with the writes pipelined, where that saves round trips.
func (w *batchWorker) handlePipelined(ctx context.Context, tx *db.Tx, batch []delivery) (int, error) {
	if w.noPipelining || len(batch) < 2 || !tx.QueueExecs() {
		return w.handle(ctx, tx, batch)
	}
	settled, err := w.handle(ctx, tx, batch)
	if err == nil {
		timed, cancel := context.WithTimeout(ctx, w.Timeout)
		defer cancel()
		err = tx.SendQueued(timed)
	}
	if tx.Err() != nil {
		return 0, errors.Join(errInPipeline, tx.Err())
	}
	return settled, err
}

// handle runs the batch up to the first failure, old or new, and returns how many succeeded.
func (w *batchWorker) handle(ctx context.Context, tx *db.Tx, batch []delivery) (int, error) {
	start := time.Now()
	for i := range batch {
		if w.hasFailed(batch[i]) || (i > 0 && time.Since(start) > maxBatchTime) {
			return i, nil
		}
		if err := w.handleOne(ctx, tx, &batch[i]); err != nil {
			return i, err
		}
	}
	return len(batch), nil
}

func (w *batchWorker) handleOne(ctx context.Context, tx *db.Tx, d *delivery) error {
	ctx, end := w.startSpan(ctx, d)
	err := w.runWork(ctx, tx, func(ctx context.Context, tx *db.Tx) error { return w.transact(ctx, tx, d.payload) })
	end(err)
	return err
}
