package cachetest

import (
	"net"
	"sync"
	"testing"

	"github.com/alicebob/miniredis/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// launchStandIn serves miniredis on the socket, which unlike a port is still free after a stop.
func launchStandIn(t testing.TB, socket string) (stop func()) {
	listener, err := net.Listen("unix", socket)
	require.NoError(t, err)
	redis := miniredis.NewMiniRedis()
	require.NoError(t, redis.Start())
	var accepting sync.WaitGroup
	accepting.Go(func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			redis.Server().ServeConn(conn)
		}
	})
	return func() {
		assert.NoError(t, listener.Close())
		accepting.Wait()
		redis.Close()
	}
}
