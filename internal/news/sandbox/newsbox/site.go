// Package newsbox is a stand-in for the API of disaster news and emergency texts, for the demo, tests and benchmarks.
//
// It serves invented events in the shapes that the real API uses, and misbehaves on demand. The
// same calls always give the same data. It shares no code with the collector, so that one mistake
// cannot hide on both sides.
package newsbox

import (
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

const (
	newsPath    = "/V2/api/DSSP-IF-00051"
	textsPath   = "/V2/api/DSSP-IF-00247"
	maxPageSize = 1000

	koreanOffset = 9 * time.Hour // Korea has no daylight saving.
)

// Site is the API, as an http.Handler. Its own methods are those of the articles, and Texts has the same ones for the
// emergency texts. Every method is safe for concurrent use.
type Site struct {
	*DataSet[Article]
	Texts *DataSet[Text]

	mux *http.ServeMux
}

// New returns a site that has no rows, faults or quota. It accepts only that key for the articles, and only
// TextsKey(key) for the texts.
func New(key string) *Site {
	s := &Site{
		DataSet: newDataSet(key, TextsKey(key), form[Article]{
			dayParameter: "inqDt", invent: Invent, appendRow: appendRow,
			identify: func(a *Article) (int64, time.Time) { return a.Number, a.Registered },
		}),
		Texts: newDataSet(TextsKey(key), key, form[Text]{
			dayParameter: "crtDt", invent: InventText, appendRow: appendText,
			identify: func(t *Text) (int64, time.Time) { return t.Number, t.Sent },
		}),
		mux: http.NewServeMux(),
	}
	s.mux.HandleFunc("GET "+newsPath, s.serve)
	s.mux.HandleFunc("GET "+textsPath, s.Texts.serve)
	return s
}

// TextsKey returns the key of the emergency texts, on a site whose articles have that key.
func TextsKey(key string) string { return "texts-" + key }

// ServeHTTP answers as the API does. A path that the API lacks is a 404 and is not recorded.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.mux.ServeHTTP(w, r) }

// Articles returns those of Publish and Add, in the order in which they came.
func (s *Site) Articles() []Article { return s.Rows() }

// PublishText is Publish for the emergency texts.
func (s *Site) PublishText(at time.Time) Text { return s.Texts.Publish(at) }

// AddTextArchive is AddArchive for the emergency texts.
func (s *Site) AddTextArchive(count int, from, to time.Time) { s.Texts.AddArchive(count, from, to) }

// serve fixes the order that tests rely on: record, call the hook, wait, try the faults, answer.
func (s *DataSet[R]) serve(w http.ResponseWriter, r *http.Request) {
	w = s.InCharset(w)
	query := r.URL.Query()
	req := Request{
		From: query.Get(s.dayParameter), Page: number(query.Get("pageNo")), Size: number(query.Get("numOfRows")),
	}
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
func (s *DataSet[R]) admit(query url.Values) (code string) {
	switch {
	case len(query["serviceKey"]) > 1:
		return "34"
	case query.Get("serviceKey") == "":
		return "33"
	case query.Get("serviceKey") == s.otherKey:
		return "20"
	case query.Get("serviceKey") != s.key:
		return "30"
	case !s.spendCall():
		return "22"
	case !query.Has(s.dayParameter), !query.Has("pageNo"), !query.Has("numOfRows"):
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
