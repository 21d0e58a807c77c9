package trace_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/trace"
)

var position = trace.Position{TraceID: "4bf92f3577b34da6a3ce929d0e0e4736", SpanID: "00f067aa0ba902b7"}

func traceparent(ctx context.Context) string {
	header := http.Header{}
	trace.Inject(ctx, header)
	return header.Get("Traceparent")
}

func TestATraceSurvivesBeingStoredWithoutAnExporter(t *testing.T) {
	incoming := "00-" + position.TraceID + "-" + position.SpanID + "-01"
	tracer, err := trace.New(t.Context(), "")
	require.NoError(t, err)
	ctx, end := tracer.Start(trace.Extract(t.Context(), http.Header{"Traceparent": {incoming}}), "request")
	end(nil)

	assert.Equal(t, position, trace.Current(ctx))
	assert.Equal(t, incoming, traceparent(trace.Resume(t.Context(), position)))
	assert.NoError(t, tracer.Close(t.Context()))
}

func TestWorkOutsideATraceStartsOneOfItsOwn(t *testing.T) {
	first, _ := trace.Tracer{}.Start(t.Context(), "first")
	second, _ := trace.Tracer{}.Start(t.Context(), "second")

	assert.Regexp(t, "^00-[0-9a-f]{32}-[0-9a-f]{16}-01$", traceparent(first))
	assert.Contains(t, traceparent(first), trace.Current(first).TraceID)
	assert.NotEqual(t, trace.Current(first).TraceID, trace.Current(second).TraceID)
}

func TestAnUnreadableTraceIsNotPassedOn(t *testing.T) {
	assert.Empty(t, traceparent(trace.Extract(t.Context(), http.Header{"Traceparent": {"00-nonsense"}})))
	assert.Empty(t, traceparent(trace.Resume(t.Context(), trace.Position{TraceID: position.TraceID})))
}

func TestCloseSendsTheSpansToTheCollector(t *testing.T) {
	for path, want := range map[string]string{"": "/v1/traces", "/": "/v1/traces", "/own/path": "/own/path"} {
		bodies := make(chan string, 10)
		collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			assert.Equal(t, want, r.URL.Path)
			body, _ := io.ReadAll(r.Body)
			bodies <- string(body)
		}))
		t.Cleanup(collector.Close)
		tracer, err := trace.New(t.Context(), collector.URL+path)
		require.NoError(t, err)

		ctx, end := tracer.Start(trace.Resume(t.Context(), position), "charge")
		end(errors.New("declined"))
		require.NoError(t, tracer.Close(t.Context()))

		assert.Equal(t, position.TraceID, trace.Current(ctx).TraceID)
		assert.NotEqual(t, position.SpanID, trace.Current(ctx).SpanID)
		require.Len(t, bodies, 1)
		// Protocol buffers hold strings as they are.
		body := <-bodies
		for _, part := range []string{"pabal", "charge", "declined"} {
			assert.Contains(t, body, part)
		}
	}
}
