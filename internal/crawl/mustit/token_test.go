package mustit

import (
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

func TestTheTokenIsRenewedOnce(t *testing.T) {
	for _, status := range []int{http.StatusBadRequest, http.StatusUnauthorized} {
		r := newRig(t)
		r.mustList()
		r.site.Inject(mustitbox.Fault{Times: 3, Reply: mustitbox.Status(status)})

		reply, err := r.list()
		require.Error(t, err)
		assert.Equal(t, 3, reply.Requests)
		assert.Equal(t, 3, r.mustList().Requests)
		assert.Equal(t, 3, r.count(mustitbox.Home))
	}
}

func TestGoroutinesShareRobotsTheTokenAndItsRenewal(t *testing.T) {
	const goroutines = 32
	r := newRig(t)
	listTogether := func() {
		var wg sync.WaitGroup
		for range goroutines {
			wg.Go(func() {
				_, err := r.list()
				assert.NoError(t, err)
			})
		}
		wg.Wait()
	}
	listTogether()
	assert.Equal(t, 1, r.count(mustitbox.Robots))
	assert.Equal(t, 1, r.count(mustitbox.Home))

	// No goroutine hears that the token has expired until all have sent it.
	var arrived sync.WaitGroup
	arrived.Add(goroutines)
	r.site.ExpireTokens()
	r.site.Inject(mustitbox.Fault{Times: goroutines, Reply: func(w http.ResponseWriter, _ *http.Request) {
		arrived.Done()
		arrived.Wait()
		w.WriteHeader(http.StatusUnauthorized)
	}})
	listTogether()
	assert.Equal(t, 2, r.count(mustitbox.Home))
}

func TestAHomePageWithNoToken(t *testing.T) {
	r := newRig(t)
	r.site.Inject(mustitbox.Fault{Kind: mustitbox.Home, Reply: mustitbox.HTML()})
	reply, err := r.list()
	require.ErrorContains(t, err, `no "token" cookie`)
	assert.Equal(t, source.Reply{Status: http.StatusOK, Requests: 2}, reply)
}

func TestAnEchoedTokenIsHidden(t *testing.T) {
	t.Run("in a body", func(t *testing.T) {
		r := newRig(t)
		r.site.Inject(mustitbox.Fault{Reply: func(w http.ResponseWriter, req *http.Request) {
			http.Error(w, "refused "+req.Header.Get("Authorization"), http.StatusUnauthorized)
		}})
		reply, err := r.list()
		require.Error(t, err)
		assert.Equal(t, "refused Bearer [token]\n", string(reply.Body))
	})
	t.Run("in an error", func(t *testing.T) {
		r := newRig(t)
		r.site.Inject(mustitbox.Fault{Reply: func(w http.ResponseWriter, req *http.Request) {
			// net/http's error quotes a header line that it cannot read.
			conn, _, err := http.NewResponseController(w).Hijack()
			if assert.NoError(t, err) {
				_, _ = conn.Write([]byte("HTTP/1.1 200 OK\r\n" + req.Header.Get("Authorization") + "\r\n\r\n"))
				_ = conn.Close()
			}
		}})
		_, err := r.list()
		require.ErrorContains(t, err, "Bearer [token]")
		assert.NotContains(t, err.Error(), "sandbox-guest")
	})
}
