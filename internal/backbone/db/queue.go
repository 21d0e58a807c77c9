package db

import "context"

// maxQueued bounds a transaction's memory, and the work that one round trip can take.
const maxQueued = 64

// Queue is Exec for a caller that need not know which statement failed. On PostgreSQL it saves a
// round trip: the statement travels with a later one or with the commit, which reports its failure.
func (tx *Tx) Queue(ctx context.Context, query string, args ...any) error {
	p, pipelined := tx.executor.(*pipeline)
	if !pipelined || tx.failure != nil {
		_, err := tx.exec(ctx, query, args)
		return err
	}
	query, args, err := tx.db.bind(query, args)
	if err != nil {
		return tx.fail(ctx, err)
	}
	if p.queued.Queue(query, args...); p.queued.Len() < maxQueued {
		return nil
	}
	return tx.fail(ctx, p.send(ctx))
}

// QueueExecs turns each Exec into a Queue until SendQueued, except inside Try. It reports whether this
// database pipelines statements at all.
func (tx *Tx) QueueExecs() bool {
	_, tx.queueing = tx.executor.(*pipeline)
	return tx.queueing
}

// SendQueued waits for the queued statements, and ends QueueExecs.
func (tx *Tx) SendQueued(ctx context.Context) error {
	tx.queueing = false
	if p, pipelined := tx.executor.(*pipeline); pipelined && tx.failure == nil {
		return tx.fail(ctx, p.send(ctx))
	}
	return tx.failure
}

// runUnqueued suspends QueueExecs, so that work sees its own statements fail. It leaves nothing queued.
func (tx *Tx) runUnqueued(ctx context.Context, work Work) error {
	defer func(queueing bool) { tx.queueing = queueing }(tx.queueing)
	tx.queueing = false
	err := tx.run(ctx, work)
	if err == nil {
		return tx.SendQueued(ctx)
	}
	if p, pipelined := tx.executor.(*pipeline); pipelined {
		p.forget()
	}
	return err
}
