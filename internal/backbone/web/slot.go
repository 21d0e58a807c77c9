package web

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// slots enforces http.max_in_flight. It counts the requests that are being worked on, not those that are arriving,
// waiting or being read by the client.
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
		return apperr.New(apperr.Unavailable, "OVERLOADED",
			"%d requests are in work already, the limit of http.max_in_flight", from.limit)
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

// yield frees the slot until resume is called. Resuming may exceed the limit, which keeps new requests out for longer.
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

// Yield gives up the request's slot of http.max_in_flight until resume is called, so that a request
// which only waits keeps no other out. The caller must bound how many wait; a WaitingRoom does both.
//
//	defer web.Yield(ctx)()
//
// Resuming never waits or fails, since the request may have work to finish. Calls may nest, and may
// come from several goroutines. Outside a request Yield does nothing.
func Yield(ctx context.Context) (resume func()) {
	e, inRequest := ctx.Value(exchangeKey{}).(*exchange)
	if !inRequest {
		return func() {}
	}
	return e.yield()
}

// WaitingRoom bounds the requests that wait for one kind of slow thing. They hold no slot of
// http.max_in_flight meanwhile, so a full room refuses only those who would wait for the same thing.
type WaitingRoom struct {
	awaited string
	places  chan struct{}
}

// NewWaitingRoom returns a room for size requests. Its refusal says that they wait for awaited.
func NewWaitingRoom(awaited string, size int) *WaitingRoom {
	return &WaitingRoom{awaited: awaited, places: make(chan struct{}, size)}
}

// Enter takes a place and yields the request's slot until leave is called. A full room refuses at once.
func (r *WaitingRoom) Enter(ctx context.Context) (leave func(), err error) {
	select {
	case r.places <- struct{}{}:
	default:
		return nil, apperr.New(apperr.Unavailable, "TOO_MANY_WAITING",
			"%d requests are waiting for %s already, which is the limit; try again shortly", cap(r.places), r.awaited)
	}
	resume := Yield(ctx)
	return sync.OnceFunc(func() {
		resume()
		<-r.places
	}), nil
}

// Waiting returns how many are in the room.
func (r *WaitingRoom) Waiting() int { return len(r.places) }
