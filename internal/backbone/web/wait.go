package web

import (
	"context"
	"sync"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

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
