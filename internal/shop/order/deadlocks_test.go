package order_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// A deadlock is rerun in silence, and a server's own counter is shared with other tests. So a
// wiretap counts the errors that the server sends to one test's connections.
type wiretap struct {
	url       string
	deadlocks atomic.Int64
}

var deadlockErrors = map[string]string{"postgres": "C40P01\x00", "postgresql": "C40P01\x00", "mysql": "#40001"}

func tapWire(t *testing.T, databaseURL string) *wiretap {
	tap := &wiretap{url: databaseURL}
	if strings.HasPrefix(databaseURL, "sqlite:") { // one writer
		return tap
	}
	parsed, err := url.Parse(databaseURL)
	require.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, listener.Close()) })
	go func(server string) {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go tap.relay(client, server, []byte(deadlockErrors[parsed.Scheme]))
		}
	}(parsed.Host)

	tapped := *parsed
	if tapped.Host = listener.Addr().String(); parsed.Scheme != "mysql" {
		query := tapped.Query()
		query.Set("sslmode", "disable")
		tapped.RawQuery = query.Encode()
	}
	tap.url = tapped.String()
	return tap
}

func (tap *wiretap) relay(client net.Conn, address string, deadlock []byte) {
	defer client.Close()
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	go func() {
		_, _ = io.Copy(server, client)
		_ = server.Close()
	}()
	for buffer := make([]byte, 64<<10); err == nil; {
		var n int
		if n, err = server.Read(buffer); n > 0 {
			tap.deadlocks.Add(int64(bytes.Count(buffer[:n], deadlock)))
			_, err = client.Write(buffer[:n])
		}
	}
}

// provoke locks two products in opposite orders, to show that the wiretap hears a deadlock.
func (tap *wiretap) provoke(t *testing.T, m market) {
	ids := []string{m.AddProduct(m.storeID, 1000, 1), m.AddProduct(m.storeID, 1000, 1)}
	before := tap.deadlocks.Load()
	var (
		holding sync.WaitGroup
		both    errgroup.Group
	)
	holding.Add(2)
	for i := range ids {
		meet := sync.OnceFunc(func() { holding.Done(); holding.Wait() })
		both.Go(func() error {
			return m.DB.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
				err := tx.Exec(ctx, "UPDATE products SET name = 'first' WHERE id = ?", ids[i])
				meet()
				return errors.Join(err, tx.Exec(ctx, "UPDATE products SET name = 'second' WHERE id = ?", ids[1-i]))
			})
		})
	}
	require.NoError(t, both.Wait())
	assert.Greater(t, tap.deadlocks.Load(), before)
}
