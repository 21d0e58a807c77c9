package db

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

const (
	maxCombined = 128
	// maxTurn is how long callers wait for the set ahead of them. A set that is stuck holds up only its own callers.
	maxTurn = 100 * time.Millisecond
)

// combiner serves concurrent callers in sets. A caller that finds it idle is served at once, and those who arrive
// meanwhile form the next set. So it adds no delay to a quiet program, and its sets grow with the load.
type combiner[T any] struct {
	serve func(set []T)
	// keyOf, if set, keeps two callers with one key out of the same set.
	keyOf func(T) string

	mu      sync.Mutex
	waiting []T
	busy    bool
}

func (c *combiner[T]) add(caller T) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.waiting = append(c.waiting, caller); !c.busy {
		c.busy = true
		go c.run()
	}
}

func (c *combiner[T]) run() {
	for set := c.take(); len(set) > 0; set = c.take() {
		successor := time.AfterFunc(maxTurn, c.run)
		if c.serve(set); !successor.Stop() {
			return
		}
	}
}

func (c *combiner[T]) take() (set []T) {
	c.mu.Lock()
	defer c.mu.Unlock()
	var later []T
	taken := map[string]bool{}
	for _, caller := range c.waiting {
		if len(set) == maxCombined || (c.keyOf != nil && taken[c.keyOf(caller)]) {
			later = append(later, caller)
			continue
		}
		if set = append(set, caller); c.keyOf != nil {
			taken[c.keyOf(caller)] = true
		}
	}
	c.waiting, c.busy = later, len(set) > 0
	return set
}

// whileAnyWaits returns a context that ends once those of all the callers have. One caller's hanging up then fails
// nobody else.
func whileAnyWaits[T any](set []T, contextOf func(T) context.Context) (_ context.Context, release func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var gone atomic.Int64
	stops := make([]func() bool, len(set))
	for i, caller := range set {
		stops[i] = context.AfterFunc(contextOf(caller), func() {
			if gone.Add(1) == int64(len(set)) {
				cancel()
			}
		})
	}
	return ctx, func() {
		for _, stop := range stops {
			stop()
		}
		cancel()
	}
}

// attempt runs f for a set of callers, and turns its panic into false. Each of them then runs f alone, on its own
// goroutine, where a panic belongs.
func attempt(f func() error) (succeeded bool) {
	defer func() { _ = recover() }()
	return f() == nil
}
