package bus_test

import (
	"context"
	"encoding/hex"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

const traceID = "4bf92f3577b34da6a3ce929d0e0e4736"

// publishFromRequest publishes as a request with a traceparent header would.
func (p *process) publishFromRequest(meta bus.Meta) {
	ctx := trace.Extract(p.t.Context(), http.Header{"Traceparent": {"00-" + traceID + "-00f067aa0ba902b7-01"}})
	require.NoError(p.t, p.db.Write(ctx, p.publishing(meta, 1)))
}

func (p *process) trace(id string) []bus.TracedEvent {
	page, err := p.Trace(p.t.Context(), nil, id, everyRow)
	require.NoError(p.t, err)
	return page.Content
}

func TestG12ATraceGivesEachEventAttemptAndErrorInOrder(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		const last bus.Topic[note] = "last"
		w.publish(99, "unrelated")
		var runs atomic.Int32
		notes.Handle(w.Bus, plain, func(ctx context.Context, tx *db.Tx, e note) error {
			if runs.Add(1) == 1 {
				return errBroken
			}
			return echoes.Publish(ctx, w.Bus, tx, e, bus.Meta{})
		})
		echoes.HandleCall(w.Bus, bus.Subscription{Name: "caller"}, func(_ context.Context, _ *bus.Lease, e note) (db.Work, error) {
			return func(ctx context.Context, tx *db.Tx) error {
				return last.Publish(ctx, w.Bus, tx, e, bus.Meta{Delay: time.Hour})
			}, nil
		})
		last.Handle(w.Bus, bus.Subscription{Name: "later"}, func(context.Context, *db.Tx, note) error { return nil })
		w.run()
		w.publishFromRequest(bus.Meta{Subject: "order-1"})
		w.untilCount(1, "bus_events WHERE topic = 'last'")

		events := w.trace("order-1")
		require.Len(t, events, 3)
		var cause *string
		for i, want := range []struct {
			topic             string
			attempts, pending []string
		}{
			{"notes", []string{"FAILED: broken", "SUCCESS"}, []string{}},
			{"echoes", []string{"SUCCESS"}, []string{}},
			{"last", []string{}, []string{"later"}},
		} {
			assert.Equal(t, want.topic, events[i].Topic)
			assert.Equal(t, cause, events[i].CauseID)
			assert.Equal(t, want.attempts, describe(events[i].Attempts))
			assert.Equal(t, want.pending, events[i].Pending)
			assert.Contains(t, string(events[i].Payload), events[i].EventID)
			cause = &events[i].EventID
		}
		assert.Equal(t, events, w.trace(strings.ToUpper(traceID)))
		assert.Equal(t, events, w.trace(events[1].EventID))

		for _, unknown := range []string{"order-2", "", "\x00", "\xff"} {
			_, err := w.Trace(t.Context(), nil, unknown, everyRow)
			assertRefused(t, apperr.NotFound, err)
		}
	})
}

func TestG12TraceparentGoesFromTheRequestToTheOutsideCall(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		server, worker := newOutside(t, "Traceparent"), w.another()
		handleCall(worker, plain, server.call)
		worker.run()
		w.publishFromRequest(bus.Meta{})

		w.drain()
		require.Len(t, server.seen, 1)
		assert.Regexp(t, "^00-"+traceID+"-[0-9a-f]{16}-01$", <-server.seen)
	})
}

func TestG12AttemptsAreExportedOverOTLP(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		var mu sync.Mutex
		var exported strings.Builder
		collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			mu.Lock()
			defer mu.Unlock()
			_, _ = io.Copy(&exported, r.Body)
		}))
		defer collector.Close()
		tracer, err := trace.New(t.Context(), collector.URL)
		require.NoError(t, err)
		p := w.another(func(o *bus.Options) { o.Tracer = tracer })
		subscribe(p, oneTry, fail)
		stop := p.run()
		w.publishFromRequest(bus.Meta{})
		w.drain()
		stop()
		require.NoError(t, tracer.Close(t.Context()))

		// Protocol buffers hold strings and ids as they are.
		id, err := hex.DecodeString(traceID)
		require.NoError(t, err)
		mu.Lock()
		defer mu.Unlock()
		for _, part := range []string{string(id), "reader", "broken"} {
			assert.Contains(t, exported.String(), part)
		}
	})
}

func TestG12AnEventOutsideAnyTraceStartsOne(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		notes.Handle(w.Bus, plain, func(ctx context.Context, tx *db.Tx, e note) error {
			return echoes.Publish(ctx, w.Bus, tx, e, bus.Meta{})
		})
		w.run()
		first := w.publish(1, "")
		w.publish(2, "")
		w.drain()

		events := w.trace(first)
		require.Len(t, events, 2)
		assert.Equal(t, events[0].TraceID, events[1].TraceID)
		assert.Equal(t, events, w.trace(events[1].EventID))
		assert.Equal(t, events, w.trace(events[0].TraceID))
	})
}
