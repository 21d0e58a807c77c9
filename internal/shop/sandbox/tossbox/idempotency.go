package tossbox

import (
	"net/http"
	"time"
)

const (
	maxIdempotencyKey = 300
	idempotencyLife   = 15 * 24 * time.Hour
)

// scope is what makes two calls the same: both keys and the address, but not the body.
type scope struct {
	secretKey, idempotencyKey string
	kind                      Kind
	keyInPath                 string
}

// replay is what a repeated call is told.
type replay struct {
	answer answer
	since  time.Time
}

// once answers a call with do, unless the call is turned away or was answered before.
func (s *Site) once(c call, do func(call) answer) answer {
	s.mu.Lock()
	defer s.mu.Unlock()
	r, first := s.admit(c)
	if first {
		r.answer = do(c)
	}
	return r.answer
}

// admit reports whether a call is to be carried out. If so, repeats are told that it is in flight
// until the caller sets the answer. It needs s.mu.
func (s *Site) admit(c call) (r *replay, first bool) {
	switch {
	case c.secretKey == "" || s.merchantOf(c.secretKey) < 0:
		return &replay{answer: refusal(http.StatusUnauthorized, "UNAUTHORIZED_KEY")}, false
	case len(c.IdempotencyKey) > maxIdempotencyKey:
		return &replay{answer: refusal(http.StatusBadRequest, "INVALID_IDEMPOTENCY_KEY")}, false
	case c.IdempotencyKey == "":
		return &replay{}, true
	}
	key := scope{secretKey: c.secretKey, idempotencyKey: c.IdempotencyKey, kind: c.Kind}
	if c.Kind == Cancel {
		key.keyInPath = c.PaymentKey
	}
	if r = s.replays.values[key]; r != nil && s.now().Sub(r.since) < idempotencyLife {
		return r, false
	}
	r = &replay{answer: refusal(http.StatusConflict, "IDEMPOTENT_REQUEST_PROCESSING"), since: s.now()}
	s.replays.put(key, r)
	return r, true
}
