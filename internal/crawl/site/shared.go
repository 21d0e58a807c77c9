package site

import (
	"context"
	"sync"
)

// Shared is a value that one goroutine loads for all. Unlike with singleflight, the load runs on
// its caller's goroutine and context, so that its request is paced and counted as that caller's.
type Shared[T any] struct {
	mu      sync.Mutex
	value   *T
	loading *load[T]
}

// load is an attempt under way. It may end with neither a value nor an error, if its caller gave up.
type load[T any] struct {
	done  chan struct{}
	value *T
	err   error
}

// Get returns the value held if it is usable, and otherwise waits for a load or makes one. fetch is
// given the stale value, or nil. Those who wait share a failure of the site rather than repeat it,
// but a failure is not remembered; if the loader gives up for its own reasons, one of them takes over.
func (s *Shared[T]) Get(ctx context.Context, usable func(*T) bool, fetch func(stale *T) (*T, error)) (*T, error) {
	for {
		s.mu.Lock()
		held, attempt := s.value, s.loading
		switch {
		case attempt != nil:
			s.mu.Unlock()
		case held != nil && usable(held):
			s.mu.Unlock()
			return held, nil
		default:
			attempt = &load[T]{done: make(chan struct{})}
			s.loading = attempt
			s.mu.Unlock()
			return s.run(ctx, attempt, func() (*T, error) { return fetch(held) })
		}

		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-attempt.done:
		}
		if attempt.value != nil || attempt.err != nil {
			return attempt.value, attempt.err
		}
	}
}

// held returns the latest value, however old, or nil.
func (s *Shared[T]) held() *T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.value
}

func (s *Shared[T]) run(ctx context.Context, attempt *load[T], fetch func() (*T, error)) (*T, error) {
	// Deferred, so that a panic does not leave every later caller waiting.
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if attempt.value != nil {
			s.value = attempt.value
		}
		s.loading = nil
		close(attempt.done)
	}()

	value, err := fetch()
	if err == nil || isSiteFailure(ctx, err) {
		attempt.value, attempt.err = value, err
	}
	return value, err
}
