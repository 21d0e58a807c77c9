package cachetest

import (
	"bytes"
	"io"
	"net"
	"sync"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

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
