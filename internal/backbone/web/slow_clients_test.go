package web_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/web"
)

// pipes is a listener whose connections have no buffers, so a client that stops is felt at once.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Close() error { close(p); return nil }
func (pipes) Addr() net.Addr { return &net.TCPAddr{} }

// pipeServer has one slot, a timeout of 30 s, no database and a clock that moves only while all wait.
type pipeServer struct {
	t        *testing.T
	api      *web.API
	listener pipes
	// transferred gets the outcome of each upload and download.
	transferred chan error
}

func withOneSlot(t *testing.T, test func(t *testing.T, s pipeServer)) {
	synctest.Test(t, func(t *testing.T) {
		api := web.New(nil, web.Options{MaxInFlight: 1, Timeout: 30 * time.Second, Log: slog.New(slog.DiscardHandler), Metrics: prometheus.NewRegistry()})
		s := pipeServer{t, api, make(pipes), make(chan error, 3)}
		routes, room := web.Group{Tag: "Test", Access: web.Anyone()}, web.NewWaitingRoom("the test", 3)
		web.HandleEmpty(api, routes.Post("/notes", "add", "", http.StatusNoContent), func(context.Context, *struct{ Body note }) error { return nil })
		web.HandleEmpty(api, routes.Post("/waits", "wait", "", http.StatusNoContent), func(ctx context.Context, _ *struct{ Body note }) error {
			leave, err := room.Enter(ctx)
			if err != nil {
				return err
			}
			defer leave()
			time.Sleep(10 * time.Second)
			return nil
		})
		web.HandleEmpty(api, routes.Post("/works", "work", "", http.StatusNoContent), func(context.Context, *web.None) error {
			time.Sleep(10 * time.Second)
			return nil
		})
		web.HandleText(api, routes.Get("/long", "long", ""), "text/plain", func(context.Context, *web.None) (string, error) {
			return strings.Repeat("x", 16<<10), nil
		})
		api.Mount("POST /form", func(w http.ResponseWriter, r *http.Request) {
			if _, err := io.ReadAll(r.Body); err != nil {
				w.WriteHeader(http.StatusBadRequest)
			}
		})
		api.Mount("/file", func(w http.ResponseWriter, r *http.Request) {
			r, cancel := web.AllowTransfer(w, r, time.Hour)
			defer cancel()
			_, err := io.Copy(io.Discard, r.Body)
			if r.Method == http.MethodGet {
				_, err = w.Write(make([]byte, 1<<20))
			}
			s.transferred <- err
		})
		serving := make(chan error)
		go func() { serving <- api.Serve(t.Context(), s.listener, 0) }()
		t.Cleanup(func() {
			assert.NoError(t, <-serving)
			time.Sleep(time.Minute) // for the handlers that still sleep
		})
		test(t, s)
	})
}

type client struct {
	net.Conn
	t *testing.T
}

// begin sends a request with the first bytes of a body of that size, and returns when the server has come to rest.
func (s pipeServer) begin(route string, size, sent int) client {
	near, far := net.Pipe()
	s.t.Cleanup(func() { _ = near.Close() })
	s.listener <- far
	body := (`{"text":"a"}` + strings.Repeat(" ", sent))[:sent]
	go fmt.Fprintf(near, "%s HTTP/1.1\r\nHost: test\r\nContent-Length: %d\r\n\r\n%s", route, size, body)
	synctest.Wait()
	return client{near, s.t}
}

func (s pipeServer) send(route string, size int) client { return s.begin(route, size, size) }

func (c client) status() int {
	reply, err := http.ReadResponse(bufio.NewReader(c), nil)
	require.NoError(c.t, err)
	defer reply.Body.Close()
	return reply.StatusCode
}

const smallBody, largeBody = 100, 64 << 10

func TestAStalledClientKeepsNobodyOut(t *testing.T) {
	for name, stall := range map[string]func(pipeServer){
		"inside a small body":  func(s pipeServer) { s.begin("POST /notes", smallBody, 20) },
		"inside a large body":  func(s pipeServer) { s.begin("POST /notes", largeBody, largeBody/2) },
		"inside a small form":  func(s pipeServer) { s.begin("POST /form", smallBody, 20) },
		"inside a large form":  func(s pipeServer) { s.begin("POST /form", largeBody, largeBody/2) },
		"inside an upload":     func(s pipeServer) { s.begin("POST /file", 100<<20, largeBody) },
		"before its answer":    func(s pipeServer) { s.send("GET /long", 0) },
		"before its download":  func(s pipeServer) { s.send("GET /file", 0) },
		"waiting, with a body": func(s pipeServer) { s.send("POST /waits", largeBody) },
	} {
		t.Run(name, func(t *testing.T) {
			withOneSlot(t, func(t *testing.T, s pipeServer) {
				start := time.Now()
				for range 3 {
					stall(s)
				}
				assert.Equal(t, http.StatusNoContent, s.send("POST /notes", smallBody).status())
				assert.Equal(t, http.StatusNoContent, s.send("POST /notes", largeBody).status())
				assert.Zero(t, time.Since(start), "neither waited")
			})
		})
	}
}

func TestTheSlowestSenderMakesRoom(t *testing.T) {
	for name, c := range map[string]struct{ places, size int }{"small": {4096, smallBody}, "large": {32, largeBody}} {
		t.Run(name, func(t *testing.T) {
			withOneSlot(t, func(t *testing.T, s pipeServer) {
				slowest, next := s.begin("POST /notes", c.size, c.size-1), s.begin("POST /notes", c.size, c.size-1)
				for range c.places - 2 {
					s.begin("POST /notes", c.size, c.size-1)
				}
				start := time.Now()
				assert.Equal(t, http.StatusNoContent, s.send("POST /notes", c.size).status())
				assert.LessOrEqual(t, time.Since(start), 3*time.Second)
				assert.Equal(t, http.StatusRequestTimeout, slowest.status())

				fmt.Fprint(next, " ")
				assert.Equal(t, http.StatusNoContent, next.status(), "only one had to go")
			})
		})
	}
}

// pausedAnswer runs meanwhile just before the status is written.
type pausedAnswer struct {
	http.ResponseWriter
	meanwhile func()
}

func (a pausedAnswer) WriteHeader(status int) {
	a.meanwhile()
	a.ResponseWriter.WriteHeader(status)
}

func TestARequestWhoseBodyFailedIsRefusedWithoutASlot(t *testing.T) {
	withOneSlot(t, func(t *testing.T, s pipeServer) {
		refusal, other := httptest.NewRecorder(), 0
		s.api.ServeHTTP(pausedAnswer{refusal, func() { other = s.send("POST /notes", smallBody).status() }},
			httptest.NewRequest(http.MethodPost, "/notes", iotest.ErrReader(io.ErrUnexpectedEOF)))
		assert.Contains(t, refusal.Body.String(), "did not arrive whole")
		assert.Equal(t, http.StatusNoContent, other)
	})
}

func TestTheSlowestReaderMakesRoom(t *testing.T) {
	withOneSlot(t, func(t *testing.T, s pipeServer) {
		slowest, next := s.send("GET /long", 0), s.send("GET /long", 0)
		for range 511 {
			s.send("GET /long", 0)
		}
		received, _ := io.ReadAll(slowest)
		assert.Empty(t, received)
		assert.Equal(t, http.StatusOK, next.status())
	})
}

func TestABodyThatEndsWhileAllSlotsAreTakenIsRefused(t *testing.T) {
	withOneSlot(t, func(t *testing.T, s pipeServer) {
		late := s.begin("POST /notes", smallBody, smallBody-1)
		working := s.send("POST /works", 0)
		fmt.Fprint(late, " ")
		assert.Equal(t, http.StatusServiceUnavailable, late.status())
		assert.Equal(t, http.StatusNoContent, working.status())
		assert.Equal(t, http.StatusNoContent, s.send("POST /notes", smallBody).status())
	})
}

func TestAFullWaitingRoomRefusesOnlyItsOwnKind(t *testing.T) {
	withOneSlot(t, func(t *testing.T, s pipeServer) {
		waiting := []client{s.send("POST /waits", smallBody), s.send("POST /waits", smallBody), s.send("POST /waits", smallBody)}
		assert.Equal(t, http.StatusServiceUnavailable, s.send("POST /waits", smallBody).status())
		time.Sleep(time.Second)
		working := s.send("POST /works", 0)
		for _, c := range append(waiting, working) {
			assert.Equal(t, http.StatusNoContent, c.status(), "one that resumes needs no free slot")
		}

		s.send("POST /works", 0)
		assert.Equal(t, http.StatusServiceUnavailable, s.send("POST /works", 0).status(), "the limit is what it was")
	})
}

func TestATransferMayBeSlowButNotStandStill(t *testing.T) {
	withOneSlot(t, func(t *testing.T, s pipeServer) {
		upload := s.begin("POST /file", 30, 0)
		for range 30 {
			time.Sleep(20 * time.Second)
			fmt.Fprint(upload, " ")
		}
		assert.NoError(t, <-s.transferred)

		download := s.send("GET /file", 0)
		go func() {
			for err := error(nil); err == nil; _, err = io.CopyN(io.Discard, download, 128<<10) {
				time.Sleep(20 * time.Second)
			}
		}()
		assert.NoError(t, <-s.transferred)

		for route, size := range map[string]int{"POST /file": 30, "GET /file": 0} {
			start := time.Now()
			s.begin(route, size, 0)
			assert.Error(t, <-s.transferred, route)
			assert.Equal(t, 30*time.Second, time.Since(start), route)
		}
	})
}

func TestProbesAndMetricsAnswerWhileAllSlotsAreTaken(t *testing.T) {
	f := newFixture(t, func(o *web.Options) { o.MaxInFlight = 1 })
	entered, release, ended := make(chan struct{}), make(chan struct{}), make(chan int)
	f.get("/slow", func(context.Context) error {
		close(entered)
		<-release
		return nil
	})
	go func() { ended <- f.Do("GET /api/slow", "").Code }()
	<-entered
	for _, path := range []string{"/healthz", "/readyz", "/metrics"} {
		assert.Equal(t, http.StatusOK, f.Do("GET "+path, "").Code, path)
	}
	close(release)
	<-ended
}
