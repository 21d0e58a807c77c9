package web

import (
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/rs/cors"
)

// apiPrefix starts the paths that other origins may call. The console is outside it: it signs in with a cookie.
const apiPrefix = "/api/"

// newCORS returns nil for no origins. It allows no cookies, so a page can do only what its own token lets it.
func newCORS(origins []string) *cors.Cors {
	if len(origins) == 0 {
		return nil
	}
	return cors.New(cors.Options{
		AllowedOrigins: origins, AllowedHeaders: []string{"*"}, MaxAge: int(time.Hour / time.Second),
		AllowedMethods: []string{
			http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete,
		},
		ExposedHeaders: []string{"Content-Disposition", "ETag", "Location", "Retry-After", "X-Request-Id"},
	})
}

// applyCORS sets the headers before any route or limit is reached, so that a page can read a refusal too. It answers
// a preflight itself.
func (a *API) applyCORS(w http.ResponseWriter, r *http.Request) (answered bool) {
	if a.cors == nil || !strings.HasPrefix(r.URL.Path, apiPrefix) {
		return false
	}
	answered = true
	a.cors.ServeHTTP(w, r, func(http.ResponseWriter, *http.Request) { answered = false })
	return answered
}

var originHost = regexp.MustCompile(`^([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?$`)

// parseOrigin returns an origin as a browser sends it. Any other spelling would never match.
func parseOrigin(text string) (string, error) {
	if text == "*" {
		return text, nil
	}
	u, err := url.Parse(strings.ToLower(text))
	switch {
	case err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Host == "":
		return "", errors.New("write an origin with its scheme, such as https://shop.example.com, or * for any")
	case u.User != nil || strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "":
		return "", errors.New("an origin is only a scheme, a host and a port; leave the rest out")
	case !originHost.MatchString(u.Host):
		return "", errors.New("write each host in full and in ASCII (xn--...), with no wildcard")
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return u.Scheme + "://" + strings.TrimSuffix(u.Host, usualPort), nil
}
