// Package mockserver is the part that every sandbox server shares: it records requests, runs a test's hook, and injects
// faults.
package mockserver

import (
	"net/http"
	"slices"
	"sync"
)

// MaxKept is how many requests are remembered. It bounds the memory of a demo that is left running.
const MaxKept = 100_000

// Server is embedded in a sandbox whose requests are described by R. The zero value is ready.
type Server[R any] struct {
	mu      sync.Mutex
	ring    []R
	total   int
	hook    func(R)
	faults  []*fault[R]
	charset Charset
}

type fault[R any] struct {
	matches      func(R) bool
	times, taken int
	reply        http.HandlerFunc
}

// Requests returns the latest requests, oldest first.
func (d *Server[R]) Requests() []R {
	d.mu.Lock()
	defer d.mu.Unlock()
	oldest := d.total % MaxKept
	return slices.Concat(d.ring[oldest:], d.ring[:oldest])
}

// RequestCount counts every request, also those that Requests no longer holds.
func (d *Server[R]) RequestCount() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.total
}

// OnRequest sets a hook that runs after a request is recorded and before it is answered; nil
// clears it. It runs under no lock, so it may block, or change the sandbox between two pages.
// Concurrent requests call it concurrently.
func (d *Server[R]) OnRequest(hook func(R)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.hook = hook
}

// Receive records a request and runs the hook.
func (d *Server[R]) Receive(request R) {
	d.mu.Lock()
	if d.total < MaxKept {
		d.ring = append(d.ring, request)
	} else {
		d.ring[d.total%MaxKept] = request
	}
	d.total++
	hook := d.hook
	d.mu.Unlock()
	if hook != nil {
		hook(request)
	}
}

// AddFault gives reply to the next requests that match: that many times, or for 0 until it is
// cleared. Of several faults that match, the earliest takes the request.
func (d *Server[R]) AddFault(matches func(R) bool, times int, reply http.HandlerFunc) {
	if reply == nil {
		panic("sandbox: a fault needs a Reply")
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faults = append(d.faults, &fault[R]{matches: matches, times: times, reply: reply})
}

// ClearFaults removes every fault. Replies that have begun go on.
func (d *Server[R]) ClearFaults() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faults = nil
}

// FaultFor returns the reply of the fault that takes a request, or nil.
func (d *Server[R]) FaultFor(request R) http.HandlerFunc {
	d.mu.Lock()
	faults := slices.Clone(d.faults)
	d.mu.Unlock()
	for _, f := range faults {
		if f.matches(request) && d.claim(f) {
			return f.reply
		}
	}
	return nil
}

// claim uses a fault once. It fails if the fault was used up or cleared in the meantime.
func (d *Server[R]) claim(f *fault[R]) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	i := slices.Index(d.faults, f)
	if i < 0 {
		return false
	}
	if f.taken++; f.taken == f.times {
		d.faults = slices.Delete(d.faults, i, i+1)
	}
	return true
}
