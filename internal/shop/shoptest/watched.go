package shoptest

import (
	"io"
	"log/slog"

	"github.com/stretchr/testify/require"
)

// Watched runs work in another process, which writes its whole log to logs and sends its spans to
// a collector. Both are complete when it returns.
func (w *World) Watched(logs io.Writer, collectorURL string, work func(*World)) {
	w.T.Helper()
	c := w.Config
	c.OTLPEndpoint = collectorURL
	other := w.open(c, slog.NewTextHandler(logs, &slog.HandlerOptions{Level: slog.LevelDebug}))
	defer func() { require.NoError(w.T, other.Close()) }()
	work(other)
}
