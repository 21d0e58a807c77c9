package analytics_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/analytics"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// search stands in for a search server behind a path and a password.
type search struct {
	url string

	mu      sync.Mutex
	days    map[string][]event.Day
	status  int
	refusal string
}

func startSearch(t *testing.T) *search {
	s, mux := &search{days: map[string][]event.Day{}}, http.NewServeMux()
	mux.HandleFunc("PUT /es/{index}/_doc/{id}", func(w http.ResponseWriter, r *http.Request) {
		var day event.Day
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&day))
		user, password, _ := r.BasicAuth()
		assert.Equal(t, []string{"shop", "hunter@2", "application/json", day.Date, fmt.Sprintf("version=%d&version_type=external_gte", day.Revision)},
			[]string{user, password, r.Header.Get("Content-Type"), r.PathValue("id"), r.URL.RawQuery})

		s.mu.Lock()
		defer s.mu.Unlock()
		if s.status != 0 {
			http.Error(w, s.refusal, s.status)
			return
		}
		s.days[r.PathValue("index")] = append(s.days[r.PathValue("index")], day)
		w.WriteHeader(http.StatusCreated)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	s.url = strings.Replace(server.URL, "//", "//shop:hunter%402@", 1) + "/es/"
	return s
}

// takeDays returns what an index was sent since the last look.
func (s *search) takeDays(index string) []event.Day {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer delete(s.days, index)
	return s.days[index]
}

func (s *search) refuse(status int, kind, reason string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.status, s.refusal = status, fmt.Sprintf(`{"error": {"type": %q, "reason": %q}}`, kind, reason)
}

func TestARefusedDayIsStoredAndIndexedLater(t *testing.T) {
	t.Parallel()
	w, search := newWorld(t, dbtest.NewURL(t, db.SQLite)), startSearch(t)
	w.restart(search.url, "sales")
	search.refuse(http.StatusConflict, "version_conflict_engine_exception", "it has a later one")
	w.deliver(day("2026-01-09", 1, 1))
	assert.Empty(t, w.deadLetters())

	search.refuse(http.StatusUnauthorized, "security_exception", "hunter@2 is wrong")
	w.deliver(day("2026-01-10", 1, 1))
	assert.Len(t, w.list(""), 2)
	dead := w.deadLetters()
	require.Len(t, dead, 1)
	assert.Equal(t, 2, dead[0].AttemptCount)
	assert.Contains(t, dead[0].LastError, "index 2026-01-10: the search server answered 401: security_exception [password] is wrong")

	search.refuse(0, "", "")
	require.NoError(t, w.bus.ReplayDeadLetters(t.Context()))
	w.settle()
	assert.Equal(t, []event.Day{day("2026-01-10", 1, 1)}, search.takeDays("sales"))
}

func TestABadSettingIsNamedAndNotShown(t *testing.T) {
	for _, c := range []struct{ url, index, setting string }{
		{"search.example:9200", "sales", "search.url"},
		{"http://u:hunter2%@search.example", "sales", "search.url"},
		{"http://u:12/hunter2@search.example", "sales", "search.url"},
		{"http://u:12#hunter2@search.example", "sales", "search.url"},
		{"http://u:hunter2@search.example", "", "search.index"},
		{"http://u:hunter2@search.example", "Sales", "search.index"},
		{"http://u:hunter2@search.example", "_all", "search.index"},
		{"http://u:hunter2@search.example", "a/b", "search.index"},
	} {
		_, err := analytics.New(nil, nil, analytics.Options{SearchURL: settings.Secret(c.url), SearchIndex: c.index})
		require.True(t, apperr.Is(err, apperr.Invalid), c)
		assert.ErrorContains(t, err, c.setting+": ")
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

func TestARealOpenSearchKeepsTheHighestRevision(t *testing.T) {
	server := os.Getenv("PABAL_TEST_OPENSEARCH_URL")
	if server == "" {
		t.Skip("PABAL_TEST_OPENSEARCH_URL is not set")
	}
	t.Parallel()
	index, client := "test-"+event.NewID(), fetch.New(fetch.Options{Timeout: time.Minute})
	defer client.Close()
	defer func() {
		_, err := client.Send(t.Context(), http.MethodDelete, server+"/"+index, nil, nil)
		assert.NoError(t, err)
	}()
	indexed := func(date string) event.Day {
		reply, err := client.Get(t.Context(), server+"/"+index+"/_source/"+date, nil)
		require.NoError(t, err)
		require.Equal(t, http.StatusOK, reply.Status, string(reply.Body))
		var day event.Day
		require.NoError(t, json.Unmarshal(reply.Body, &day))
		return day
	}

	w, earlier, latest := newWorld(t, dbtest.NewURL(t, db.SQLite)), day("2026-01-09", 0, 1), day("2026-01-10", 3, 7)
	w.deliver(earlier)
	w.restart(server, index)
	w.deliver(day(latest.Date, 1, 5), latest, latest)
	assert.Empty(t, w.deadLetters())
	assert.Equal(t, earlier, indexed(earlier.Date))
	assert.Equal(t, latest, indexed(latest.Date))

	// As after the database was restored from a backup.
	restored := newWorld(t, dbtest.NewURL(t, db.SQLite))
	restored.restart(server, index)
	restored.deliver(day(latest.Date, 2, 6))
	assert.Empty(t, restored.deadLetters())
	assert.Equal(t, latest, indexed(latest.Date))
}
