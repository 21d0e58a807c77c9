package mustit

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

func TestReadsTheSandboxTheSameHoweverItIsShuffled(t *testing.T) {
	r := newRig(t)
	r.site.Drift(2)
	read := func() (page source.Page, details []catalog.Detail, options [][]catalog.Option) {
		page, err := ParseList(r.mustList().Body)
		require.NoError(t, err)
		for _, item := range page.Items {
			detail, err := ParseDetail(r.body(r.urls.DetailURL(item.ItemNo)), item.ItemNo)
			require.NoError(t, err)
			ofItem, err := ParseOptions(r.body(r.urls.OptionsURL(item.ItemNo)), item.ItemNo)
			require.NoError(t, err)
			details, options = append(details, detail), append(options, ofItem)
		}
		return page, details, options
	}

	page, details, options := read()
	for i, want := range r.site.Items(shop) {
		assert.Equal(t, catalog.Item{
			ItemNo: want.ItemNo, Name: want.Name, BrandName: want.Brand, Images: want.Images,
			Price: won(want.Price), NormalPrice: won(want.NormalPrice), Currency: "KRW",
			ExternalID: fmt.Sprint(want.ItemNo), URL: fmt.Sprint("https://market.example/product/", want.ItemNo),
		}, page.Items[i])
		assertAllKnown(t, details[i])
		assert.Equal(t, won(want.SellingPrice), details[i].SellingPrice)
		assert.Equal(t, &want.Stock, details[i].Stock)
		assert.Len(t, options[i], len(want.Options))
	}

	r.site.SetShuffled(true)
	for range 5 {
		shuffledPage, shuffledDetails, shuffledOptions := read()
		assert.Equal(t, page, shuffledPage)
		assert.Equal(t, details, shuffledDetails)
		assert.Equal(t, options, shuffledOptions)
	}
}

func TestEveryRequestIsPacedCountedAndSigned(t *testing.T) {
	var delays []time.Duration
	r := newRig(t, func(o *Options) {
		o.Pace = func(ctx context.Context, crawlDelay time.Duration) error {
			_, hasDeadline := ctx.Deadline()
			assert.False(t, hasDeadline, "a wait must not use up the request's time")
			delays = append(delays, crawlDelay)
			return nil
		}
	})
	r.site.SetRobots("User-agent: *\nCrawl-delay: 3")

	assert.Equal(t, 3, r.mustList().Requests)
	assert.Equal(t, 1, r.mustList().Requests)
	assert.Equal(t, []time.Duration{0, 3 * time.Second, 3 * time.Second, 3 * time.Second}, delays)
	assert.Equal(t, 4, r.site.RequestCount())
	for _, request := range r.site.Requests() {
		assert.Equal(t, "pabal/test", request.UserAgent)
	}
}

func TestPaceCanStopARequest(t *testing.T) {
	paused := errors.New("paused")
	r := newRig(t, func(o *Options) { o.Pace = func(context.Context, time.Duration) error { return paused } })
	reply, err := r.list()
	require.ErrorIs(t, err, paused)
	assert.Zero(t, reply)
	assert.Zero(t, r.site.RequestCount())
}

func TestStatusesBecomeErrors(t *testing.T) {
	const home, robots, api = mustitbox.Home, mustitbox.Robots, mustitbox.List
	tests := []struct {
		kind       mustitbox.Kind
		status     int
		retryAfter string
		want       error // nil for an ordinary error
	}{
		{api, 403, "", source.ErrBlocked},
		{api, 404, "", source.ErrNotFound},
		{api, 429, "", &source.Throttled{}},
		{api, 429, "7", &source.Throttled{RetryAfter: 7 * time.Second}},
		{api, 503, "7", &source.Throttled{RetryAfter: 7 * time.Second}},
		{api, 503, "soon", &source.Throttled{}},
		{api, 503, "", nil},
		{api, 500, "7", nil},
		{api, 401, "", nil},
		{api, 202, "", nil},
		{home, 403, "", source.ErrBlocked},
		{home, 404, "", nil},
		{home, 429, "7", &source.Throttled{RetryAfter: 7 * time.Second}},
		{robots, 429, "", &source.Throttled{}},
		{robots, 500, "", nil},
	}
	for _, tt := range tests {
		t.Run(fmt.Sprint(tt.kind, " ", tt.status, " ", tt.retryAfter), func(t *testing.T) {
			r := newRig(t)
			r.site.Inject(mustitbox.Fault{Kind: tt.kind, Reply: mustitbox.Throttle(tt.status, tt.retryAfter)})
			reply, err := r.list()
			require.Error(t, err)
			assert.Equal(t, tt.want, classify(err))
			if tt.want == nil {
				assert.ErrorContains(t, err, fmt.Sprint("HTTP ", tt.status))
			}
			assert.Equal(t, tt.status, reply.Status)
			assert.Contains(t, string(reply.Body), http.StatusText(tt.status))
			assert.Equal(t, r.site.RequestCount(), reply.Requests)

			r.site.ClearFaults()
			assert.Equal(t, http.StatusOK, r.mustList().Status, "no failure is remembered")
		})
	}
}

func classify(err error) error {
	if throttled, ok := errors.AsType[*source.Throttled](err); ok {
		return throttled
	}
	for _, known := range []error{source.ErrBlocked, source.ErrDisallowed, source.ErrNotFound, fetch.ErrTimeout} {
		if errors.Is(err, known) {
			return known
		}
	}
	return nil
}

func TestAReplyThatNeverEndsTimesOut(t *testing.T) {
	r := newRig(t, func(o *Options) { o.Timeout = 50 * time.Millisecond })
	r.site.Inject(mustitbox.Fault{Reply: mustitbox.Hang()})
	_, err := r.list()
	assert.ErrorIs(t, err, fetch.ErrTimeout)
}

func TestABlockStandsThoughItsPageBreaksOff(t *testing.T) {
	r := newRig(t)
	r.site.Inject(mustitbox.Fault{Reply: func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "100")
		w.WriteHeader(http.StatusForbidden)
	}})
	_, err := r.list()
	assert.ErrorIs(t, err, source.ErrBlocked)
}

func TestAnotherHostIsRefused(t *testing.T) {
	r, other := newRig(t), newRig(t)
	_, err := r.get(other.urls.DetailURL(7))
	require.ErrorContains(t, err, "is not on the site")
	assert.Zero(t, r.site.RequestCount()+other.site.RequestCount())
}

func TestBaseURLWithAPathPrefix(t *testing.T) {
	site := mustitbox.New()
	site.SetRobots("User-agent: *\nDisallow: /mirror/*/options")
	mux := http.NewServeMux()
	mux.Handle("/robots.txt", site)
	mux.Handle("/mirror/", http.StripPrefix("/mirror", site))
	server := httptest.NewServer(mux)
	defer server.Close()
	urls := defaultEndpoints(server.URL + "/mirror/")
	client := New(source.ClientOptions{ObeyRobots: true}, urls)
	defer client.Close()

	itemNo := site.AddItem(shop).ItemNo
	err := client.Get(t.Context(), &source.Visit{}, urls.DetailURL(itemNo))
	require.NoError(t, err)
	err = client.Get(t.Context(), &source.Visit{}, urls.OptionsURL(itemNo))
	assert.ErrorIs(t, err, source.ErrDisallowed)
}
