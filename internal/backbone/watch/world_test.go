package watch_test

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/mail"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

var databases = dbtest.NewTemplate(
	alert.Schema(), bus.Schema(), cron.Schema(), idempotency.Schema(), token.Schema(), watch.Schema())

const (
	day       = 24 * time.Hour
	retention = 7 * day
	gathering = 10 * time.Second
	lease     = time.Hour
	urlSecret = "T0SECRET123"
)

var start = time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC)

type filter struct {
	Brand string `json:"brand,omitempty"`
}

type (
	draft  = watch.Draft[filter]
	change = watch.Change[filter]
)

// world is one process. Its clock stands still, and its bus runs only in pass.
type world struct {
	*watch.Watches[filter]
	t       *testing.T
	db      *db.DB
	bus     *bus.Bus
	cron    *cron.Scheduler
	service *watch.Service
	clock   *dbtest.Clock
	attach  func(from, to time.Time) (mail.Attachment, error)
}

func newWorld(t *testing.T, url, smtpURL string) *world {
	w := &world{t: t, clock: dbtest.NewClock(start)}
	w.db = dbtest.Open(t, url, db.Options{Now: w.clock.Now})
	busOptions := bustest.Options(t)
	busOptions.Lease = lease
	w.bus = bus.New(w.db, busOptions)
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	w.cron = cron.New(w.db, w.bus, cron.Options{Grace: time.Minute, Zone: time.UTC, Log: log})
	options := watch.Options{Language: lang.English, Zone: time.UTC, Retention: retention, Log: log}
	if smtpURL != "" {
		var err error
		options.Mail, err = mail.NewSender(mail.Options{URL: smtpURL, From: "pabal@pabal.example", Timeout: time.Minute})
		require.NoError(t, err)
	}
	w.service = watch.New(w.db, w.bus, w.cron, options)
	t.Cleanup(w.service.Close)
	w.Watches = watch.Register(w.service, watch.Kind[filter]{
		Name: "test",
		Check: func(_ context.Context, _ db.Querier, f filter) error {
			if f.Brand == "?" {
				return apperr.InvalidField("filter.brand", "NO_BRAND", "is no brand")
			}
			return nil
		},
		Attach: func(_ context.Context, _ watch.Watch[filter], from, to time.Time) (mail.Attachment, error) {
			return w.attach(from, to)
		},
	})
	require.NoError(t, w.bus.Register(t.Context()))
	return w
}

func each(t *testing.T, test func(*testing.T, *world)) {
	databases.Each(t, func(t *testing.T, url string) { test(t, newWorld(t, url, "")) })
}

func (w *world) create(d draft) watch.Created[filter] {
	created, err := db.Returning(w.t.Context(), w.db,
		func(ctx context.Context, tx *db.Tx) (watch.Created[filter], error) { return w.Create(ctx, tx, d) })
	require.NoError(w.t, err)
	return created
}

func (w *world) edit(id int64, c change) {
	_, err := w.Edit(w.t.Context(), id, c)
	require.NoError(w.t, err)
}

func (w *world) get(id int64) watch.Watch[filter] {
	found, err := w.Get(w.t.Context(), id)
	require.NoError(w.t, err)
	return found
}

func (w *world) sent(id int64) []watch.Sent {
	page, err := w.Sent(w.t.Context(), id, db.Paging{Size: 100})
	require.NoError(w.t, err)
	return page.Content
}

// drops returns the matches from one number up to another. Each is as large as its number.
func drops(from, to int) (matches []watch.Match) {
	for i := from; i < to; i++ {
		matches = append(matches, watch.Match{Key: fmt.Sprint("k", i), Rank: int64(i), Title: fmt.Sprint("Coat ", i),
			Detail: "100 → 90", URL: fmt.Sprint("https://shop.example/", i), Data: fmt.Appendf(nil, `{"n":%d}`, i)})
	}
	return matches
}

func (w *world) record(id int64, matches ...watch.Match) {
	assert.NoError(w.t, w.db.Write(w.t.Context(), func(ctx context.Context, tx *db.Tx) error {
		return w.Record(ctx, tx, id, matches)
	}))
}

func (w *world) count(from string, args ...any) int { return dbtest.Count(w.t, w.db, from, args...) }

// pass moves the clock, and handles all that has come due.
func (w *world) pass(duration time.Duration) {
	w.clock.Advance(duration)
	require.NoError(w.t, w.cron.FireDue(w.t.Context()))
	for range 1000 {
		due, err := db.Values[string](w.t.Context(), w.db,
			"SELECT subscription FROM bus_deliveries WHERE due_at <= ? OR lease_until < ?", w.clock.Now(), w.clock.Now())
		require.NoError(w.t, err)
		if len(due) == 0 {
			return
		}
		for _, subscription := range due {
			require.NoError(w.t, w.bus.Step(w.t.Context(), subscription))
		}
	}
	w.t.Fatal("the bus does not come to rest")
}

func (w *world) findings() []audit.Finding {
	report, err := audit.Run(w.t.Context(), w.db, append(bus.Checks(), w.service.Checks()...))
	require.NoError(w.t, err)
	return report.Findings
}

type call struct {
	header http.Header
	body   string
}

// receiver stands in for Slack, or for a webhook's receiver.
type receiver struct {
	url    string
	mu     sync.Mutex
	calls  []call
	answer http.HandlerFunc
}

func newReceiver(t *testing.T) *receiver {
	r := &receiver{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		r.mu.Lock()
		r.calls = append(r.calls, call{header: request.Header, body: string(body)})
		answer := r.answer
		r.mu.Unlock()
		if answer != nil {
			answer(w, request)
		}
	}))
	t.Cleanup(server.Close)
	r.url = server.URL + "/services/" + urlSecret
	return r
}

func (r *receiver) answers(answer http.HandlerFunc) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.answer = answer
}

func (r *receiver) refuses(status int, retryAfter string) {
	r.answers(func(w http.ResponseWriter, request *http.Request) {
		w.Header().Set("Retry-After", retryAfter)
		http.Error(w, request.RequestURI, status)
	})
}

func (r *receiver) got() []call {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.calls)
}

func counts(sent []watch.Sent, of watch.Channel) (oldestFirst []int64) {
	for _, m := range slices.Backward(sent) {
		if m.Channel == of {
			oldestFirst = append(oldestFirst, m.Count)
		}
	}
	return oldestFirst
}
