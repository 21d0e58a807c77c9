package newsbox

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/mockserver"
)

// Endpoint is one data set's record of requests, with its own faults, quota and other switches.
type Endpoint struct {
	mockserver.Server[Request]

	mu       sync.Mutex
	switches switches
	shuffles uint64 // seeds each reply's order
}

// Request is what the site was asked, whatever it answered.
type Request struct {
	From       string // inqDt, or crtDt for the texts
	Page, Size int    // as asked for; 0 if absent or unreadable
}

// Fault replaces the site's answer to some requests, whatever key they bear.
type Fault struct {
	When  func(Request) bool // nil means every request; may call the site
	Times int                // how many requests it takes; 0 means until cleared
	Reply http.HandlerFunc
}

// Inject adds a fault. Of several that match a request, the earliest takes it.
func (s *Endpoint) Inject(f Fault) {
	s.AddFault(func(req Request) bool { return f.When == nil || f.When(req) }, f.Times, f.Reply)
}

// switches are the misbehaviours that last until they are turned off.
type switches struct {
	latency  time.Duration
	pageCap  int
	shuffled bool
	quota    int // calls left; negative for no limit
}

// SetLatency delays every reply by d. Concurrent requests wait side by side.
func (s *Endpoint) SetLatency(d time.Duration) { s.set(func(sw *switches) { sw.latency = d }) }

// SetPageCap clamps a page's size to n, and offsets follow the clamped size: more pages reach
// every row. 0 turns it off.
func (s *Endpoint) SetPageCap(n int) { s.set(func(sw *switches) { sw.pageCap = n }) }

// SetShuffled puts the whole result in a new order for every call. A page never repeats a row,
// but the pages of one reading repeat some and miss others.
func (s *Endpoint) SetShuffled(on bool) { s.set(func(sw *switches) { sw.shuffled = on }) }

// SetQuota allows that many more calls, and answers code 22 after them. A negative number lifts
// the quota. Calls with a wrong key, and those that a fault takes, are free.
func (s *Endpoint) SetQuota(calls int) { s.set(func(sw *switches) { sw.quota = calls }) }

func (s *Endpoint) set(change func(*switches)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.switches)
}

func (s *Endpoint) spendCall() (allowed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	allowed = s.switches.quota != 0
	if s.switches.quota > 0 {
		s.switches.quota--
	}
	return allowed
}

// delay waits out the latency, and reports whether the client did too.
func (s *Endpoint) delay(ctx context.Context) bool {
	s.mu.Lock()
	latency := s.switches.latency
	s.mu.Unlock()
	if latency <= 0 {
		return true
	}
	select {
	case <-time.After(latency):
		return true
	case <-ctx.Done():
		return false
	}
}
