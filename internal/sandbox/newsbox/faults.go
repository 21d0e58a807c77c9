package newsbox

import (
	"net/http"
	"slices"
)

// Fault replaces the site's answer to some requests, whatever key they bear.
type Fault struct {
	When  func(Request) bool // nil means every request; may call the site
	Times int                // how many requests it takes; 0 means until cleared
	Reply http.HandlerFunc
}

type activeFault struct {
	Fault
	taken int
}

// Inject adds a fault. Of several that match a request, the earliest takes it.
func (s *Site) Inject(f Fault) {
	if f.Reply == nil {
		panic("newsbox: a fault needs a Reply")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = append(s.faults, &activeFault{Fault: f})
}

// ClearFaults removes every fault. Replies that have begun go on.
func (s *Site) ClearFaults() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = nil
}

func (s *Site) faultFor(req Request) http.HandlerFunc {
	s.mu.Lock()
	faults := slices.Clone(s.faults)
	s.mu.Unlock()
	for _, f := range faults {
		if (f.When == nil || f.When(req)) && s.claim(f) {
			return f.Reply
		}
	}
	return nil
}

// claim uses a fault once. It fails if the fault was used up or cleared in the meantime.
func (s *Site) claim(f *activeFault) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.Index(s.faults, f)
	if i < 0 {
		return false
	}
	if f.taken++; f.taken == f.Times {
		s.faults = slices.Delete(s.faults, i, i+1)
	}
	return true
}
