package ops_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

const receipts bus.Topic[sent] = "parcel.received"

const traceID = "0123456789abcdef0123456789abcdef"

// service has a database of its own, and one subscription that runs only when it is stepped.
// That answers a parcel with a receipt; the service named "lame" fails instead.
type service struct {
	ops.Backbone
	t     *testing.T
	name  string
	clock *dbtest.Clock
	inbox bus.Inbox
}

func newServices(t *testing.T, names ...string) (services []service) {
	t.Parallel()
	clock := dbtest.NewClock(time.Date(2026, 1, 12, 0, 0, 0, 0, time.UTC))
	for _, name := range names {
		s := service{t: t, name: name, clock: clock}
		s.DB = dbtest.Open(t, databases.NewURL(t, db.SQLite), db.Options{Now: clock.Now}, alert.Schema(), bus.Schema(), token.Schema(), webhook.Schema())
		options := bustest.Options(t)
		options.Log = slog.New(slog.DiscardHandler)
		s.Bus = bus.New(s.DB, options)
		s.Webhooks = webhook.New(s.DB, s.Bus, webhook.Options{})
		parcels.Handle(s.Bus, bus.Subscription{Name: name}, func(ctx context.Context, tx *db.Tx, parcel sent) error {
			if name == "lame" {
				return bus.Permanent(errors.New("the horse is lame"))
			}
			return receipts.Publish(ctx, s.Bus, tx, parcel, bus.Meta{})
		})
		s.inbox = s.Bus.Inbox([]string{name}, []string{string(parcels)})
		require.NoError(t, s.Bus.Register(t.Context()))
		services = append(services, s)
	}
	return services
}

// serve starts one more process on the service's database.
func (s service) serve(timeout time.Duration, peers ...string) (webtest.Client, string) {
	options := webtest.Options(s.t, s.DB)
	s.Peers = ops.NewPeers(peers, options.Users, timeout, options.Log)
	s.t.Cleanup(s.Peers.Close)
	api := web.New(s.DB, options)
	s.AddRoutes(api)
	return webtest.NewClient(s.t, api, s.DB), listen(s.t, api.ServeHTTP)
}

func listen(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func (s service) address(peers ...string) string {
	_, address := s.serve(time.Minute, peers...)
	return address
}

// receive stands in for the broker.
func (s service) receive(eventID, key string) {
	s.clock.Advance(time.Second)
	_, err := s.inbox.Receive(s.t.Context(), []bus.Message{{
		EventID: eventID, Topic: string(parcels), Key: key, Payload: []byte(`{}`), Position: trace.StartOf(traceID),
	}})
	require.NoError(s.t, err)
}

func (s service) step() {
	s.clock.Advance(time.Second)
	require.NoError(s.t, s.Bus.Step(s.t.Context(), s.name))
}

func (s service) publish(topic bus.Topic[sent], subject string, times int) (lastID string) {
	s.clock.Advance(time.Second)
	require.NoError(s.t, s.DB.Write(trace.Resume(s.t.Context(), trace.StartOf(traceID)), func(ctx context.Context, tx *db.Tx) (err error) {
		for range times {
			lastID = bus.NewEventID()
			err = errors.Join(err, topic.Publish(ctx, s.Bus, tx, sent{}, bus.Meta{ID: lastID, Subject: subject}))
		}
		return err
	}))
	return lastID
}

func TestPeersShowOneTrace(t *testing.T) {
	services := newServices(t, "shop", "courier", "lame")
	shop, courier, lame := services[0], services[1], services[2]
	trap := listen(t, func(http.ResponseWriter, *http.Request) { t.Error("a peer asked its own peers") })
	peers := []string{courier.address(trap), courier.address(), lame.address(), shop.address()}
	c, _ := shop.serve(time.Minute, peers...)
	get := func(path string) ops.Merged[bus.TracedEvent] {
		return webtest.Get[ops.Merged[bus.TracedEvent]](c, prefix+"/traces/"+path)
	}

	parcel, sentAt := shop.publish(parcels, "order/1", 1), shop.clock.Now()
	courier.receive(parcel, "order/1")
	lame.receive(parcel, "order/1")
	lame.step()
	courier.step()
	receipt, err := db.Value[string](t.Context(), courier.DB, "SELECT event_id FROM bus_events WHERE cause_id = ?", parcel)
	require.NoError(t, err)
	shop.clock.Advance(-time.Minute) // a consumer's clock may be behind
	_, err = shop.inbox.Receive(t.Context(), []bus.Message{{EventID: receipt, Topic: string(receipts), Key: "order/1", Payload: []byte(`{}`), Position: trace.StartOf(traceID)}})
	require.NoError(t, err)
	shop.clock.Advance(time.Minute)
	last := lame.publish(receipts, "order/1", 1)

	whole := get("order%2F1")
	require.Len(t, whole.Content, 3)
	assert.Empty(t, whole.UnreachablePeers)
	first := whole.Content[0]
	assert.Equal(t, []string{parcel, receipt, last}, []string{first.EventID, whole.Content[1].EventID, whole.Content[2].EventID})
	assert.True(t, sentAt.Equal(first.CreatedAt))
	assert.Equal(t, []string{"shop"}, first.Pending)
	require.Len(t, first.Attempts, 2)
	assert.Equal(t, []bus.Outcome{bus.Dead, bus.Succeeded}, []bus.Outcome{first.Attempts[0].Outcome, first.Attempts[1].Outcome})
	assert.Equal(t, &parcel, whole.Content[1].CauseID)
	for _, id := range []string{traceID, parcel, last} {
		assert.Equal(t, whole, get(id), id)
	}
	assert.Equal(t, db.PageOf(whole.Content, db.Paging{Page: 1, Size: 2}), get(last+"?page=1&size=2").Page)
	assert.Len(t, get(traceID+"?local=true").Content, 2)
	for _, unknown := range []string{"unknown", "%2E%2E", "a%3Fb", last + "?local=true"} {
		c.Do("GET "+prefix+"/traces/"+unknown, "").Refused(http.StatusNotFound, "TRACE_NOT_FOUND")
	}

	newest := lame.publish(receipts, "long", 1001)
	long := get("long?page=1000&size=1")
	require.Len(t, long.Content, 1, "a trace in one database has no bound")
	assert.Equal(t, newest, long.Content[0].EventID)
	beyond := shop.publish(receipts, "long", 1)
	long = get("long?page=999&size=1")
	assert.True(t, long.Truncated && long.Last)
	assert.NotEqual(t, beyond, long.Content[0].EventID, "nothing is shown from beyond a gap")
}

func TestPeersShowAndMendEachOthersDeadLetters(t *testing.T) {
	services := newServices(t, "lame", "lame")
	own, other := services[0], services[1]
	peer := other.address()
	c, _ := own.serve(time.Minute, peer, peer, own.address())
	get := func(c webtest.Client, query string) ops.Merged[ops.DeadLetter] {
		return webtest.Get[ops.Merged[ops.DeadLetter]](c, prefix+"/dead-letters"+query)
	}

	var want []string // newest first; the peer has more than one of its pages holds
	for i := range 110 {
		s, holder, id := other, peer, bus.NewEventID()
		if i%20 == 0 {
			s, holder = own, ""
		}
		s.receive(id, "")
		s.step()
		want = append([]string{holder + id}, want...)
	}
	var listed []string
	for page := range 3 {
		merged := get(c, fmt.Sprint("?size=40&topic=parcel.sent&page=", page))
		assert.EqualValues(t, 110, merged.TotalElements)
		assert.Equal(t, page == 2, merged.Last)
		for _, letter := range merged.Content {
			listed = append(listed, letter.Peer+letter.EventID)
		}
	}
	assert.Equal(t, want, listed)
	assert.EqualValues(t, 6, get(c, "?local=true").TotalElements)
	assert.Zero(t, get(c, "?subscription=another").TotalElements)
	assert.Empty(t, get(c, "?size=100&page=9").Content)
	c.Do("GET "+prefix+"/dead-letters?size=100&page=10", "").Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	alone, _ := own.serve(time.Minute)
	assert.NotRegexp(t, `(?i)peer|truncated`, alone.Do("GET "+prefix+"/dead-letters", "").Body.String())
	assert.Empty(t, get(alone, "?size=100&page=10").Content)

	at := func(method, rest, peer string) string {
		return method + " " + prefix + "/dead-letters/" + rest + "?peer=" + url.QueryEscape(peer)
	}
	reader := c.With(c.NewToken(token.Read))
	whole := webtest.Decode[ops.WholeDeadLetter](reader.Do(at("GET", "1", peer), ""), http.StatusOK)
	assert.Equal(t, want[108], whole.Peer+whole.EventID)
	assert.Len(t, whole.Attempts, 1)
	stranger := listen(t, func(http.ResponseWriter, *http.Request) { t.Error("an address that is no peer was called") })
	for method, rest := range map[string]string{"GET": "1", "POST": "1/retry", "DELETE": "1"} {
		for _, address := range []string{stranger, peer + "/", peer + "/x?"} {
			c.Do(at(method, rest, address), "").Refused(http.StatusBadRequest, "VALIDATION_FAILED")
		}
		if method != "GET" {
			reader.Do(at(method, rest, peer), "").Refused(http.StatusForbidden, "FORBIDDEN")
		}
	}
	c.As(token.User{ID: token.OperatorUserID, Role: token.ShopAdmin}).Do("GET "+prefix+"/audit", "").Refused(http.StatusForbidden, "FORBIDDEN")

	retried := webtest.Decode[ops.DeadLetter](c.Do(at("POST", "1/retry", peer), ""), http.StatusAccepted)
	assert.Equal(t, []ops.DeadLetter{retried}, get(c, "?status=RETRYING").Content)
	assert.Equal(t, peer, retried.Peer)
	c.Do(at("DELETE", "1", peer), "").Refused(http.StatusConflict, "DEAD_LETTER_RETRYING")
	assert.Equal(t, http.StatusNoContent, c.Do(at("DELETE", "2", peer), "").Code)
	c.Do(at("GET", "2", peer), "").Refused(http.StatusNotFound, "DEAD_LETTER_NOT_FOUND")

	silent := []string{
		listen(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }),
		listen(t, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }),
		listen(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) }),
		listen(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "{}") }),
		listen(t, http.NotFound),
	}
	c, _ = own.serve(100*time.Millisecond, silent...)
	partial := get(c, "")
	assert.EqualValues(t, 6, partial.TotalElements)
	assert.ElementsMatch(t, silent, partial.UnreachablePeers)
	for _, id := range []string{partial.Content[0].EventID, "unknown"} {
		assert.ElementsMatch(t, silent, webtest.Get[ops.Merged[bus.TracedEvent]](c, prefix+"/traces/"+id).UnreachablePeers)
	}
	for _, peer := range silent {
		c.Do(at("DELETE", "1", peer), "").Refused(http.StatusServiceUnavailable, "PEER_UNAVAILABLE")
	}
}
