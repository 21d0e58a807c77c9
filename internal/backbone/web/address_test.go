package web_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/web"
)

// addressOf returns what says which client the API takes a request for. No connection is made.
func addressOf(t *testing.T, trusted ...netip.Prefix) func(peer string, forwarded ...string) string {
	f := newFixture(t, func(o *web.Options) { o.TrustedProxies = trusted })
	var address string
	web.HandleEmpty(f.api, web.Group{Access: web.Anyone()}.Get("/address", "address", ""), func(ctx context.Context, _ *web.None) error {
		address = f.api.ClientAddress(ctx)
		return nil
	})
	return func(peer string, forwarded ...string) string {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/address", nil)
		request.RemoteAddr, request.Header["X-Forwarded-For"], address = peer, forwarded, ""
		f.api.ServeHTTP(httptest.NewRecorder(), request)
		return address
	}
}

func TestWithNoTrustedProxyTheClientIsThePeer(t *testing.T) {
	address := addressOf(t)
	assert.Equal(t, "203.0.113.7", address("203.0.113.7:4000"))
	assert.Equal(t, "203.0.113.7", address("[::ffff:203.0.113.7]:4000"))
	assert.Equal(t, "127.0.0.1", address("127.0.0.1:4000", "203.0.113.7"))
	assert.Equal(t, "2001:db8:1:2::/64", address("[2001:db8:1:2:3:4:5:6]:4000"))
	assert.Equal(t, "2001:db8:1:2::/64", address("[2001:db8:1:2::9%eth0]:4000"))
}

func TestForwardedAddressesAreBelievedOnlyFromTrustedProxies(t *testing.T) {
	address := addressOf(t, netip.MustParsePrefix("192.0.2.0/24"), netip.MustParsePrefix("2001:db8:ffff::/48"))
	const proxy = "192.0.2.1:4000"
	for name, c := range map[string]struct{ got, want string }{
		"one proxy":                 {address(proxy, "203.0.113.7"), "203.0.113.7"},
		"two proxies":               {address(proxy, "203.0.113.7, 192.0.2.2"), "203.0.113.7"},
		"the client's own word":     {address(proxy, "198.51.100.1, 192.0.2.9, 203.0.113.7"), "203.0.113.7"},
		"several header lines":      {address(proxy, "198.51.100.1", "203.0.113.7", "192.0.2.2"), "203.0.113.7"},
		"a port":                    {address(proxy, "203.0.113.7:5000"), "203.0.113.7"},
		"IPv6":                      {address("[2001:db8:ffff::1]:4000", "[2001:db8:1:2::9]:5000"), "2001:db8:1:2::/64"},
		"a peer that is no proxy":   {address("198.51.100.1:4000", "203.0.113.7"), "198.51.100.1"},
		"no header":                 {address(proxy), "192.0.2.1"},
		"a hop that cannot be read": {address(proxy, "203.0.113.7, unknown"), "192.0.2.1"},
	} {
		assert.Equal(t, c.want, c.got, name)
	}
}
