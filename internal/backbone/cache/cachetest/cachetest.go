// Package cachetest gives a test a Redis that it can flush, stop and start.
package cachetest

import (
	"bytes"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/alicebob/miniredis/v2"
	"github.com/gomodule/redigo/redis"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// Server is a Redis of one test's own, on a Unix socket.
type Server struct {
	URL string

	t      testing.TB
	socket string
	launch func(t testing.TB, socket string) (stop func())
	stop   func()
}

// Each runs test, in parallel, with a stand-in and with a real Valkey. It skips the latter if
// PABAL_TEST_VALKEY_SERVER does not name the program.
func Each(t *testing.T, test func(t *testing.T, s *Server)) {
	t.Helper()
	t.Parallel()
	for name, launch := range map[string]func(testing.TB, string) func(){"stand-in": launchStandIn, "valkey": launchValkey} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			directory, err := os.MkdirTemp("", "redis") // t.TempDir can be too long for a socket
			require.NoError(t, err)
			socket := filepath.Join(directory, "socket")
			s := &Server{URL: "unix://" + socket, t: t, socket: socket, launch: launch, stop: func() {}}
			t.Cleanup(func() {
				s.Stop()
				require.NoError(t, os.RemoveAll(directory))
			})
			s.Start()
			test(t, s)
		})
	}
}

// Start starts a stopped server, empty.
func (s *Server) Start() { s.stop = sync.OnceFunc(s.launch(s.t, s.socket)) }

// Stop kills the server.
func (s *Server) Stop() { s.stop() }

// Do runs a command behind the cache's back.
func (s *Server) Do(command string, args ...any) (reply any) {
	conn, err := redis.Dial("unix", s.socket)
	if err == nil {
		defer conn.Close()
		reply, err = conn.Do(command, args...)
	}
	assert.NoError(s.t, err)
	return reply
}

// Get returns a key's value, or "" if it has none.
func (s *Server) Get(key string) string {
	value, _ := s.Do("GET", key).([]byte)
	return string(value)
}

// Set writes a key.
func (s *Server) Set(key, value string) { s.Do("SET", key, value) }

// Flush removes every key.
func (s *Server) Flush() { s.Do("FLUSHALL") }

func launchValkey(t testing.TB, socket string) (stop func()) {
	program := os.Getenv("PABAL_TEST_VALKEY_SERVER")
	if program == "" {
		t.Skip("PABAL_TEST_VALKEY_SERVER is not set")
	}
	server := exec.Command(program, "--port", "0", "--unixsocket", socket, "--save", "", "--dir", filepath.Dir(socket))
	require.NoError(t, server.Start())
	stop = sync.OnceFunc(func() {
		assert.NoError(t, server.Process.Kill())
		_ = server.Wait() // it was killed
	})
	t.Cleanup(stop)
	dbtest.Until(t, "Valkey listens", func() bool {
		conn, err := net.Dial("unix", socket)
		return err == nil && conn.Close() == nil
	})
	return stop
}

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

// BeforeFirstSet returns another URL of the server. The first SET that is sent there waits for act.
// Call it once.
func (s *Server) BeforeFirstSet(act func()) (url string) {
	listener, err := net.Listen("unix", s.socket+"-held")
	require.NoError(s.t, err)
	s.t.Cleanup(func() { assert.NoError(s.t, listener.Close()) })
	once := sync.OnceFunc(act)
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go s.relay(client, once)
		}
	}()
	return s.URL + "-held"
}

func (s *Server) relay(client net.Conn, beforeSet func()) {
	defer client.Close()
	server, err := net.Dial("unix", s.socket)
	if err != nil {
		return
	}
	defer server.Close()
	go func() { _, _ = io.Copy(client, server) }()
	for buffer := make([]byte, 64<<10); err == nil; {
		var n int
		if n, err = client.Read(buffer); n > 0 {
			if bytes.Contains(buffer[:n], []byte("\r\nSET\r\n")) {
				beforeSet()
			}
			_, err = server.Write(buffer[:n])
		}
	}
}
