package shoptest

import (
	"io"
	"log/slog"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
)

// Watched runs work in another process, which writes its whole log to logs and sends its spans to
// a collector. Both are complete when it returns.
func (w *World) Watched(logs io.Writer, collectorURL string, work func(*World)) {
	w.T.Helper()
	settings := w.Config
	settings.Trace.OTLPEndpoint = collectorURL
	a, err := app.Open(w.T.Context(), settings, slog.New(slog.NewTextHandler(logs, &slog.HandlerOptions{Level: slog.LevelDebug})), w.Clock.Now)
	require.NoError(w.T, err)
	defer func() { require.NoError(w.T, a.Close()) }()
	work(&World{App: a, T: w.T, Clock: w.Clock, Toss: w.Toss, Admin: webtest.NewClient(w.T, a.API(), a.DB)})
}
