package db

import (
	"context"
	"errors"
	"slices"
	"sync"
)

// Group runs concurrent transactions of one kind as one. They share their locking reads, their outbox's statements and
// their commit, which on a server are most of a small transaction's cost.
//
// A caller gets what Write would give it. Work that fails in company is rolled back and runs again alone, so no
// caller is refused because of another.
type Group[T any] struct {
	db       *DB
	lock     func(ctx context.Context, tx *Tx, items []T) error
	combiner combiner[*member[T]]
}

// NewGroup returns a group whose transactions begin with lock, which locks and reads what the members need, and
// leaves it in their items. It should end its locking reads with SkipLockedIfShared. A member that then finds its row
// missing fails, and waits for the row alone.
func NewGroup[T any](d *DB, lock func(ctx context.Context, tx *Tx, items []T) error) *Group[T] {
	g := &Group[T]{db: d, lock: lock}
	g.combiner.serve, g.combiner.keyOf = g.serve, func(m *member[T]) string { return m.key }
	return g
}

// SkipLockedIfShared ends a locking read for a group's items, so that one locked row does not hold up the others.
func SkipLockedIfShared[T any](items []T) string {
	if len(items) > 1 {
		return " SKIP LOCKED"
	}
	return ""
}

// For returns the Writer of one transaction. Two with the same key never share a transaction, so each sees what the
// other did. Only the work may read what lock has left in item.
func (g *Group[T]) For(key string, item T) Writer { return groupWriter[T]{g, key, item} }

type groupWriter[T any] struct {
	group *Group[T]
	key   string
	item  T
}

type member[T any] struct {
	groupWriter[T]
	ctx  context.Context
	work Work
	// outcome gets the result of the shared transaction, or errRunAlone. ended is closed when Write returns.
	outcome chan error
	ended   chan struct{}
	// working is held while the shared transaction runs work.
	working sync.Mutex
}

var errRunAlone = errors.New("the work must run in a transaction of its own")

func (w groupWriter[T]) Write(ctx context.Context, work Work) error {
	if InTransaction(ctx) {
		return errNested
	}
	m := &member[T]{groupWriter: w, ctx: ctx, work: work, outcome: make(chan error, 1), ended: make(chan struct{})}
	defer close(m.ended)
	w.group.combiner.add(m)
	select {
	case err := <-m.outcome:
		if !errors.Is(err, errRunAlone) {
			return err
		}
	case <-ctx.Done():
		m.working.Lock() // work may be running now, but will not begin again
		defer m.working.Unlock()
		return ctx.Err()
	}
	return w.group.db.Write(ctx, func(ctx context.Context, tx *Tx) error {
		if err := w.group.lock(ctx, tx, []T{w.item}); err != nil {
			return err
		}
		return work(ctx, tx)
	})
}

func (g *Group[T]) serve(set []*member[T]) {
	if len(set) == 1 {
		set[0].outcome <- errRunAlone
		<-set[0].ended // those who arrive meanwhile form the next set
		return
	}
	ctx, release := whileAnyWaits(set, func(m *member[T]) context.Context { return m.ctx })
	defer release()
	if !slices.ContainsFunc(set, func(m *member[T]) bool { return !isBulk(m.ctx) }) {
		ctx = Bulk(ctx)
	}

	var done map[*member[T]]bool
	err := g.db.Write(ctx, func(ctx context.Context, tx *Tx) (err error) {
		done, err = g.runAll(ctx, tx, set)
		return err
	})
	// Only a commit that got no answer may have happened. After any other error nothing is stored.
	settled := err == nil || errors.Is(err, ErrUnavailable) || ctx.Err() != nil
	for _, m := range set {
		if settled && done[m] {
			m.outcome <- err
		} else {
			m.outcome <- errRunAlone
		}
	}
}

// runAll returns the members whose work is in tx. There are no savepoints, so the failure of work that has already
// used tx fails them all.
func (g *Group[T]) runAll(ctx context.Context, tx *Tx, set []*member[T]) (map[*member[T]]bool, error) {
	items := make([]T, len(set))
	for i, m := range set {
		items[i] = m.item
	}
	if !attempt(func() error { return errors.Join(tx.PreferIndexes(ctx), g.lock(ctx, tx, items)) }) {
		return nil, errRunAlone
	}
	tx.QueueExecs()
	done := make(map[*member[T]]bool, len(set))
	for _, m := range set {
		uses := tx.uses
		if done[m] = m.runIn(tx); tx.failure != nil || (!done[m] && tx.uses != uses) {
			return nil, errRunAlone
		}
	}
	return done, nil
}

func (m *member[T]) runIn(tx *Tx) (succeeded bool) {
	m.working.Lock()
	defer m.working.Unlock()
	return m.ctx.Err() == nil && attempt(func() error { return m.work(tx.enter(m.ctx), tx) })
}
