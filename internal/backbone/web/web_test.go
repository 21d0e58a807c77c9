package web_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

type note struct {
	Text   string `json:"text" maxLength:"20"`
	Serial int    `json:"serial,omitempty"`
}

type addNote struct {
	web.Idempotent
	Body note
}

type fixture struct {
	webtest.Client
	api    *web.API
	routes web.Group
}

func newFixture(t *testing.T, adjust ...func(*web.Options)) fixture {
	t.Parallel()
	d := dbtest.Open(t, dbtest.NewURL(t, db.SQLite), db.Options{}, token.Schema(), idempotency.Schema())
	options := webtest.Options(t, d)
	for _, change := range adjust {
		change(&options)
	}
	api, routes, serial := web.New(d, options), web.Group{Prefix: "/api", Tag: "Test"}, 0
	web.Handle(api, routes.Post("/notes", "addNote", "", http.StatusCreated), func(ctx context.Context, in *addNote) (note, error) {
		return web.Idempotently(ctx, api, in.Idempotent, func(context.Context, *db.Tx) (note, error) {
			serial++
			return note{Text: in.Body.Text, Serial: serial}, nil
		})
	})
	web.Handle(api, routes.Get("/notes", "listNotes", ""), func(_ context.Context, in *web.Paging) (db.Page[int], error) {
		return db.PageOf(make([]int, 45), in.Window()), nil
	})
	return fixture{Client: webtest.NewClient(t, api, d), api: api, routes: routes}
}

func (f fixture) get(path string, handler func(context.Context) error) {
	web.HandleEmpty(f.api, f.routes.Get(path, path, ""), func(ctx context.Context, _ *web.None) error { return handler(ctx) })
}

func TestAccess(t *testing.T) {
	f := newFixture(t)
	f.CheckAccess("/api", map[string]token.Scope{"GET /notes": token.Read, "POST /notes": token.Admin})

	read := f.NewToken(token.Read)
	assert.Equal(t, http.StatusOK, f.With("").Do("GET /api/notes", "", "X-API-Key", read).Code)
	f.With("").Do("GET /api/notes?token="+read, "").Refused(http.StatusUnauthorized, "UNAUTHORIZED")
	f.With("guess").Do("GET /api/notes", "").Refused(http.StatusUnauthorized, "UNAUTHORIZED")

	web.HandleEmpty(f.api, web.Route{ID: "forgotten", Method: http.MethodGet, Path: "/forgotten"}, func(context.Context, *web.None) error { return nil })
	f.Do("GET /forgotten", "").Refused(http.StatusForbidden, "FORBIDDEN")

	for _, open := range []string{"/healthz", "/readyz", "/openapi.json", "/docs"} {
		assert.Equal(t, http.StatusOK, f.With("").Do("GET "+open, "").Code, open)
	}
	f.With("").Do("GET /metrics", "").Refused(http.StatusUnauthorized, "UNAUTHORIZED")
	assert.Contains(t, f.With(read).Do("GET /metrics", "").Body.String(), `pabal_http_request_duration_seconds_count{route="GET /healthz",status="200"} 1`)
}

func TestBadInputNamesTheFieldOrTheLimit(t *testing.T) {
	f := newFixture(t)
	nested := func(depth int) string {
		return `{"text":"[[[\"{","extra":` + strings.Repeat("[", depth-1) + strings.Repeat("]", depth-1) + "}"
	}
	for _, c := range []struct{ route, body, field, says string }{
		{"POST /api/notes", `{}`, "text", "is required"},
		{"POST /api/notes", `{"text":7}`, "text", "expected string"},
		{"POST /api/notes", `{"text":"` + strings.Repeat("x", 21) + `"}`, "text", "20"},
		{"POST /api/notes", `{"text":"a","serial":1.0}`, "serial", "whole number"},
		{"GET /api/notes?size=1&size=2", "", "size", "once"},
		{"POST /api/notes", `{"text":`, "body", "JSON"},
		{"POST /api/notes", "{\"text\":\"\xb0\xa1\"}", "body", "UTF-8"},
		{"POST /api/notes", nested(64), "extra", "not a known field"},
		{"POST /api/notes", nested(65), "body", "64 levels"},
		{"GET /api/notes?size=101", "", "size", "100"},
		{"GET /api/notes?size=0", "", "size", "1"},
		{"GET /api/notes?page=-1", "", "page", "0"},
		{"GET /api/notes?page=first", "", "page", "integer"},
		{"GET /api/notes?q=%00", "", "q", "NUL"},
		{"GET /api/notes?q=50%", "", "query", "percent-encoded"},
	} {
		problem := f.Do(c.route, c.body).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
		require.Len(t, problem.Fields, 1, c)
		assert.Equal(t, c.field, problem.Fields[0].Name, c)
		assert.Contains(t, problem.Fields[0].Message, c.says, c)
	}
	f.Do("POST /api/notes", "").Refused(http.StatusBadRequest, "VALIDATION_FAILED")

	padded := func(size int) string { return `{"text":"a"}` + strings.Repeat(" ", size-len(`{"text":"a"}`)) }
	assert.Contains(t, f.Do("POST /api/notes", padded(1<<20+1)).Refused(http.StatusRequestEntityTooLarge, "BODY_TOO_LARGE").Detail, "1 MiB")
	for _, fine := range []string{padded(1 << 20), `{"TEXT":"a"}`, "\uFEFF" + `{"text":"a"}`} {
		assert.Equal(t, http.StatusCreated, f.Do("POST /api/notes", fine, "Content-Type", "application/x-www-form-urlencoded").Code)
	}
}

func TestListsArePaged(t *testing.T) {
	f := newFixture(t)
	assert.Equal(t, db.Page[int]{Content: make([]int, 20), Size: 20, TotalElements: 45, TotalPages: 3, First: true},
		webtest.Get[db.Page[int]](f.Client, "/api/notes"))
	assert.JSONEq(t, `{"content":[],"page":9,"size":40,"totalElements":45,"totalPages":2,"first":false,"last":true}`,
		f.Do("GET /api/notes?page=9&size=40", "").Body.String())
}

func TestErrorsShowNothingInternal(t *testing.T) {
	f := newFixture(t)
	f.get("/fails", func(context.Context) error { return errors.New("SELECT secret") })
	f.get("/panics", func(context.Context) error { panic("SELECT secret") })
	f.get("/down", func(context.Context) error { return fmt.Errorf("%w: SELECT secret", db.ErrUnavailable) })

	for path, status := range map[string]int{"/fails": 500, "/panics": 500, "/down": 503} {
		answer := f.Do("GET /api"+path, "", "X-Request-Id", "mine-1")
		assert.Equal(t, "mine-1", webtest.Decode[web.Problem](answer, status).RequestID)
		assert.NotContains(t, answer.Body.String(), "secret")
		assert.Equal(t, status == 503, answer.Header().Get("Retry-After") != "")
	}
	f.Do("GET /nowhere", "").Refused(http.StatusNotFound, "ROUTE_NOT_FOUND")
	wrongMethod := f.Do("PUT /api/notes", "")
	wrongMethod.Refused(http.StatusMethodNotAllowed, "METHOD_NOT_ALLOWED")
	assert.Equal(t, "GET, HEAD, POST", wrongMethod.Header().Get("Allow"))
}

func TestARepeatGetsTheFirstAnswerPerCaller(t *testing.T) {
	f := newFixture(t)
	serial := func(c webtest.Client, body, key string) int {
		return webtest.Decode[note](c.Do("POST /api/notes", body, "Idempotency-Key", key), http.StatusCreated).Serial
	}
	assert.Equal(t, 1, serial(f.Client, `{"text":"a","serial":1}`, "k"))
	assert.Equal(t, 1, serial(f.Client, `{ "serial": 1, "text": "a" }`, "k"))
	f.Do("POST /api/notes", `{"text":"b"}`, "Idempotency-Key", "k").Refused(http.StatusConflict, "IDEMPOTENCY_KEY_REUSED")
	assert.Equal(t, 2, serial(f.With(f.NewToken(token.Admin)), `{"text":"a","serial":1}`, "k"))
	assert.Equal(t, 3, serial(f.Client, `{"text":"a"}`, ""))
	assert.Equal(t, 4, serial(f.Client, `{"text":"a"}`, ""))
}

func TestOverloadIsRefusedAtOnce(t *testing.T) {
	f := newFixture(t, func(o *web.Options) { o.MaxInFlight = 1 })
	entered, release, status := make(chan struct{}), make(chan struct{}), make(chan int)
	f.get("/slow", func(context.Context) error {
		close(entered)
		<-release
		return nil
	})
	go func() { status <- f.Do("GET /api/slow", "").Code }()
	<-entered

	refused := f.Do("GET /api/notes", "")
	refused.Refused(http.StatusServiceUnavailable, "OVERLOADED")
	assert.NotEmpty(t, refused.Header().Get("Retry-After"))
	assert.Equal(t, http.StatusOK, f.Do("GET /healthz", "").Code)

	close(release)
	assert.Equal(t, http.StatusOK, <-status)
	assert.Equal(t, http.StatusOK, f.Do("GET /api/notes", "").Code)
}

func TestARequestHasADeadline(t *testing.T) {
	f := newFixture(t, func(o *web.Options) { o.Timeout = time.Millisecond })
	f.get("/hangs", func(ctx context.Context) error {
		<-ctx.Done()
		return ctx.Err()
	})
	f.Do("GET /api/hangs", "").Refused(http.StatusServiceUnavailable, "TIMED_OUT")
}

func TestG12ARequestContinuesTheCallersTrace(t *testing.T) {
	f := newFixture(t)
	var position trace.Position
	f.get("/traced", func(ctx context.Context) error {
		position = trace.Current(ctx)
		return nil
	})
	f.Do("GET /api/traced", "", "traceparent", "00-0123456789abcdef0123456789abcdef-0123456789abcdef-01")
	assert.Equal(t, "0123456789abcdef0123456789abcdef", position.TraceID)
}

func TestTheDocsPageLoadsOnlyFromThisServer(t *testing.T) {
	f := newFixture(t)
	assert.Equal(t, "3.1.0", webtest.Get[struct{ OpenAPI string }](f.Client, "/openapi.json").OpenAPI)
	assets := regexp.MustCompile(`(?:src|href)="([^"]+)"`).FindAllStringSubmatch(f.Do("GET /docs", "").Body.String(), -1)
	require.NotEmpty(t, assets)
	for _, asset := range assets {
		require.True(t, strings.HasPrefix(asset[1], "/docs/"), asset[1])
		assert.Equal(t, http.StatusOK, f.With("").Do("GET "+asset[1], "").Code, asset[1])
	}
}

func TestShutdownLetsAnOpenRequestFinish(t *testing.T) {
	f := newFixture(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	serving, stop := context.WithCancel(t.Context())
	defer stop()
	entered, release, served := make(chan struct{}), make(chan struct{}), make(chan error)
	f.get("/slow", func(ctx context.Context) error {
		close(entered)
		<-release
		return ctx.Err()
	})
	go func() { served <- f.api.Serve(serving, listener, time.Minute) }()

	conn, err := net.Dial("tcp", listener.Addr().String())
	require.NoError(t, err)
	defer conn.Close()
	fmt.Fprintf(conn, "GET /api/slow HTTP/1.1\r\nHost: test\r\nX-API-Key: %s\r\n\r\n", webtest.AdminToken)
	<-entered
	stop()
	dbtest.Until(t, "new connections are refused", func() bool {
		late, err := net.Dial("tcp", listener.Addr().String())
		return err != nil || late.Close() != nil
	})
	close(release)

	reply, err := io.ReadAll(conn)
	require.NoError(t, err)
	assert.Contains(t, string(reply), "HTTP/1.1 200 OK")
	require.NoError(t, <-served)
}
