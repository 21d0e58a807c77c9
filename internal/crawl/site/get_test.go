package site

import (
	"compress/gzip"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

func TestMain(m *testing.M) {
	// Invented names must reach only the tests' own servers.
	for _, name := range []string{"HTTP_PROXY", "http_proxy"} {
		_ = os.Unsetenv(name)
	}
	goleak.VerifyTestMain(m)
}

type rig struct {
	*Session
	t      *testing.T
	mux    *http.ServeMux
	server *httptest.Server
	now    time.Time
	delays []time.Duration
}

func newRig(t *testing.T, robots string) *rig {
	r := &rig{t: t, mux: http.NewServeMux(), now: time.Now()}
	r.server = httptest.NewServer(r.mux)
	t.Cleanup(r.server.Close)
	r.mux.HandleFunc("/robots.txt", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, robots) })
	client := New(source.ClientOptions{UserAgent: "pabal/test", ObeyRobots: true, Now: func() time.Time { return r.now }})
	t.Cleanup(client.Close)
	var err error
	r.Session, err = client.Open(&source.Visit{Pace: func(_ context.Context, delay time.Duration) error {
		r.delays = append(r.delays, delay)
		return nil
	}}, r.server.URL)
	require.NoError(t, err)
	return r
}

func (r *rig) ask(target string) (Reply, error) {
	return r.Get(r.t.Context(), target, source.Validators{})
}

func (r *rig) redirect(from, to string, status int) {
	r.mux.Handle(from, http.RedirectHandler(to, status))
}

func TestEachRedirectIsPacedCountedAndChecked(t *testing.T) {
	r := newRig(t, "User-agent: *\nCrawl-delay: 2\nDisallow: /closed")
	r.mux.HandleFunc("/new", func(_ http.ResponseWriter, req *http.Request) {
		assert.Equal(t, "pabal/test", req.UserAgent())
		assert.Empty(t, req.Header.Get("If-None-Match"), "it is of another page")
	})
	r.redirect("/old", "/new", http.StatusMovedPermanently)
	r.redirect("/for-now", "/old", http.StatusFound)
	r.redirect("/trap", "/closed", http.StatusFound)
	r.redirect("/loop", "/loop", http.StatusFound)

	reply, err := r.Get(t.Context(), "/old", source.Validators{ETag: `"1"`})
	require.NoError(t, err)
	assert.True(t, reply.Moved)
	assert.Equal(t, []time.Duration{0, 2 * time.Second, 2 * time.Second}, r.delays)
	assert.Equal(t, 3, r.visit.Reply.Requests)

	r.now = r.now.Add(robotsLifetime)
	reply, err = r.ask("/for-now")
	require.NoError(t, err)
	assert.False(t, reply.Moved)
	assert.Equal(t, 7, r.visit.Reply.Requests, "robots.txt is read again")

	_, err = r.ask("/trap")
	assert.ErrorIs(t, err, source.ErrDisallowed)
	_, err = r.ask("/loop")
	assert.ErrorIs(t, err, errRedirects)
}

func TestARedirectOutOfTheSiteIsNotFollowed(t *testing.T) {
	r := newRig(t, "")
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("it was followed") }))
	defer other.Close()
	r.redirect("/away", other.URL, http.StatusFound)
	_, err := r.ask("/away")
	require.ErrorIs(t, err, source.ErrOffSite)
	assert.ErrorContains(t, err, other.Listener.Addr().String())
	assert.ErrorContains(t, err, "add that address instead")
}

// Both names lead to the test's own server. The guard is told to take that of the shop for a public one.
func TestARedirectToAPrivateAddressIsNotFollowed(t *testing.T) {
	r := newRig(t, "")
	port := ":" + r.Home.Port()
	r.redirect("shop.test/away", "http://inner.shop.test"+port+"/", http.StatusFound)
	r.mux.HandleFunc("inner.shop.test/", func(http.ResponseWriter, *http.Request) { t.Error("it was followed") })
	var isShop atomic.Bool
	r.client.byName = fetch.New(fetch.Options{
		Timeout: 10 * time.Second,
		LookUp: func(_ context.Context, host string) ([]netip.Addr, error) {
			isShop.Store(host == "shop.test")
			return []netip.Addr{netip.MustParseAddr(r.Home.Hostname())}, nil
		},
		Guard: func(address netip.Addr) error {
			if isShop.Load() {
				return nil
			}
			return refusePrivate(address)
		},
	})
	session, err := r.client.Open(&source.Visit{}, "http://shop.test"+port)
	require.NoError(t, err)
	_, err = session.Get(t.Context(), "/away", source.Validators{})
	require.ErrorIs(t, err, source.ErrOffSite)
	assert.ErrorContains(t, err, "private address")
}

func TestStatusesBecomeErrors(t *testing.T) {
	r := newRig(t, "")
	r.mux.HandleFunc("/{status}", func(w http.ResponseWriter, req *http.Request) {
		status, _ := strconv.Atoi(req.PathValue("status"))
		w.WriteHeader(status)
	})
	for status, want := range map[int]struct {
		err    error
		absent bool
	}{
		403: {source.ErrBlocked, true}, 430: {source.ErrBlocked, false}, 404: {source.ErrNotFound, true},
		410: {source.ErrNotFound, true}, 429: {}, 500: {}, 304: {nil, true},
	} {
		_, err := r.ask("/" + strconv.Itoa(status))
		require.Error(t, err, status)
		assert.Equal(t, status, r.visit.Reply.Status)
		assert.Equal(t, want.absent, IsAbsent(err), status)
		if want.err != nil {
			assert.ErrorIs(t, err, want.err)
		}
		if status == http.StatusTooManyRequests {
			assert.ErrorAs(t, err, new(*source.Throttled))
		}
	}
}

func TestABodyIsBoundedAfterDecompression(t *testing.T) {
	r := newRig(t, "")
	r.mux.HandleFunc("/bomb", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		packed, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		_, _ = io.WriteString(packed, strings.Repeat(" ", fetch.MaxReplyBytes+1))
		_ = packed.Close()
	})
	_, err := r.ask("/bomb")
	assert.ErrorIs(t, err, ErrTooLarge)
}

func TestOneStray404DoesNotMoveTheBase(t *testing.T) {
	session, err := New(source.ClientOptions{}).Open(nil, "https://shop.example/collections/sale/")
	require.NoError(t, err)
	base, err := session.Locate(source.Shopify, func(string) error { return nil })
	require.NoError(t, err)
	assert.Equal(t, "https://shop.example/collections/sale", base)
	_, err = session.Locate(source.Shopify, func(tried string) error {
		assert.Equal(t, base, tried)
		return ErrWrongKind
	})
	assert.ErrorIs(t, err, ErrWrongKind)
}
