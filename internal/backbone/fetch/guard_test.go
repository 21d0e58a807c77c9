package fetch

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAGuardSeesWhereANameLeads(t *testing.T) {
	for name, proxied := range map[string]bool{"direct": false, "through a proxy": true} {
		t.Run(name, func(t *testing.T) {
			var requests atomic.Int64
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				requests.Add(1)
				http.Redirect(w, r, "/next", http.StatusFound)
			}))
			defer server.Close()
			own, err := url.Parse(server.URL)
			require.NoError(t, err)

			refused := errors.New("refused")
			verdict := refused
			client := New(Options{
				Timeout: 10 * time.Second,
				Guard:   func(netip.Addr) error { return verdict },
				LookUp: func(context.Context, string) ([]netip.Addr, error) {
					return []netip.Addr{netip.MustParseAddr(own.Hostname())}, nil
				},
			})
			defer client.Close()
			client.transport.(*guarded).proxied.Proxy = http.ProxyURL(map[bool]*url.URL{true: own}[proxied])
			get := func() error {
				return client.Stream(t.Context(), "http://shop.test:"+own.Port(), nil, func(head Reply, _ io.Reader) error {
					assert.Equal(t, http.StatusFound, head.Status)
					return nil
				})
			}

			require.ErrorIs(t, get(), refused)
			assert.Zero(t, requests.Load())
			verdict = nil
			require.NoError(t, get())
			assert.EqualValues(t, 1, requests.Load(), "Stream follows no redirect")
		})
	}
}
