package mustitbox

import "net/http"

// Fault replaces the site's answer to some requests, whether or not they bear a valid token.
type Fault struct {
	Kind  Kind               // "" means List, Detail and Options
	When  func(Request) bool // narrows it further if set; may call the site
	Times int                // how many requests it takes; 0 means until cleared
	Reply http.HandlerFunc
}

func (f Fault) matches(req Request) bool {
	kindMatches := f.Kind == req.Kind || f.Kind == "" && req.Kind.isAPI()
	return kindMatches && (f.When == nil || f.When(req))
}

// Inject adds a fault. Of several that match a request, the earliest takes it.
func (s *Site) Inject(f Fault) {
	s.AddFault(f.matches, f.Times, f.Reply)
}

// Status answers with that status and a short JSON error.
func Status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { writeStatus(w, code) }
}

// Throttle answers with that status and, unless it is empty, that Retry-After header.
func Throttle(code int, retryAfter string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if retryAfter != "" {
			w.Header().Set("Retry-After", retryAfter)
		}
		writeStatus(w, code)
	}
}

// Body answers 200 with that text, labelled as JSON.
func Body(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { write(w, http.StatusOK, typeJSON, text) }
}

// HTML answers 200 with a maintenance page.
func HTML() http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		write(w, http.StatusOK, typeHTML, "<!doctype html>\n<html><body><h1>서비스 점검 중입니다</h1></body></html>\n")
	}
}

const halfDocument = `{"count":2,"items":[{"itemNo":900000001,"name":"탄윅 여성`

// CutOff answers 200 with half a JSON document. As HTTP, the reply is complete.
func CutOff() http.HandlerFunc { return Body(halfDocument) }

// Hang sends the headers and a little of the body, then nothing until the client leaves.
func Hang() http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		write(w, http.StatusOK, typeJSON, halfDocument)
		_ = http.NewResponseController(w).Flush() // Unflushed, it hangs all the same.
		<-r.Context().Done()
	}
}
