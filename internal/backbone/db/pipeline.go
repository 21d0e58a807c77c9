package db

import (
	"context"
	"time"
)

// pipeline is a transaction on a server, where round trips are most of the cost. Statements whose result nobody needs,
// such as BEGIN, are sent together with the next one. The server runs none of those after one that fails.
type pipeline interface {
	executor
	queue(ctx context.Context, query string, args []any) error
	send(ctx context.Context) error
	forget()
}

// rollbackTimeout bounds a rollback on a server that has stopped answering. Dropping the
// connection then has the same effect.
const rollbackTimeout = time.Second

// maxQueued bounds a transaction's memory, and the work that one round trip can take.
const maxQueued = 64

// Queue is Exec for a caller that need not know which statement failed. On a server it saves a
// round trip: the statement travels with a later one or with the commit, which reports its failure.
func (tx *Tx) Queue(ctx context.Context, query string, args ...any) error {
	p, pipelined := tx.executor.(pipeline)
	if !pipelined || tx.failure != nil {
		_, err := tx.exec(ctx, query, args)
		return err
	}
	tx.uses++
	query, args, err := tx.db.bind(query, args)
	if err != nil {
		return tx.fail(ctx, err)
	}
	return tx.fail(ctx, p.queue(ctx, query, args))
}

// QueueExecs turns each Exec into a Queue until SendQueued, except inside Try. It reports whether this
// database pipelines statements at all.
func (tx *Tx) QueueExecs() bool {
	_, tx.queueing = tx.executor.(pipeline)
	return tx.queueing
}

// SendQueued waits for the queued statements, and ends QueueExecs.
func (tx *Tx) SendQueued(ctx context.Context) error {
	tx.queueing = false
	return tx.awaitQueued(ctx)
}

func (tx *Tx) awaitQueued(ctx context.Context) error {
	if p, pipelined := tx.executor.(pipeline); pipelined && tx.failure == nil {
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
	if p, pipelined := tx.executor.(pipeline); pipelined {
		p.forget()
	}
	return err
}
