// Package newsbox is a stand-in for the disaster news API, for the demo, tests and benchmarks.
//
// It serves invented articles in the shapes that the real API uses, and misbehaves on demand. The
// same calls always give the same data. It shares no code with the collector, so that one mistake
// cannot hide on both sides.
package newsbox

import (
	"context"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/mockserver"
)

const (
	newsPath    = "/V2/api/DSSP-IF-00051"
	maxPageSize = 1000

	koreanOffset = 9 * time.Hour // Korea has no daylight saving.
)

// Site is the API, as an http.Handler. Every method is safe for concurrent use.
type Site struct {
	mockserver.Server[Request]

	key string
	mux *http.ServeMux

	mu         sync.Mutex
	articles   []Article
	archives   []archive
	edited     map[int64]Article // archived articles that are no longer as invented
	lastNumber int64
	switches   switches
	shuffles   uint64 // seeds each reply's order
}

// New returns a site that accepts only that key, and has no articles, faults or quota.
func New(key string) *Site {
	s := &Site{key: key, mux: http.NewServeMux(), edited: map[int64]Article{}, switches: switches{quota: -1}}
	s.mux.HandleFunc("GET "+newsPath, s.serve)
	return s
}

// ServeHTTP answers as the API does. A path that the API lacks is a 404 and is not recorded.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mux.ServeHTTP(s.InCharset(w), r)
}

// serve fixes the order that tests rely on: record, call the hook, wait, try the faults, answer.
func (s *Site) serve(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	req := Request{From: query.Get("inqDt"), Page: number(query.Get("pageNo")), Size: number(query.Get("numOfRows"))}
	s.Receive(req)
	if !s.delay(r.Context()) {
		return
	}
	if reply := s.FaultFor(req); reply != nil {
		reply(w, r)
		return
	}
	if code := s.admit(query); code != "" {
		Code(code)(w, r)
		return
	}
	day, err := time.Parse("20060102", req.From)
	if err != nil || req.Page < 1 || req.Size < 1 {
		Code("10")(w, r)
		return
	}
	write(w, http.StatusOK, typeJSON, s.list(day.Add(-koreanOffset), req.Page, req.Size).encode())
}

// admit returns the result code that turns a call away, if any.
func (s *Site) admit(query url.Values) (code string) {
	switch {
	case len(query["serviceKey"]) > 1:
		return "34"
	case query.Get("serviceKey") == "":
		return "33"
	case query.Get("serviceKey") != s.key:
		return "30"
	case !s.spendCall():
		return "22"
	case !query.Has("inqDt"), !query.Has("pageNo"), !query.Has("numOfRows"):
		return "11"
	default:
		return ""
	}
}

// number returns 0 for text that is not a number.
func number(text string) int {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return 0
	}
	return int(n)
}

func seeded(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, 0x706162616c))
}

// Request is what the site was asked, whatever it answered.
type Request struct {
	From       string // inqDt
	Page, Size int    // as asked for; 0 if absent or unreadable
}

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
