package db

import "context"

// Batch defers writes of one kind to the last moment before the commit, and does them
// together. On SQLite one flush serves all the transactions that share a commit, so check
// items before adding them: after a failed flush each of those transactions runs again alone.
type Batch[T any] struct {
	flush func(ctx context.Context, tx *Tx, items []T) error
}

// NewBatch returns a batch whose items reach flush in the order in which they were added.
func NewBatch[T any](flush func(ctx context.Context, tx *Tx, items []T) error) *Batch[T] {
	return &Batch[T]{flush: flush}
}

// Add defers item to the commit of tx. A rollback drops it.
func (b *Batch[T]) Add(tx *Tx, item T) {
	tx.uses++
	tx.deferred = append(tx.deferred, batchItem[T]{batch: b, value: item})
}

// Pending returns the items that tx has added so far.
func (b *Batch[T]) Pending(tx *Tx) (items []T) {
	for _, item := range tx.deferred {
		if own, ok := item.(batchItem[T]); ok && own.batch == b {
			items = append(items, own.value)
		}
	}
	return items
}

type deferredItem interface {
	// flushWithPeers flushes the items of this item's batch and returns the others.
	flushWithPeers(ctx context.Context, tx *Tx, all []deferredItem) ([]deferredItem, error)
}

type batchItem[T any] struct {
	batch *Batch[T]
	value T
}

func (i batchItem[T]) flushWithPeers(ctx context.Context, tx *Tx, all []deferredItem) ([]deferredItem, error) {
	values := make([]T, 0, len(all))
	var others []deferredItem
	for _, item := range all {
		if peer, ok := item.(batchItem[T]); ok && peer.batch == i.batch {
			values = append(values, peer.value)
		} else {
			others = append(others, item)
		}
	}
	return others, i.batch.flush(ctx, tx, values)
}

func flushDeferred(ctx context.Context, tx *Tx) error {
	for len(tx.deferred) > 0 {
		all := tx.deferred
		tx.deferred = nil
		others, err := all[0].flushWithPeers(ctx, tx, all)
		if err != nil {
			return err
		}
		tx.deferred = append(others, tx.deferred...)
	}
	return nil
}
