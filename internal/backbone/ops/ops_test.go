package ops_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
)

var databases = dbtest.NewTemplate(alert.Schema(), audit.Schema(), bus.Schema(), cron.Schema(), idempotency.Schema(), token.Schema(), webhook.Schema())

const (
	prefix                    = "/api/v1/ops"
	retention                 = 7 * 24 * time.Hour
	parcels   bus.Topic[sent] = "parcel.sent"
)

type sent struct {
	Parcel string `json:"parcel"`
}

type fixture struct {
	webtest.Client
	ops.Backbone
	t      *testing.T
	clock  *dbtest.Clock
	mended *atomic.Bool
}

// newFixture runs a backbone whose one handler fails until it is mended.
func newFixture(t *testing.T, url string) fixture {
	f := fixture{t: t, clock: dbtest.NewClock(time.Date(2026, 1, 12, 0, 0, 30, 0, time.UTC)), mended: &atomic.Bool{}}
	f.DB = dbtest.Open(t, url, db.Options{Now: f.clock.Now})
	options := bustest.Options(t)
	options.RetryDelays = []time.Duration{0}
	f.Bus, f.Checks = bus.New(f.DB, options), bus.Checks()
	f.Cron = cron.New(f.DB, f.Bus, cron.Options{Zone: time.UTC, Log: options.Log})
	f.Webhooks = webhook.New(f.DB, f.Bus, webhook.Options{Topics: []string{string(parcels)}})
	f.AddJobs("0 * * * *", "0 0 1 1 *", retention)
	f.Checks = append(f.Checks, audit.Query("courier.delivers", "bus_dead_letters", "undelivered", "SELECT id FROM bus_dead_letters"))
	f.AddAuditJob("0 0 1 1 *")
	parcels.Handle(f.Bus, bus.Subscription{Name: "courier"}, func(context.Context, *db.Tx, sent) error {
		if f.mended.Load() {
			return nil
		}
		return errors.New("the horse is lame")
	})
	require.NoError(t, f.Cron.Register(t.Context(), true))
	bustest.Run(t, f.Bus)

	webOptions := webtest.Options(t, f.DB)
	webOptions.Metrics.MustRegister(f.Collector())
	api := web.New(f.DB, webOptions)
	f.AddRoutes(api)
	f.Client = webtest.NewClient(t, api, f.DB)
	return f
}

func (f fixture) settle() {
	dbtest.Until(f.t, "nothing is owed", func() bool { return dbtest.Count(f.t, f.DB, "bus_deliveries") == 0 })
}

func (f fixture) send(names ...string) {
	for _, name := range names {
		require.NoError(f.t, f.DB.Write(f.t.Context(), func(ctx context.Context, tx *db.Tx) error {
			return parcels.Publish(ctx, f.Bus, tx, sent{Parcel: name}, bus.Meta{Subject: name})
		}))
		f.settle()
	}
}

func list[T any](f fixture, path string) []T {
	return webtest.Get[db.Page[T]](f.Client, prefix+path).Content
}

func TestAccess(t *testing.T) {
	t.Parallel()
	newFixture(t, databases.NewURL(t, db.SQLite)).CheckAccess(prefix, map[string]token.Scope{
		"GET /status": token.Read, "GET /subscriptions": token.Read, "GET /dead-letters": token.Read, "GET /dead-letters/{id}": token.Read,
		"GET /jobs": token.Read, "GET /alerts": token.Read, "POST /alerts/{id}/resolve": token.Admin, "GET /audit": token.Read, "GET /traces/{id}": token.Read,
		"GET /webhooks": token.Read, "GET /webhooks/topics": token.Read, "GET /webhooks/{id}": token.Read,
		"POST /webhooks": token.Admin, "PATCH /webhooks/{id}": token.Admin, "DELETE /webhooks/{id}": token.Admin, "POST /webhooks/{id}/retry": token.Admin,
		"POST /dead-letters/{id}/retry": token.Admin, "DELETE /dead-letters/{id}": token.Admin, "POST /jobs/{name}/run": token.Admin,
	})
}

func TestAnOperatorFindsAndMendsDeadLetters(t *testing.T) {
	databases.Each(t, func(t *testing.T, url string) {
		f := newFixture(t, url)
		f.send("first", "second")

		alerts := list[alert.Alert](f, "/alerts?status=OPEN")
		require.Len(t, alerts, 1)
		assert.EqualValues(t, 2, alerts[0].Count)
		assert.Equal(t, bus.SubscriptionStats{Name: "courier", Topic: "parcel.sent", DeadLetters: 2}, list[bus.SubscriptionStats](f, "/subscriptions")[0])
		assert.Contains(t, f.Do("GET /metrics", "").Body.String(), `pabal_bus_dead_letters{subscription="courier",topic="parcel.sent"} 2`)

		letters := list[bus.DeadLetter](f, "/dead-letters?subscription=courier&topic=parcel.sent&status=DEAD")
		require.Len(t, letters, 2)
		assert.Empty(t, list[bus.DeadLetter](f, "/dead-letters?status=PERMANENT_FAILURE"))
		second, first := fmt.Sprint(prefix, "/dead-letters/", letters[0].ID), fmt.Sprint(prefix, "/dead-letters/", letters[1].ID)
		whole := webtest.Get[bus.WholeDeadLetter](f.Client, first)
		assert.Contains(t, string(whole.Payload), `"parcel":"first"`)
		require.Len(t, whole.Attempts, 2)
		assert.Equal(t, new("the horse is lame"), whole.Attempts[0].Error)

		f.mended.Store(true)
		assert.Equal(t, http.StatusAccepted, f.Do("POST "+first+"/retry", "").Code)
		f.settle()
		assert.Equal(t, http.StatusNoContent, f.Do("DELETE "+second, "").Code)
		f.Do("GET "+first, "").Refused(http.StatusNotFound, "DEAD_LETTER_NOT_FOUND")
		assert.Empty(t, list[alert.Alert](f, "/alerts?status=OPEN"))

		var outcomes []bus.Outcome
		for _, attempt := range list[bus.TracedEvent](f, "/traces/first")[0].Attempts {
			outcomes = append(outcomes, attempt.Outcome)
		}
		assert.Equal(t, []bus.Outcome{bus.Failed, bus.Dead, bus.Succeeded}, outcomes)
		assert.True(t, webtest.Get[audit.Report](f.Client, prefix+"/audit").Clean)
	})
}

func TestG6TheHourlyJobReplaysAndG11PruningClearsUp(t *testing.T) {
	databases.Each(t, func(t *testing.T, url string) {
		f := newFixture(t, url)
		f.send("late")
		f.mended.Store(true)
		f.clock.Advance(time.Hour)
		require.NoError(t, f.Cron.FireDue(t.Context()))
		f.settle()
		assert.Empty(t, list[bus.DeadLetter](f, "/dead-letters"))
		replay := list[cron.State](f, "/jobs")[1]
		assert.Equal(t, ops.ReplayJob, replay.Name)
		assert.Equal(t, new("SUCCESS"), replay.LastStatus)

		prune := func() {
			assert.Equal(t, http.StatusAccepted, f.Do("POST "+prefix+"/jobs/prune/run", "").Code)
			f.settle()
		}
		prune()
		assert.Len(t, list[bus.TracedEvent](f, "/traces/late"), 1)
		assert.Len(t, list[alert.Alert](f, "/alerts"), 1)
		f.clock.Advance(retention + time.Second)
		prune()
		f.Do("GET "+prefix+"/traces/late", "").Refused(http.StatusNotFound, "TRACE_NOT_FOUND")
		assert.Empty(t, list[alert.Alert](f, "/alerts"))
		f.Do("POST "+prefix+"/jobs/unknown/run", "").Refused(http.StatusNotFound, "JOB_NOT_FOUND")
	})
}
