package web

import (
	"container/list"
	"context"
	"sync"
	"time"
)

// evictingSemaphore bounds the memory that is held for clients while they send or read. When all its permits are taken,
// a new client evicts the oldest, so stalled clients cannot keep anybody out.
type evictingSemaphore struct {
	limit int
	// grace is how long a client is safe from eviction. Until then new clients wait.
	grace time.Duration

	mu    sync.Mutex
	taken int
	// slow holds the permits whose client is still being waited for, oldest first.
	slow list.List
}

type permit struct {
	of    *evictingSemaphore
	since time.Time
	// interrupt ends the read or write that waits for the client.
	interrupt func()

	inSlow *list.Element
	held   bool
}

// permitPoll is how often a waiting client tries again.
const permitPoll = 20 * time.Millisecond

// take returns a permit, and fails only if ctx ends while it waits for one.
func (p *evictingSemaphore) take(ctx context.Context, interrupt func()) (*permit, error) {
	for {
		if taken := p.tryTake(interrupt); taken != nil {
			return taken, nil
		}
		select {
		case <-time.After(permitPoll):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (p *evictingSemaphore) tryTake(interrupt func()) *permit {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.taken >= p.limit {
		if p.slow.Len() == 0 {
			return nil
		}
		slowest := p.slow.Front().Value.(*permit)
		if time.Since(slowest.since) < p.grace {
			return nil
		}
		slowest.free()
		slowest.interrupt()
	}
	taken := &permit{of: p, since: time.Now(), interrupt: interrupt, held: true}
	taken.inSlow = p.slow.PushBack(taken)
	p.taken++
	return taken
}

// keep says that the client has done its part, so it can no longer be evicted. It reports
// false if that has happened already.
func (p *permit) keep() bool {
	p.of.mu.Lock()
	defer p.of.mu.Unlock()
	p.of.slow.Remove(p.inSlow)
	return p.held
}

// release gives the permit back, and reports false if the client was evicted.
func (p *permit) release() (held bool) {
	p.of.mu.Lock()
	defer p.of.mu.Unlock()
	held = p.held
	p.free()
	return held
}

func (p *permit) free() {
	if p.held {
		p.held = false
		p.of.taken--
		p.of.slow.Remove(p.inSlow)
	}
}
