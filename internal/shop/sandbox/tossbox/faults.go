package tossbox

import (
	"io"
	"net/http"
	"time"
)

// Fault changes what becomes of some requests.
type Fault struct {
	Kind       Kind   // "" means any
	PaymentKey string // "" means any; a look-up by order bears no key
	Times      int    // how many requests it takes; 0 means until cleared
	Effect     Effect
}

// Effect is a way to misbehave. Those that refuse or act happen inside Toss, so a wrong secret key
// or a remembered answer comes first; Drop, Hang and Garbage happen on the way there.
type Effect func(*Site, call, http.ResponseWriter, *http.Request)

// Inject adds a fault. Of several that match a request, the earliest takes it.
func (s *Site) Inject(f Fault) {
	if f.Effect == nil {
		panic("tossbox: a fault needs an Effect")
	}
	matches := func(r Request) bool {
		return (f.Kind == "" || f.Kind == r.Kind) && (f.PaymentKey == "" || f.PaymentKey == r.PaymentKey)
	}
	s.AddFault(matches, f.Times, func(w http.ResponseWriter, r *http.Request) { f.Effect(s, callOf(r), w, r) })
}

// Refuse does nothing and answers that error, which is remembered under the idempotency key.
func Refuse(status int, code string) Effect {
	return func(s *Site, c call, w http.ResponseWriter, _ *http.Request) {
		s.once(c, func(call) answer { return refusal(status, code) }).write(w)
	}
}

// ActThenRefuse really charges or refunds, but answers and remembers that error.
func ActThenRefuse(status int, code string) Effect {
	return func(s *Site, c call, w http.ResponseWriter, _ *http.Request) {
		s.once(c, func(c call) answer {
			s.act(c)
			return refusal(status, code)
		}).write(w)
	}
}

// Drop closes the connection without acting.
func Drop() Effect {
	return func(_ *Site, _ call, w http.ResponseWriter, _ *http.Request) { breakOff(w) }
}

// Hang neither acts nor answers, until the caller leaves or the site is closed.
func Hang() Effect {
	return func(s *Site, _ call, w http.ResponseWriter, r *http.Request) {
		select {
		case <-r.Context().Done():
		case <-s.closed:
		}
		breakOff(w)
	}
}

// ActThenDrop acts and closes the connection. A repeat of the call gets the answer that was lost.
func ActThenDrop() Effect { return actThen(Drop()) }

// ActThenHang acts and never answers. A repeat of the call gets the answer that was held back.
func ActThenHang() Effect { return actThen(Hang()) }

func actThen(next Effect) Effect {
	return func(s *Site, c call, w http.ResponseWriter, r *http.Request) {
		s.once(c, s.act)
		next(s, c, w, r)
	}
}

// Garbage answers as a proxy in trouble does, with an HTML 502, and does not act.
func Garbage() Effect {
	return func(_ *Site, _ call, w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		w.WriteHeader(http.StatusBadGateway)
		_, _ = io.WriteString(w, "<html><body><h1>502 Bad Gateway</h1></body></html>")
	}
}

// ActLate closes the connection and leaves the call in flight until FinishLate. Meanwhile a repeat
// under the same idempotency key is a 409.
func ActLate() Effect {
	return func(s *Site, c call, w http.ResponseWriter, _ *http.Request) {
		s.mu.Lock()
		if r, first := s.admit(c); first {
			s.late = append(s.late, func() { r.answer = s.act(c) })
		}
		s.mu.Unlock()
		breakOff(w)
	}
}

// FinishLate carries out the calls that ActLate held, oldest first, as if they arrived now: a
// payment that has expired since is not charged.
func (s *Site) FinishLate() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, finish := range s.late {
		finish()
	}
	s.late = nil
}

// breakOff sends less than it promises, so that the server closes the connection. Closing before
// the headers would not do: Go's client then resends by itself, and the test never sees the fault.
func breakOff(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", "1000")
	_, _ = io.WriteString(w, `{"mId":`)
}

// Quirks switch the behaviours that Toss does not document, so that a test can show that a client copes either way. The
// zero value is the likelier behaviour.
type Quirks struct {
	// ListInUTC reads the times of a request for transactions as UTC, and not as Korean.
	ListInUTC bool
	// NewestFirst and NegativeRefunds change the order of the list, and the sign of a refund in it.
	NewestFirst, NegativeRefunds bool
	// PageSize cuts a page of the list short of the limit that was asked for.
	PageSize int
	// NoBalance leaves balanceAmount out of a payment, and NoCancels its list of refunds.
	NoBalance, NoCancels bool
	// WholeRefundsOnly makes every payment one whose isPartialCancelable is false.
	WholeRefundsOnly bool
	// OnlyFirstPartialPosted sends no webhook for a partial refund that follows another.
	OnlyFirstPartialPosted bool
}

// SetQuirks replaces the site's quirks.
func (s *Site) SetQuirks(quirks Quirks) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.quirks = quirks
}

// readTime reads a time that has no zone. A bare date is its first moment.
func (q Quirks) readTime(text string) (moment time.Time, ok bool) {
	zone := inKorea(moment).Location()
	if q.ListInUTC {
		zone = time.UTC
	}
	moment, err := time.ParseInLocation("2006-01-02T15:04:05", text, zone)
	if err != nil {
		moment, err = time.ParseInLocation(time.DateOnly, text, zone)
	}
	return moment, err == nil
}
