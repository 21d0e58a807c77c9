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

// ExpireTokens makes the API refuse every token handed out so far.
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

func serveLogin(w http.ResponseWriter, _ *http.Request) {
	write(w, http.StatusOK, typeHTML, "<!doctype html><title>로그인</title><form></form>")
}

// guarded lets a request through only if it bears a valid guest token.
func (s *Site) guarded(serve handler) handler {
	return func(w http.ResponseWriter, r *http.Request, req Request) {
		token, sent := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
		s.mu.Lock()
		valid, withinBudget, redirects := s.tokens.valid(token), s.switches.spend(), s.switches.loginRedirect
		s.mu.Unlock()

		switch {
		case !withinBudget:
			writeStatus(w, http.StatusTooManyRequests)
		case !sent:
			writeStatus(w, http.StatusBadRequest)
		case !valid && redirects:
			http.Redirect(w, r, loginPath, http.StatusFound)
		case !valid:
			writeStatus(w, http.StatusUnauthorized)
		default:
			serve(w, r, req)
		}
	}
}
