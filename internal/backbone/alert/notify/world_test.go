package notify_test

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/alert/notify"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

const (
	secret  = "THE-SECRET"
	gather  = 5 * time.Second
	remind  = 4 * time.Hour
	timeout = 10 * time.Minute
)

// message has the fields of both services.
type message struct {
	Text     string
	Markdown *bool  `json:"mrkdwn"`
	Key      string `json:"routing_key"`
	Action   string `json:"event_action"`
	DedupKey string `json:"dedup_key"`
	Payload  *struct{ Summary, Source, Severity, Timestamp, Class string }
}

// service stands in for one of them. It notes every call, whatever it answers.
type service struct {
	url     string
	mu      sync.Mutex
	calls   []message
	instead http.HandlerFunc
}

func newService(t *testing.T, path string, success int) *service {
	s := &service{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var m message
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&m))
		assert.Equal(t, "POST "+path+" application/json", r.Method+" "+r.URL.Path+" "+r.Header.Get("Content-Type"))
		s.mu.Lock()
		s.calls = append(s.calls, m)
		instead := s.instead
		s.mu.Unlock()
		if instead != nil {
			instead(w, r)
			return
		}
		w.WriteHeader(success)
	}))
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

func (s *service) answer(instead http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.instead = instead
}

func refusing(status int, retryAfter string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Retry-After", retryAfter)
		http.Error(w, r.URL.Path, status)
	}
}

// holding answers with success once it is released.
func holding(t *testing.T, success int) (_ http.HandlerFunc, release func()) {
	released := make(chan struct{})
	release = sync.OnceFunc(func() { close(released) })
	t.Cleanup(release)
	return func(w http.ResponseWriter, _ *http.Request) {
		<-released
		w.WriteHeader(success)
	}, release
}

func (s *service) got() []message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

// gist is Slack's first lines, or PagerDuty's actions with their causes and severities.
func (s *service) gist() (lines []string) {
	for _, m := range s.got() {
		line, _, _ := strings.Cut(m.Text+m.Action, " on test\n")
		if m.Payload != nil {
			line += " " + m.Payload.Class + " " + m.Payload.Severity
		}
		lines = append(lines, line)
	}
	return lines
}

type world struct {
	t            *testing.T
	db           *db.DB
	clock        *dbtest.Clock
	slack, pager *service
	toSlack      notify.Slack
	toPager      notify.PagerDuty
}

func newWorld(t *testing.T, url string) *world {
	w := &world{t: t, clock: dbtest.NewClock(time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC))}
	w.db = dbtest.Open(t, url, db.Options{Now: w.clock.Now}, alert.Schema())
	w.slack, w.pager = newService(t, "/services/"+secret, http.StatusOK), newService(t, "/v2/enqueue", http.StatusAccepted)
	w.toSlack = notify.Slack{
		WebhookURL: settings.Secret(w.slack.url + "/services/" + secret), Source: "test", Zone: time.UTC,
		Interval: time.Second, Gather: gather, MaxGather: 6 * gather, RemindAfter: remind,
	}
	w.toPager = notify.PagerDuty{BaseURL: w.pager.url, RoutingKey: secret, Source: "test", MinSeverity: alert.Warning}
	return w
}

func onSQLite(t *testing.T) *world { return newWorld(t, dbtest.NewURL(t, db.SQLite)) }

type process struct {
	*notify.Notifier
	w       *world
	log     *strings.Builder
	metrics *prometheus.Registry
}

func (w *world) start() process {
	p := process{w: w, log: &strings.Builder{}, metrics: prometheus.NewRegistry()}
	p.Notifier = notify.New(w.db, bus.New(w.db, bus.Options{}), notify.Options{
		PollInterval: 5 * time.Millisecond, Timeout: timeout, RetryDelay: time.Second, MaxRetryDelay: time.Minute, MaxPause: 15 * time.Minute,
		Log: slog.New(slog.NewTextHandler(p.log, nil)), Metrics: p.metrics,
	}, w.toSlack, w.toPager)
	return p
}

// after moves the clock, and makes every call that is then due.
func (p process) after(wait time.Duration) {
	p.w.clock.Advance(wait)
	for _, c := range []notify.Channel{p.w.toSlack, p.w.toPager} {
		for calls, called := 0, true; called && assert.Less(p.w.t, calls, 100); calls++ {
			var err error
			called, err = p.Step(p.w.t.Context(), c)
			assert.NoError(p.w.t, err)
		}
	}
}

func (w *world) write(work db.Work) { require.NoError(w.t, w.db.Write(w.t.Context(), work)) }

func (w *world) raise(cause string, severity alert.Severity) {
	w.write(func(ctx context.Context, tx *db.Tx) error { return alert.Raise(ctx, tx, cause, severity, "it broke") })
}

func (w *world) resolve(cause string) {
	w.write(func(ctx context.Context, tx *db.Tx) error { return alert.Resolve(ctx, tx, cause) })
}
