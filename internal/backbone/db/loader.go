package db

import (
	"context"
)

// Loader answers concurrent reads of one kind with one query. It caches nothing: the query that answers a caller
// begins after that caller has asked, so it sees every commit that the caller's own query would have.
type Loader[In, Out any] struct {
	load     func(ctx context.Context, asked []In) ([]Out, error)
	combiner combiner[*reading[In, Out]]
}

type reading[In, Out any] struct {
	ctx    context.Context
	asked  In
	answer Out
	// loaded gets false if the shared query failed.
	loaded chan bool
}

// NewLoader returns a loader. load answers each question in its place, and its context has none of the callers' values.
func NewLoader[In, Out any](load func(ctx context.Context, asked []In) ([]Out, error)) *Loader[In, Out] {
	l := &Loader[In, Out]{load: load}
	l.combiner.serve = l.serve
	return l
}

// Load answers one question. If a shared query fails, each caller asks again alone, and gets only its own error.
func (l *Loader[In, Out]) Load(ctx context.Context, asked In) (answer Out, err error) {
	if InTransaction(ctx) {
		return answer, errNested
	}
	r := &reading[In, Out]{ctx: ctx, asked: asked, loaded: make(chan bool, 1)}
	l.combiner.add(r)
	select {
	case <-ctx.Done():
		return answer, ctx.Err()
	case loaded := <-r.loaded:
		if loaded {
			return r.answer, nil
		}
	}
	alone, err := l.load(ctx, []In{asked})
	if err != nil {
		return answer, err
	}
	return alone[0], nil
}

func (l *Loader[In, Out]) serve(set []*reading[In, Out]) {
	ctx, release := whileAnyWaits(set, func(r *reading[In, Out]) context.Context { return r.ctx })
	defer release()
	asked := make([]In, len(set))
	for i, r := range set {
		asked[i] = r.asked
	}
	loaded := attempt(func() error {
		answers, err := l.load(ctx, asked)
		for i := 0; i < len(set) && err == nil; i++ {
			set[i].answer = answers[i]
		}
		return err
	})
	for _, r := range set {
		r.loaded <- loaded
	}
}

// Finder returns a function that reads one row by its column id, or ErrNotFound, through a Loader. Callers who ask for
// the same row at once share its slices and pointers, so they must not change those.
func (s Source[T]) Finder(d *DB, idOf func(T) string) func(ctx context.Context, id string) (T, error) {
	loader := NewLoader(func(ctx context.Context, ids []string) ([]*T, error) {
		rows, err := s.All(ctx, d, "WHERE id IN (?)", List[string](ids))
		byID, found := ByKey(rows, idOf), make([]*T, len(ids))
		for i, id := range ids {
			found[i] = byID[id]
		}
		return found, err
	})
	return func(ctx context.Context, id string) (row T, err error) {
		switch found, err := loader.Load(ctx, id); {
		case err != nil:
			return row, err
		case found == nil:
			return row, ErrNotFound
		default:
			return *found, nil
		}
	}
}

// ByKey indexes rows in place.
func ByKey[T any, K comparable](rows []T, keyOf func(T) K) map[K]*T {
	byKey := make(map[K]*T, len(rows))
	for i := range rows {
		byKey[keyOf(rows[i])] = &rows[i]
	}
	return byKey
}
