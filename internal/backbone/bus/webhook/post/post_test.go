package post

import (
	"bufio"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Nothing is dialled here: the check is a plain function.
func TestTheDialCheckRefusesMetadataAddressesAndNoPrivateNetwork(t *testing.T) {
	for _, address := range []string{
		"169.254.169.254:80", "169.254.0.1:443", "[::ffff:169.254.169.254]:80", "[64:ff9b::a9fe:a9fe]:80",
		"[fe80::1]:80", "[fe80::1%eth0]:80", "[fd00:ec2::254]:80", "[fd20:ce::254]:80", "100.100.100.200:80",
	} {
		assert.ErrorIs(t, checkDial("tcp", address, nil), ErrMetadataAddress, address)
	}
	for _, address := range []string{"127.0.0.1:80", "10.0.0.5:80", "192.168.0.9:80", "169.255.0.1:80", "203.0.113.7:443", "[::1]:80", "[fd12::1]:80"} {
		assert.NoError(t, checkDial("tcp", address, nil), address)
	}
}

func TestRetryAfterIsSecondsOrADateWithinBounds(t *testing.T) {
	now := time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC)
	for value, wait := range map[string]time.Duration{
		"": 0, "soon": 0, "-5": 0, "0": 0, "90": 90 * time.Second, "86400": time.Hour, "99999999999999999999999": time.Hour,
		"Sun, 01 Mar 2026 09:02:00 GMT": 2 * time.Minute, "Sun, 01 Mar 2026 08:00:00 GMT": 0, "Mon, 01 Mar 2027 09:00:00 GMT": time.Hour,
	} {
		assert.Equal(t, wait, Reply{retryAfter: value}.RetryAfter(now, time.Hour), value)
	}
}

func TestNoErrorQuotesTheURL(t *testing.T) {
	serve := func(handler http.HandlerFunc) *httptest.Server {
		server := httptest.NewServer(handler)
		t.Cleanup(server.Close)
		return server
	}
	echo := serve(func(w http.ResponseWriter, r *http.Request) {
		connection, _, _ := http.NewResponseController(w).Hijack()
		defer connection.Close()
		_, _ = connection.Write([]byte("POST " + r.RequestURI + " HTTP/1.1\r\n\r\n"))
		_, _ = bufio.NewReader(connection).ReadByte()
	})
	untrusted := httptest.NewTLSServer(nil)
	t.Cleanup(untrusted.Close)
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer silent.Close()

	for _, c := range []struct {
		url, says string
		timeout   time.Duration
	}{
		{echo.URL, "without a valid HTTP answer", time.Minute},
		{untrusted.URL, "certificate", time.Minute},
		{"https://" + serve(nil).Listener.Addr().String(), "HTTP response to HTTPS client", time.Minute},
		{"http://" + silent.Addr().String(), "no answer within 20ms", 20 * time.Millisecond},
	} {
		_, err := New(c.timeout).JSON(t.Context(), c.url+"/SECRET?key=SECRET", nil, []byte("{}"))
		require.ErrorContains(t, err, c.says)
		assert.NotContains(t, err.Error(), "SECRET")
	}
}
