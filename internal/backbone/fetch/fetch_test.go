package fetch_test

import (
	"compress/gzip"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
)

const secret = "s3cret"

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func newClient(t *testing.T, timeout time.Duration) *fetch.Client {
	client := fetch.New(fetch.Options{UserAgent: "pabal-test", Timeout: timeout})
	t.Cleanup(client.Close)
	return client
}

func get(t *testing.T, target string) (fetch.Reply, error) {
	return newClient(t, time.Minute).Get(t.Context(), target, nil)
}

func TestAReplyOfAnyStatusIsReturnedWhole(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Retry-After", "5")
		w.WriteHeader(http.StatusTooManyRequests)
		fmt.Fprint(w, r.UserAgent(), " ", r.Header.Get("Accept"))
	})
	reply, err := newClient(t, time.Minute).Get(t.Context(), url, http.Header{"Accept": {"text/plain"}})
	require.NoError(t, err)
	assert.Equal(t, http.StatusTooManyRequests, reply.Status)
	assert.Equal(t, "5", reply.Header.Get("Retry-After"))
	assert.Equal(t, "pabal-test text/plain", string(reply.Body))
}

func TestABodyThatNeverEndsTimesOut(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, r *http.Request) {
		// Bytes keep coming, so a limit on silence alone would never fire.
		for drip := time.Tick(time.Millisecond); r.Context().Err() == nil; <-drip {
			fmt.Fprint(w, "x")
			_ = http.NewResponseController(w).Flush()
		}
	})
	_, err := newClient(t, 100*time.Millisecond).Get(t.Context(), url+"?key="+secret, nil)
	require.ErrorIs(t, err, fetch.ErrTimeout)
	assert.NotContains(t, err.Error(), secret)
}

func TestTheCallersCancellationIsNoTimeout(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	url := serve(t, func(_ http.ResponseWriter, r *http.Request) {
		cancel()
		<-r.Context().Done()
	})
	_, err := newClient(t, time.Minute).Get(ctx, url, nil)
	assert.ErrorIs(t, err, context.Canceled)
	assert.NotErrorIs(t, err, fetch.ErrTimeout)
}

func TestTheLimitOf32MiBCountsAfterDecompression(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, r *http.Request) {
		size, _ := strconv.Atoi(r.FormValue("size"))
		w.Header().Set("Content-Encoding", "gzip")
		packed, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		_, _ = packed.Write(make([]byte, size))
		_ = packed.Close()
	})
	reply, err := get(t, url+"?size="+strconv.Itoa(32<<20))
	require.NoError(t, err)
	assert.Equal(t, 32<<20, len(reply.Body))

	_, err = get(t, url+"?size="+strconv.Itoa(32<<20+1))
	assert.ErrorIs(t, err, fetch.ErrTooLarge)
}

func TestFiveRedirectsAreFollowedWithTheirCookiesAndNoReferer(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Empty(t, r.Referer())
		left, _ := strconv.Atoi(r.FormValue("left"))
		http.SetCookie(w, &http.Cookie{Name: "left", Value: strconv.Itoa(left)})
		if left > 0 {
			http.Redirect(w, r, fmt.Sprintf("/?left=%d&key=%s", left-1, secret), http.StatusFound)
		}
	})
	reply, err := get(t, url+"?left=5")
	require.NoError(t, err)
	assert.Equal(t, http.StatusOK, reply.Status)
	var cookies string
	for _, cookie := range reply.Cookies {
		cookies += cookie.Value
	}
	assert.Equal(t, "543210", cookies)

	_, err = get(t, url+"?left=6")
	assert.EqualError(t, err, "more than 5 redirects")
}

func TestNoErrorQuotesAURL(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/bad-redirect":
			w.Header().Set("Location", "/%zz?"+r.URL.RawQuery)
			w.WriteHeader(http.StatusFound)
		case "/cut-short":
			w.Header().Set("Content-Length", "100")
		default:
			panic(http.ErrAbortHandler)
		}
	})
	for _, target := range []string{url + "/bad-redirect", url + "/cut-short", url + "/hang-up", url + "/%zz", "no-scheme"} {
		_, err := get(t, target+"?key="+secret)
		if assert.Error(t, err, target) {
			assert.NotContains(t, err.Error(), secret)
		}
	}
}
