// Package cachetest gives a test a Redis that it can flush, stop and start.
package cachetest

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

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
