package web

import (
	"sync"
	"sync/atomic"

	"github.com/pabal-dev/pabal/internal/fault"
)

// slots counts the requests that are in work, as opposed to arriving, waiting or being read.
type slots struct {
	limit int64
	taken atomic.Int64
}

// slot is one request's share of slots. The zero value is that of a request which needs none.
type slot struct {
	mu sync.Mutex
	// of is nil before the slot is taken and after it is released.
	of *slots
	// yields counts the waits under way. The slot counts as taken only while there is none.
	yields int
}

// take admits the request, or refuses it at once.
func (s *slot) take(from *slots) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if from.taken.Add(1) > from.limit {
		from.taken.Add(-1)
		return fault.New(fault.Unavailable, "OVERLOADED", "%d requests are in work already, the limit of http.max_in_flight", from.limit)
	}
	if s.of = from; s.yields > 0 {
		from.taken.Add(-1)
	}
	return nil
}

// release gives the slot back for good, and reports whether there was one.
func (s *slot) release() (held bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if held = s.of != nil; held && s.yields == 0 {
		s.of.taken.Add(-1)
	}
	s.of = nil
	return held
}

// yield lends the slot out. Resuming may pass the limit, which then keeps new requests out for longer.
func (s *slot) yield() (resume func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.yields++; s.yields == 1 && s.of != nil {
		s.of.taken.Add(-1)
	}
	return sync.OnceFunc(func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.yields--; s.yields == 0 && s.of != nil {
			s.of.taken.Add(1)
		}
	})
}
