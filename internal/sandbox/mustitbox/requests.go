package mustitbox

import (
	"slices"
	"time"
)

// keptRequests bounds the memory of a demo that is left running.
const keptRequests = 100_000

// Kind says which of the site's pages a request asks for.
type Kind string

// The kinds of request. List, Detail and Options are the API, which needs a token.
const (
	Home    Kind = "home"
	Robots  Kind = "robots"
	List    Kind = "list"
	Detail  Kind = "detail"
	Options Kind = "options"
)

func (k Kind) isAPI() bool { return k == List || k == Detail || k == Options }

// Request is what the site was asked, whatever it answered.
type Request struct {
	Kind       Kind
	Login      string // List only
	ItemNo     int64  // Detail and Options only
	Page, Size int    // List only, as asked for
	UserAgent  string
	At         time.Time
}

// Requests returns the latest 100,000 requests, oldest first.
func (s *Site) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.latest()
}

// RequestCount counts every request, also those that Requests no longer holds.
func (s *Site) RequestCount() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.total
}

// OnRequest sets a hook that runs after a request is recorded and before it is answered; nil
// clears it. The hook runs outside the site's lock, so it may block, or change the shop between
// two pages. Concurrent requests call it concurrently.
func (s *Site) OnRequest(hook func(Request)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.onRequest = hook
}

func (s *Site) record(req Request) (hook func(Request)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.log.add(req)
	return s.onRequest
}

type requestLog struct {
	ring  []Request
	total int
}

func (l *requestLog) add(req Request) {
	if l.total < keptRequests {
		l.ring = append(l.ring, req)
	} else {
		l.ring[l.total%keptRequests] = req
	}
	l.total++
}

func (l *requestLog) latest() []Request {
	oldest := l.total % keptRequests
	return slices.Concat(l.ring[oldest:], l.ring[:oldest])
}
