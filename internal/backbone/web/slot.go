package web

import (
	"sync"
	"sync/atomic"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// slots counts the requests that are in work, as opposed to arriving, waiting or being read.
type slots struct {
	limit          int64
	taken, yielded atomic.Int64
}

// slot is one request's share of slots. The zero value is that of a request which needs none.
type slot struct {
	mu sync.Mutex
	// of is nil before the slot is taken and after it is released.
	of *slots
	// yields counts the waits under way. The slot counts as taken only while there is none.
	yields int
}

// count adds the slot to the count of its present state, or with -1 takes it out.
func (s *slot) count(delta int64) {
	switch {
	case s.of == nil:
	case s.yields == 0:
		s.of.taken.Add(delta)
	default:
		s.of.yielded.Add(delta)
	}
}

// take admits a request that is not waiting for anything, or refuses it at once.
func (s *slot) take(from *slots) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if from.taken.Add(1) > from.limit {
		from.taken.Add(-1)
		return apperr.New(apperr.Unavailable, "OVERLOADED", "%d requests are in work already, the limit of http.max_in_flight", from.limit)
	}
	s.of = from
	return nil
}

// release gives the slot back, and reports whether there was one.
func (s *slot) release() (held bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.count(-1)
	held, s.of = s.of != nil, nil
	return held
}

// yield lends the slot out. Resuming may pass the limit, which then keeps new requests out for longer.
func (s *slot) yield() (resume func()) {
	s.addYields(1)
	return sync.OnceFunc(func() { s.addYields(-1) })
}

func (s *slot) addYields(delta int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.count(-1)
	s.yields += delta
	s.count(1)
}
