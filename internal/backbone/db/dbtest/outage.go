package dbtest

import (
	"context"
	"io"
	"net"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Outage can take a database away from those who opened its URL. A server is reached through
// a loopback proxy that drops every connection; SQLite's write lock is taken and held.
type Outage struct {
	URL string
	// Begin starts an outage, which lasts until end is called.
	Begin func() (end func())
}

// NewOutage prepares outages of the database at databaseURL.
func NewOutage(t *testing.T, databaseURL string) Outage {
	t.Helper()
	if strings.HasPrefix(databaseURL, "sqlite:") {
		other := Open(t, databaseURL, db.Options{})
		return Outage{URL: databaseURL, Begin: func() func() { return holdWriteLock(t, other) }}
	}
	parsed, err := url.Parse(databaseURL)
	require.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	p := &proxy{server: parsed.Host}
	go p.serve(listener)
	t.Cleanup(func() {
		require.NoError(t, listener.Close())
		p.setDown(true)
	})
	parsed.Host = listener.Addr().String()
	return Outage{URL: parsed.String(), Begin: func() func() {
		p.setDown(true)
		return func() { p.setDown(false) }
	}}
}

func holdWriteLock(t *testing.T, d *db.DB) (release func()) {
	ctx, release := context.WithCancel(t.Context())
	held, failed := make(chan struct{}), make(chan error, 1)
	go func() {
		failed <- d.Write(ctx, func(ctx context.Context, _ *db.Tx) error {
			close(held)
			<-ctx.Done()
			return nil
		})
	}()
	select {
	case <-held:
	case err := <-failed:
		require.NoError(t, err)
	}
	return release
}

type proxy struct {
	server string
	mu     sync.Mutex
	down   bool
	open   []net.Conn
}

func (p *proxy) serve(listener net.Listener) {
	for {
		client, err := listener.Accept()
		if err != nil {
			return
		}
		if !p.connect(client) {
			_ = client.Close()
		}
	}
}

func (p *proxy) connect(client net.Conn) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.down {
		return false
	}
	server, err := net.Dial("tcp", p.server)
	if err != nil {
		return false
	}
	p.open = append(p.open, client, server)
	pipe := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		_ = to.Close()
	}
	go pipe(client, server)
	go pipe(server, client)
	return true
}

func (p *proxy) setDown(down bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.down = down
	for _, conn := range p.open {
		_ = conn.Close()
	}
	p.open = nil
}
