package shoptest

import (
	"io"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"sync"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// OnlyRoles runs some of the services. The test can play the others with Publish.
func OnlyRoles(roles ...string) func(*Config) {
	return func(c *Config) { c.Roles = roles }
}

// AnnounceStore tells the services of a new store, for a world that has no Store.
func (w *World) AnnounceStore() (storeID string, owner token.User) {
	w.T.Helper()
	storeID, owner = event.NewID(), token.User{ID: event.NewID(), Role: token.Owner}
	Publish(w, event.StoreCreated, event.Store{StoreID: storeID, OwnerID: owner.ID, Name: "봄날 상회", Version: 1})
	w.Settle()
	return storeID, owner
}

// Lose drops a subscription's pending messages, as if they had never been sent.
func (w *World) Lose(subscription string) {
	w.T.Helper()
	dbtest.Exec(w.T, w.DB, "DELETE FROM bus_deliveries WHERE subscription = ?", subscription)
}

// TopicsAbout returns the topics of the events about a subject, oldest first.
func (w *World) TopicsAbout(subject string) []string {
	w.T.Helper()
	topics, err := db.Values[string](w.T.Context(), w.DB,
		"SELECT topic FROM bus_events WHERE subject = ? ORDER BY event_id", subject)
	require.NoError(w.T, err)
	return topics
}

// DeadAbout counts the dead letters about a subject.
func (w *World) DeadAbout(subject string) int {
	w.T.Helper()
	return dbtest.Count(w.T, w.DB,
		"bus_dead_letters d JOIN bus_events e ON e.event_id = d.event_id WHERE e.subject = ?", subject)
}

// UntilIdle waits until the real workers have nothing left that is due or under way.
func (w *World) UntilIdle() {
	w.T.Helper()
	dbtest.Until(w.T, "the workers are idle", func() bool {
		return dbtest.Count(w.T, w.DB, "bus_deliveries WHERE due_at <= ? OR lease_until IS NOT NULL", w.DB.Now()) == 0
	})
}

// Relay answers a request with this process's API.
func (w *World) Relay(out http.ResponseWriter, in *http.Request) {
	body, err := io.ReadAll(in.Body)
	assert.NoError(w.T, err)
	answer := w.Admin.With("").Do(in.Method+" "+in.RequestURI, string(body), "Authorization", in.Header.Get("Authorization"))
	maps.Copy(out.Header(), answer.Header())
	out.WriteHeader(answer.Code)
	_, _ = answer.Body.WriteTo(out) // the caller may have gone
}

// Listen serves a handler on loopback until the test ends, and returns its URL.
func (w *World) Listen(handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	w.T.Cleanup(server.Close)
	return server.URL
}

// CallAtOnce makes count requests at the same time, and returns their answers by number.
func CallAtOnce(count int, request func(i int) webtest.Answer) []webtest.Answer {
	answers, start := make([]webtest.Answer, count), make(chan struct{})
	var running sync.WaitGroup
	for i := range answers {
		running.Go(func() {
			<-start
			answers[i] = request(i)
		})
	}
	close(start)
	running.Wait()
	return answers
}

// CountCodes counts answers by their status.
func CountCodes(answers []webtest.Answer) map[int]int {
	counts := map[int]int{}
	for _, answer := range answers {
		counts[answer.Code]++
	}
	return counts
}

// Watched runs work in another process, which writes its whole log to logs and sends its spans to
// a collector. Both are complete when it returns.
func (w *World) Watched(logs io.Writer, collectorURL string, work func(*World)) {
	w.T.Helper()
	c := w.Config
	c.OTLPEndpoint = collectorURL
	other := w.open(c, slog.NewTextHandler(logs, &slog.HandlerOptions{Level: slog.LevelDebug}))
	defer func() { require.NoError(w.T, other.Close()) }()
	work(other)
}
