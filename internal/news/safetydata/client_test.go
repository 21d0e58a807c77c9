package safetydata

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

func newSite(t *testing.T) (*newsbox.Site, *Client) {
	t.Helper()
	site := newsbox.New(testKey)
	return site, newClient(t, Options{BaseURL: serve(t, site) + "/", Key: testKey})
}

func TestFetchReadsOnePage(t *testing.T) {
	site, client := newSite(t)
	site.AddArchive(2, noon(), noon())
	last := site.Publish(noon())

	page, err := client.Fetch(t.Context(), noon(), 2, 2)
	require.NoError(t, err)
	assert.Equal(t, 3, page.TotalCount)
	require.Len(t, page.Rows, 1)
	page.Rows[0].Raw = nil
	assert.Equal(t, Row{
		Number: "3", Title: last.Title, Content: last.Content,
		Written: "2026-01-12 12:00:00", Registered: "2026/01/12 12:00:00.000000000",
	}, page.Rows[0])
	assert.Equal(t, []newsbox.Request{{From: "20260112", Page: 2, Size: 2}}, site.Requests())
}

func TestFetchAsksForJSON(t *testing.T) {
	client := newClient(t, Options{BaseURL: serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "json", r.URL.Query().Get("returnType"))
		newsbox.Body(success("0", "null"))(w, r)
	}))})
	_, err := client.Fetch(t.Context(), noon(), 1, 1)
	require.NoError(t, err)
}

func TestStartDateIsTheKoreanDay(t *testing.T) {
	site, client := newSite(t)
	midnight := time.Date(2026, 1, 12, 7, 0, 0, 0, time.FixedZone("", -8*60*60))
	for _, from := range []time.Time{midnight.Add(-time.Nanosecond), midnight} {
		_, err := client.Fetch(t.Context(), from, 1, 1)
		require.NoError(t, err)
	}
	assert.Equal(t, []newsbox.Request{{From: "20260112", Page: 1, Size: 1}, {From: "20260113", Page: 1, Size: 1}}, site.Requests())
}

func TestFetchNeverRetries(t *testing.T) {
	site, client := newSite(t)
	for _, reply := range []http.HandlerFunc{newsbox.Status(503), newsbox.Code("01"), newsbox.XMLCode("99"), newsbox.Reset()} {
		site.Inject(newsbox.Fault{Times: 1, Reply: reply})
		before := site.RequestCount()
		_, err := client.Fetch(t.Context(), noon(), 1, 10)
		assertRetryable(t, err)
		assert.Equal(t, before+1, site.RequestCount())
	}
}

func TestImpossiblePagesCostNoCall(t *testing.T) {
	site, client := newSite(t)
	for _, tc := range []struct{ page, size int }{{0, 1}, {1, 0}, {1, MaxPageSize + 1}} {
		_, err := client.Fetch(t.Context(), noon(), tc.page, tc.size)
		require.ErrorContains(t, err, "pages count from 1")
	}
	assert.Zero(t, site.RequestCount())
}

func TestCancellationIsNoTimeout(t *testing.T) {
	site, client := newSite(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	site.OnRequest(func(newsbox.Request) { cancel() })
	site.Inject(newsbox.Fault{Reply: newsbox.Hang()})
	_, err := client.Fetch(ctx, noon(), 1, 10)
	require.ErrorIs(t, err, context.Canceled)
	assert.NotErrorIs(t, err, fetch.ErrTimeout)
}

func BenchmarkReadFullPage(b *testing.B) {
	site := newsbox.New("k")
	site.AddArchive(MaxPageSize, noon(), noon())
	w := httptest.NewRecorder()
	site.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/V2/api/DSSP-IF-00051"+"?serviceKey=k&inqDt=20260112&pageNo=1&numOfRows=1000", nil))
	client := newClient(b, Options{Key: testKey})
	b.SetBytes(int64(w.Body.Len()))
	b.ReportAllocs()
	for b.Loop() {
		page, err := client.read(fetch.Reply{Status: w.Code, Body: w.Body.Bytes()}, 1, MaxPageSize)
		require.NoError(b, err)
		require.Len(b, page.Rows, MaxPageSize)
	}
}
