package web

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"time"
)

// Serve answers on listener until ctx ends, and then gives open requests drain to finish.
func (a *API) Serve(ctx context.Context, listener net.Listener, drain time.Duration) error {
	server := &http.Server{
		Handler: a, MaxHeaderBytes: 64 << 10,
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute,
		// Longer than a request's own deadline, so that it can still be told what happened.
		ReadTimeout: a.options.Timeout + time.Second, WriteTimeout: a.options.Timeout + 10*time.Second,
		ErrorLog: slog.NewLogLogger(a.options.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drain)
	defer cancel()
	if server.Shutdown(draining) != nil {
		return server.Close()
	}
	return nil
}
