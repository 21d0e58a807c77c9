// Package mustitbox is a stand-in for the MustIt marketplace, for the demo and for tests.
//
// It serves invented shops in the shapes that the real site uses, and misbehaves on demand. The
// same calls always give the same data. It shares no code with the crawler, so that one mistake
// cannot hide on both sides.
package mustitbox

import (
	"math/rand/v2"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/mockserver"
)

const (
	listPath    = "/mustit-api/facade-api/v1/search/mini-shop-search"
	detailPath  = "/mustit-api/facade-api/v1/item/{itemNo}/detail/top"
	optionsPath = "/mustit-api/legacy-api/v1/auction_products/{itemNo}/options"

	loginPath = "/member/login"

	defaultPageSize = 20
)

// Site is the marketplace, as an http.Handler. Every method is safe for concurrent use.
type Site struct {
	mockserver.Server[Request]

	mux *http.ServeMux

	mu       sync.Mutex
	shops    map[string][]*listing // by login, oldest first
	listings []*listing            // of all shops, oldest first
	drift    *rand.Rand
	moves    int
	tokens   tokens
	switches switches
	replies  uint64 // seeds each reply's shuffle
}

// New returns a site with no shops, no faults and no robots.txt.
func New() *Site {
	s := &Site{mux: http.NewServeMux(), shops: map[string][]*listing{}, drift: seeded(0)}
	s.route("/{$}", Home, s.serveHome)
	s.route("/robots.txt", Robots, s.serveRobots)
	s.route(listPath, List, s.guarded(s.serveList))
	s.route(detailPath, Detail, s.guarded(s.serveDetail))
	s.route(optionsPath, Options, s.guarded(s.serveOptions))
	s.mux.HandleFunc("GET "+loginPath, serveLogin)
	return s
}

// ServeHTTP answers as the site does. A path that the site lacks is a 404 and is not recorded.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mux.ServeHTTP(s.InCharset(w), r)
}

type handler func(http.ResponseWriter, *http.Request, Request)

// route fixes the order that tests rely on: record, call the hook, try the faults, answer.
func (s *Site) route(path string, kind Kind, serve handler) {
	s.mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) {
		req := describe(kind, r)
		s.Receive(req)
		if reply := s.FaultFor(req); reply != nil {
			reply(w, r)
			return
		}
		serve(w, r, req)
	})
}

func describe(kind Kind, r *http.Request) Request {
	req := Request{Kind: kind, UserAgent: r.UserAgent(), At: time.Now()}
	if kind == List {
		query := r.URL.Query()
		req.Login = query.Get("sellerId")
		req.Page = intAtLeast(query.Get("pageNo"), 0, 0)
		req.Size = intAtLeast(query.Get("pageSize"), 1, defaultPageSize)
	}
	if itemNo, err := strconv.ParseInt(r.PathValue("itemNo"), 10, 64); err == nil {
		req.ItemNo = itemNo
	}
	return req
}

func intAtLeast(s string, least, fallback int) int {
	n, err := strconv.ParseInt(s, 10, 32)
	if err != nil || int(n) < least {
		return fallback
	}
	return int(n)
}

func (s *Site) serveRobots(w http.ResponseWriter, r *http.Request, _ Request) {
	robots := s.switched().robots
	if robots == "" {
		http.NotFound(w, r)
		return
	}
	write(w, http.StatusOK, typeText, robots)
}

func seeded(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, 0x706162616c))
}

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
