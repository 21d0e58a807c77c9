package webhook_test

import (
	"context"
	"encoding/json"
	"io"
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
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

var databases = dbtest.NewTemplate(alert.Schema(), bus.Schema(), webhook.Schema())

const (
	sent    bus.Topic[parcel] = "parcel.sent"
	arrived bus.Topic[parcel] = "parcel.arrived"
	weighed bus.Topic[parcel] = "parcel.weighed"

	concurrency = 4
	retries     = 2
	retryDelay  = 4 * time.Hour
)

type parcel struct {
	Key    string `json:"key"`
	Number int    `json:"number"`
}

// process has a bus and a service of its own. Its clock stands still, so no retry comes due unasked.
type process struct {
	*webhook.Service
	t     *testing.T
	db    *db.DB
	bus   *bus.Bus
	clock *dbtest.Clock
}

func newProcess(t *testing.T, url string) process {
	p := process{t: t, clock: dbtest.NewClock(time.Now())}
	p.db = dbtest.Open(t, url, db.Options{Now: p.clock.Now})
	return p.another()
}

func onSQLite(t *testing.T) process { return newProcess(t, databases.NewURL(t, db.SQLite)) }

func (p process) another() process {
	options := bustest.Options(p.t)
	options.Lease = 1000 * time.Hour
	p.bus = bus.New(p.db, options)
	p.Service = webhook.New(p.db, p.bus, webhook.Options{
		Topics: []string{string(sent), string(arrived), string(weighed)}, Timeout: 10 * time.Minute,
		RetryDelays: slices.Repeat([]time.Duration{retryDelay}, retries), MaxPause: 2 * retryDelay, Concurrency: concurrency,
	})
	return p
}

func (p process) run() (stop func()) { return bustest.Background(p.t, p.Run) }

func (p process) hook(url string) webhook.Created {
	created, err := db.Returning(p.t.Context(), p.db, func(ctx context.Context, tx *db.Tx) (webhook.Created, error) {
		return p.Create(ctx, tx, webhook.Draft{URL: url, Topics: []string{string(sent), string(arrived)}})
	})
	require.NoError(p.t, err)
	return created
}

func (p process) get(id int64) webhook.Hook {
	hook, err := p.Get(p.t.Context(), id)
	require.NoError(p.t, err)
	return hook
}

func (p process) publish(topic bus.Topic[parcel], parcels ...parcel) {
	assert.NoError(p.t, p.db.Write(p.t.Context(), func(ctx context.Context, tx *db.Tx) (err error) {
		for i := 0; i < len(parcels) && err == nil; i++ {
			err = topic.Publish(ctx, p.bus, tx, parcels[i], bus.Meta{Key: parcels[i].Key})
		}
		return err
	}))
}

func (p process) count(from string, args ...any) int { return dbtest.Count(p.t, p.db, from, args...) }

func (p process) awaits(rows int, from string, args ...any) {
	p.t.Helper()
	dbtest.Until(p.t, "the count is right in "+from, func() bool { return p.count(from, args...) == rows })
}

// rests waits until no delivery is running or due.
func (p process) rests() {
	p.t.Helper()
	p.awaits(0, "bus_deliveries WHERE lease_until IS NOT NULL OR due_at <= ?", p.clock.Now())
}

// polls returns once the hooks have had their chance, which a new one of its own shows.
func (p process) polls() {
	witness := newReceiver(p.t)
	created, err := db.Returning(p.t.Context(), p.db, func(ctx context.Context, tx *db.Tx) (webhook.Created, error) {
		return p.Create(ctx, tx, webhook.Draft{URL: witness.url, Topics: []string{string(weighed)}})
	})
	require.NoError(p.t, err)
	for range 3 {
		p.publish(weighed, parcel{})
		p.awaits(0, "bus_deliveries WHERE subscription = ?", created.Subscription)
	}
	require.NoError(p.t, p.Delete(p.t.Context(), created.ID, false))
}

func (p process) audit() {
	report, err := audit.Run(p.t.Context(), p.db, bus.Checks())
	require.NoError(p.t, err)
	assert.Empty(p.t, report.Findings)
}

type call struct {
	*http.Request
	body   []byte
	parcel parcel
}

// receiver notes every call, and by key the numbers that it has accepted.
type receiver struct {
	url      string
	mu       sync.Mutex
	calls    []call
	accepted map[string][]int
	// refuses reports whether it has answered in place of the usual 204.
	refuses func(http.ResponseWriter, call) bool
}

func newReceiver(t *testing.T) *receiver {
	r := &receiver{accepted: map[string][]int{}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		var envelope struct{ Data parcel }
		_ = json.Unmarshal(body, &envelope) // a call that was cut off has no parcel
		c := call{Request: request, body: body, parcel: envelope.Data}
		r.mu.Lock()
		r.calls = append(r.calls, c)
		refuses := r.refuses
		r.mu.Unlock()
		if refuses != nil && refuses(w, c) {
			return
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		r.accepted[c.parcel.Key] = append(r.accepted[c.parcel.Key], c.parcel.Number)
		w.WriteHeader(http.StatusNoContent)
	}))
	t.Cleanup(server.Close)
	r.url = server.URL
	return r
}

func (r *receiver) answer(refuses func(http.ResponseWriter, call) bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.refuses = refuses
}

func with(status int, header ...string) func(http.ResponseWriter, call) bool {
	return func(w http.ResponseWriter, c call) bool {
		if len(header) > 0 {
			w.Header().Set(header[0], header[1])
		}
		http.Error(w, c.RequestURI, status)
		return true
	}
}

func (r *receiver) got() []call {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.calls)
}

func (r *receiver) numbers(key string) []int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.accepted[key])
}
