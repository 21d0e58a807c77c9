// Package tossbox is a stand-in for Toss Payments, for the demo, tests and benchmarks.
//
// It keeps its own books, so that a test can ask who really holds the money, and misbehaves on
// demand. It shares no code with the client, so that one mistake cannot hide on both sides.
package tossbox

import (
	"net/http"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/mockserver"
)

// Site is the API and the payment window, as an http.Handler. Every method is safe for
// concurrent use.
type Site struct {
	mockserver.Server[Request]

	now      func() time.Time
	mux      *http.ServeMux
	closed   chan struct{}
	close    sync.Once
	webhooks *webhooks

	mu         sync.Mutex
	secretKeys []string // by merchant
	quirks     Quirks
	payments   boundedMap[string, *payment]
	byOrder    map[merchantOrder]*payment // the approved payment, or else the newest
	replays    boundedMap[scope, *replay]
	late       []func()
}

// New returns a site with one merchant, who has that secret key, and no payments or faults.
func New(secretKey string, now func() time.Time) *Site {
	s := &Site{
		now: now, mux: http.NewServeMux(), closed: make(chan struct{}), webhooks: newWebhooks(),
		secretKeys: []string{secretKey}, byOrder: map[merchantOrder]*payment{},
	}
	s.mux.HandleFunc("POST /v1/payments/confirm", s.route(Confirm))
	s.mux.HandleFunc("POST /v1/payments/{paymentKey}/cancel", s.route(Cancel))
	s.mux.HandleFunc("GET /v1/payments/{paymentKey}", s.route(Find))
	s.mux.HandleFunc("GET /v1/payments/orders/{orderId}", s.route(Find))
	s.mux.HandleFunc("GET /v1/transactions", s.route(List))
	s.mux.HandleFunc("GET /window", showWindow)
	s.mux.HandleFunc("POST /window", s.submitWindow)
	s.addSDK()
	return s
}

// ServeHTTP answers as Toss does. Only calls of the API are recorded, not those of the window.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mux.ServeHTTP(w, r)
}

// Close lets go of the requests that hang, and waits for the webhooks on their way.
func (s *Site) Close() {
	s.close.Do(func() { close(s.closed) })
	s.webhooks.stop()
}

// route fixes the order that tests rely on: record, call the hook, try the faults, answer.
func (s *Site) route(kind Kind) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := readCall(kind, w, r)
		s.Receive(c.Request)
		if reply := s.FaultFor(c.Request); reply != nil {
			reply(w, withCall(r, c))
		} else if effect := s.takeWindowFault(c); effect != nil {
			effect(s, c, w, r)
		} else {
			s.once(c, s.act).write(w)
		}
	}
}

// boundedMap is a map that forgets its oldest key beyond mockserver.Kept. The zero value is ready.
type boundedMap[K comparable, V comparable] struct {
	values map[K]V
	order  []K // oldest first
}

// put returns the value that had to make room, or the zero value.
func (l *boundedMap[K, V]) put(key K, value V) (forgotten V) {
	if l.values == nil {
		l.values = map[K]V{}
	}
	if _, known := l.values[key]; !known {
		l.order = append(l.order, key)
	}
	l.values[key] = value
	if len(l.order) > mockserver.MaxKept {
		forgotten = l.values[l.order[0]]
		delete(l.values, l.order[0])
		l.order = l.order[1:]
	}
	return forgotten
}
