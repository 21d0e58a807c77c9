package newsbox

import "slices"

// keptRequests bounds the memory of a demo that is left running.
const keptRequests = 10_000

// Request is what the site was asked, whatever it answered.
type Request struct {
	From       string // inqDt
	Page, Size int    // as asked for; 0 if absent or unreadable
}

// Requests returns the latest 10,000 requests, oldest first.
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
// clears it. The hook runs outside the site's lock, so it may block, or change the news between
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
