package cli_test

import (
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// hidden is part of every secret that these tests give to the doctor.
const hidden = "hush-hush"

// findings are the results of one `pabal doctor`, by check.
type findings struct {
	t       *testing.T
	results map[string]doctor.Result
}

// doctor runs it with further flags. Every run is held to print no secret.
func (s *shell) doctor(status int, flags ...string) findings {
	s.t.Helper()
	line := append([]string{"doctor", "--json"}, flags...)
	for flag, usual := range map[string]string{"--listen": "127.0.0.1:0", "--timeout": "1m"} {
		if !slices.Contains(flags, flag) {
			line = append(line, flag, usual)
		}
	}
	r := s.exits(status, line...)
	assert.NotContains(s.t, r.stdout+r.stderr, hidden)
	whole := decode[struct {
		Healthy bool
		Checks  []doctor.Result
	}](s.t, r.stdout)
	assert.Equal(s.t, status == 0, whole.Healthy)
	found := findings{t: s.t, results: map[string]doctor.Result{}}
	for _, result := range whole.Checks {
		found.results[result.Check] = result
	}
	return found
}

// say asserts a check's status, and words of its cause or mend.
func (f findings) say(check string, status doctor.Status, words ...string) findings {
	f.t.Helper()
	result := f.results[check]
	assert.Equal(f.t, status, result.Status, "%s: %+v", check, result)
	for _, word := range words {
		assert.Contains(f.t, result.Detail+" "+result.Fix, word, check)
	}
	return f
}

func serveOnLoopback(t *testing.T, handler http.Handler) (url string) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func answering(t *testing.T, status int, body string) (url string) {
	return serveOnLoopback(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}))
}

// mute is an address that takes connections, and never says a word.
func mute(t *testing.T) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener.Addr().String()
}

func addressOf(url string) string { return strings.TrimPrefix(url, "http://") }

// otherProcess serves the routes of some roles from a database in the shell's folder. It runs no worker.
func (s *shell) otherProcess(database, authSecret string, roles ...string) (*app.App, string) {
	c := programtest.DefaultConfig()
	c.DatabaseURL, c.AuthSecret, c.Roles = settings.Secret("sqlite:"+s.path(database)), settings.Secret(authSecret), roles
	c.Crawl.Options.Endpoints.BaseURL, c.News.Options.API.BaseURL = s.env["PABAL_CRAWL_BASE_URL"], s.env["PABAL_NEWS_BASE_URL"]
	a, err := app.Open(s.t.Context(), c.Config, slog.New(slog.DiscardHandler), time.Now)
	require.NoError(s.t, err)
	s.t.Cleanup(func() { assert.NoError(s.t, a.Close()) })
	return a, serveOnLoopback(s.t, a.API())
}
