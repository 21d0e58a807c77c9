package newsbox

import "net/http"

// Fault replaces the site's answer to some requests, whatever key they bear.
type Fault struct {
	When  func(Request) bool // nil means every request; may call the site
	Times int                // how many requests it takes; 0 means until cleared
	Reply http.HandlerFunc
}

// Inject adds a fault. Of several that match a request, the earliest takes it.
func (s *Site) Inject(f Fault) {
	s.AddFault(func(req Request) bool { return f.When == nil || f.When(req) }, f.Times, f.Reply)
}
