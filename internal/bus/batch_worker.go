package bus

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/db"
)

// maxBatchTime ends a batch of slow handlers early, because it holds locks and SQLite's writer.
const maxBatchTime = 50 * time.Millisecond

// batchWorker serves a subscription made with Handle. It claims, handles and acknowledges a
// batch in one transaction, which needs no lease: a crash rolls it back and frees its rows.
//
// It takes no savepoints. A failure rolls the whole batch back; the next batch ends at the
// message that failed, and records its failure in place of running it again.
type batchWorker struct {
	*consumer
	limit   int
	suspect *suspect
}

type suspect struct {
	eventID string
	failure error
}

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
		if settled, failure = w.handle(ctx, tx, batch); failure != nil {
			return failure
		}
		if err := w.acknowledge(ctx, tx, batch[:settled]); err != nil {
			return err
		}
		if settled < len(batch) && w.isSuspect(batch[settled]) {
			return w.reject(ctx, tx, batch[settled], w.suspect.failure)
		}
		return nil
	})

	switch {
	case err == nil:
		// Short of the limit, a batch took all that was due, unless it made more due by itself.
		more = len(batch) == w.limit || settled < len(batch) || (w.Ordered && len(batch) > 0)
		w.suspect, w.limit = nil, min(2*w.limit, w.bus.options.BatchSize)
		return more, nil
	case len(batch) == 0 || ctx.Err() != nil || errors.Is(err, db.ErrUnavailable):
		return false, err
	case failure != nil:
		w.suspect, w.limit = &suspect{batch[settled].eventID, failure}, settled+1
	case len(batch) > 1:
		// The commit itself was refused, by a deferred constraint for one: halve to find the cause.
		w.limit = len(batch) / 2
	case w.isSuspect(batch[0]):
		return false, err
	default:
		w.suspect, w.limit = &suspect{batch[0].eventID, err}, 1
	}
	return true, nil
}

func (w *batchWorker) isSuspect(d delivery) bool {
	return w.suspect != nil && w.suspect.eventID == d.eventID
}

func (w *batchWorker) claim(ctx context.Context, tx *db.Tx) ([]delivery, error) {
	if err := w.beginClaim(ctx, tx); err != nil {
		return nil, err
	}
	heads, err := w.claimDue(ctx, tx, w.limit)
	if err != nil {
		return nil, err
	}
	behind, err := followers(ctx, tx, heads, w.limit-len(heads))
	return append(heads, behind...), err
}

// handle runs the batch up to the suspect or the first failure, and returns how many succeeded.
func (w *batchWorker) handle(ctx context.Context, tx *db.Tx, batch []delivery) (int, error) {
	start := time.Now()
	for i := range batch {
		if w.isSuspect(batch[i]) || (w.suspect == nil && i > 0 && time.Since(start) > maxBatchTime) {
			return i, nil
		}
		if err := w.handleOne(ctx, tx, &batch[i]); err != nil {
			return i, err
		}
	}
	return len(batch), nil
}

func (w *batchWorker) handleOne(ctx context.Context, tx *db.Tx, d *delivery) error {
	ctx, end := w.enter(ctx, d)
	ctx, cancel := context.WithTimeout(ctx, w.Timeout)
	defer cancel()

	err := w.guard(func() error { return w.transact(ctx, tx, d.payload) })
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		err = w.deadlinePassed()
	case err == nil || errors.Is(tx.Err(), db.ErrUnavailable):
		// A handler that swallowed or reworded a statement's error must not hide it.
		err = tx.Err()
	}
	end(err)
	return err
}
