package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
)

const maxClientConnections = 1024

var servingLine = regexp.MustCompile(`msg=serving url=(\S+) `)

// server is a running `pabal serve`, and the token that requests to it carry.
type server struct {
	url, token string
	pid        int
	client     *http.Client
	// stop fails unless the process shuts down cleanly. The trial's end calls it too.
	stop func() error
}

// serve returns once the server is ready.
func (t *trial) serve(ctx context.Context, d database, settings ...string) (server, error) {
	log, err := os.CreateTemp(t.folder, "serve-*.log")
	if err != nil {
		return server{}, err
	}
	defer log.Close()
	command := t.pabal(ctx, d, settings, "serve", "--listen", "127.0.0.1:0")
	command.Stderr = log
	if err := command.Start(); err != nil {
		return server{}, err
	}
	running, ended := context.WithCancelCause(ctx)
	wait := sync.OnceValue(command.Wait)
	go func() { ended(errors.Join(errors.New("the server ended"), wait())) }()

	s := server{token: adminToken, pid: command.Process.Pid, client: &http.Client{
		Transport: &http.Transport{MaxConnsPerHost: maxClientConnections, MaxIdleConnsPerHost: maxClientConnections},
		Timeout:   2 * time.Minute,
	}}
	s.stop = sync.OnceValue(func() error {
		s.client.CloseIdleConnections()
		_ = command.Process.Signal(syscall.SIGTERM) // it may have ended already, which wait reports
		if err := wait(); err != nil {
			logged, unread := os.ReadFile(log.Name())
			return errors.Join(fmt.Errorf("pabal serve: %w\n%s", err, tail(logged)), unread)
		}
		return nil
	})
	t.atEnd(s.stop)
	err = until(running, "the server is ready", func() (bool, error) {
		logged, err := os.ReadFile(log.Name())
		found := servingLine.FindSubmatch(logged)
		if found == nil {
			return false, err
		}
		s.url = string(found[1])
		status, _, err := s.send(ctx, http.MethodGet, "/readyz", "")
		return status == http.StatusOK, err
	})
	return s, err
}

func (s server) as(token string) server {
	s.token = token
	return s
}

// tooManyOrders is the shop's refusal of a new order under overload.
type tooManyOrders struct{ retryAfter time.Duration }

func (tooManyOrders) Error() string { return "the shop refuses new orders" }

func (s server) send(ctx context.Context, method, path, body string) (status int, reply []byte, err error) {
	request, err := http.NewRequestWithContext(ctx, method, s.url+path, strings.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Authorization", "Bearer "+s.token)
	response, err := s.client.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	reply, err = io.ReadAll(response.Body)
	if response.StatusCode == http.StatusServiceUnavailable && bytes.Contains(reply, []byte(`"TOO_MANY_ORDERS"`)) {
		seconds, unreadable := strconv.Atoi(response.Header.Get("Retry-After"))
		if unreadable != nil {
			return 0, nil, fmt.Errorf("a refused order's Retry-After: %w", unreadable)
		}
		err = tooManyOrders{time.Duration(seconds) * time.Second}
	}
	return response.StatusCode, reply, err
}

// call makes a request under /api/v1.
func call[T any](ctx context.Context, s server, method, path, body string) (T, error) {
	return callAt[T](ctx, s, method, "/api/v1"+path, body)
}

// callAt makes a request, which must succeed.
func callAt[T any](ctx context.Context, s server, method, path, body string) (value T, err error) {
	status, reply, err := s.send(ctx, method, path, body)
	if err != nil {
		return value, err
	}
	if status/100 != 2 {
		return value, fmt.Errorf("%s %s: status %d: %s", method, path, status, reply)
	}
	err = json.Unmarshal(reply, &value)
	return value, err
}

// inParallel calls do for 0 up to count, with that many calls under way, until one fails.
func inParallel(ctx context.Context, atOnce, count int, do func(ctx context.Context, nth int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range atOnce {
		group.Go(func() error {
			for nth := int(taken.Add(1)) - 1; nth < count; nth = int(taken.Add(1)) - 1 {
				if err := do(ctx, nth); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}
