package mustitbox

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
)

const tokenPrefix = "sandbox-guest-"

// tokens are numbered, so two counters say which are valid however many were handed out.
type tokens struct{ issued, expired int }

func (t tokens) valid(token string) bool {
	digits, ours := strings.CutPrefix(token, tokenPrefix)
	n, err := strconv.Atoi(digits)
	return ours && err == nil && t.expired < n && n <= t.issued
}

// ExpireTokens makes the API answer 401 to every token handed out so far.
func (s *Site) ExpireTokens() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tokens.expired = s.tokens.issued
}

func (s *Site) serveHome(w http.ResponseWriter, _ *http.Request, _ Request) {
	s.mu.Lock()
	s.tokens.issued++
	token := fmt.Sprintf("%s%08d", tokenPrefix, s.tokens.issued)
	s.mu.Unlock()

	http.SetCookie(w, &http.Cookie{Name: "token", Value: token, Path: "/", HttpOnly: true})
	write(w, http.StatusOK, typeHTML, "<!doctype html><title>Sandbox</title><p>Every shop here is invented.")
}

// guarded lets a request through only if it bears a valid guest token.
func (s *Site) guarded(serve handler) handler {
	return func(w http.ResponseWriter, r *http.Request, req Request) {
		token, sent := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
		s.mu.Lock()
		valid := s.tokens.valid(token)
		s.mu.Unlock()

		switch {
		case !sent:
			writeStatus(w, http.StatusBadRequest)
		case !valid:
			writeStatus(w, http.StatusUnauthorized)
		default:
			serve(w, r, req)
		}
	}
}
