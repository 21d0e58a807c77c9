package newsbox

import (
	"context"
	"time"
)

// switches are the misbehaviours that last until they are turned off.
type switches struct {
	latency  time.Duration
	pageCap  int
	shuffled bool
	quota    int // calls left; negative for no limit
}

// SetLatency delays every reply by d. Concurrent requests wait side by side.
func (s *Site) SetLatency(d time.Duration) { s.set(func(sw *switches) { sw.latency = d }) }

// SetPageCap clamps a page's size to n, and offsets follow the clamped size: more pages reach
// every article. 0 turns it off.
func (s *Site) SetPageCap(n int) { s.set(func(sw *switches) { sw.pageCap = n }) }

// SetShuffled puts the whole result in a new order for every call. A page never repeats a row,
// but the pages of one reading repeat some and miss others.
func (s *Site) SetShuffled(on bool) { s.set(func(sw *switches) { sw.shuffled = on }) }

// SetQuota allows that many more calls, and answers code 22 after them. A negative number lifts
// the quota. Calls with a wrong key, and those that a fault takes, are free.
func (s *Site) SetQuota(calls int) { s.set(func(sw *switches) { sw.quota = calls }) }

func (s *Site) set(change func(*switches)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.switches)
}

func (s *Site) spendCall() (allowed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	allowed = s.switches.quota != 0
	if s.switches.quota > 0 {
		s.switches.quota--
	}
	return allowed
}

// delay waits out the latency, and reports whether the client did too.
func (s *Site) delay(ctx context.Context) bool {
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
