package cachetest

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// standIn speaks the few commands that the cache and its tests use. It notes lifetimes, but no key expires.
type standIn struct {
	mu   sync.Mutex
	keys map[string]entry
}

type entry struct{ value, seconds string }

func launchStandIn(t testing.TB, socket string) (stop func()) {
	listener, err := net.Listen("unix", socket)
	require.NoError(t, err)
	s := &standIn{keys: map[string]entry{}}
	alive, kill := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			context.AfterFunc(alive, func() { _ = conn.Close() })
			running.Go(func() { s.serve(conn) })
		}
	})
	return func() {
		assert.NoError(t, listener.Close())
		kill()
		running.Wait()
	}
}

func (s *standIn) serve(conn net.Conn) {
	for in := bufio.NewReader(conn); ; {
		words, err := readCommand(in)
		if err == nil {
			_, err = io.WriteString(conn, s.answer(strings.ToUpper(words[0]), words[1:]))
		}
		if err != nil {
			return
		}
	}
}

func readCommand(in *bufio.Reader) (words []string, err error) {
	var count, size int
	_, err = fmt.Fscanf(in, "*%d\r\n", &count)
	for err == nil && len(words) < count {
		if _, err = fmt.Fscanf(in, "$%d\r\n", &size); err == nil {
			word := make([]byte, size+len("\r\n"))
			_, err = io.ReadFull(in, word)
			words = append(words, string(word[:size]))
		}
	}
	return words, err
}

func (s *standIn) answer(command string, args []string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch command {
	case "GET":
		return s.value(args[0])
	case "MGET":
		reply := fmt.Sprintf("*%d\r\n", len(args))
		for _, key := range args {
			reply += s.value(key)
		}
		return reply
	case "SET":
		e := entry{value: args[1], seconds: "-1"}
		if len(args) == 4 { // EX SECONDS
			e.seconds = args[3]
		}
		s.keys[args[0]] = e
		return "+OK\r\n"
	case "TTL":
		return ":" + cmp.Or(s.keys[args[0]].seconds, "-2") + "\r\n"
	case "DEL":
		before := len(s.keys)
		delete(s.keys, args[0])
		return fmt.Sprintf(":%d\r\n", before-len(s.keys))
	case "FLUSHALL":
		clear(s.keys)
		return "+OK\r\n"
	}
	return "-ERR unknown command\r\n"
}

func (s *standIn) value(key string) string {
	if e, held := s.keys[key]; held {
		return fmt.Sprintf("$%d\r\n%s\r\n", len(e.value), e.value)
	}
	return "$-1\r\n"
}
