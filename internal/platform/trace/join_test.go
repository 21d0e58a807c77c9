package trace_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/trace"
)

func TestJoinLeavesOnlyATraceThatNobodyKnows(t *testing.T) {
	const first, second = "0195a1b2-0000-7000-8000-000000000001", "0195a1b2-0000-7000-8000-000000000002"
	begunHere, _ := trace.Tracer{}.Start(t.Context(), "request")
	brought, _ := trace.Tracer{}.Start(trace.Resume(t.Context(), position), "request")

	collector := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer collector.Close()
	exporting, err := trace.New(t.Context(), collector.URL)
	require.NoError(t, err)
	exported, _ := exporting.Start(t.Context(), "request")
	require.NoError(t, exporting.Close(t.Context()))

	for name, c := range map[string]struct {
		ctx  context.Context
		want trace.Position
	}{
		"no trace":       {t.Context(), trace.StartOf(first)},
		"begun here":     {begunHere, trace.StartOf(first)},
		"a caller's":     {brought, position},
		"an event's":     {trace.Resume(begunHere, position), position},
		"exported":       {exported, trace.Current(exported)},
		"joined already": {trace.Join(begunHere, second), trace.StartOf(second)},
	} {
		assert.Equal(t, c.want, trace.Current(trace.Join(c.ctx, first)), name)
	}
}
