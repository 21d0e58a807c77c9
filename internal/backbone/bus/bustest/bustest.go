// Package bustest runs a bus inside a test.
package bustest

import (
	"context"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
)

// Options returns the product's defaults, but for quick polling and a log that goes to the test.
func Options(t testing.TB) bus.Options {
	return bus.Options{
		Lease: 15 * time.Second, PollInterval: 10 * time.Millisecond, BatchSize: 256,
		HandlerTimeout: time.Minute, RetryDelays: []time.Duration{0, time.Second, 2 * time.Second},
		MaxDeaths: 20, MaxReplays: 3, ReplayBatch: 10,
		Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
	}
}

// Run registers and runs all of a bus's subscriptions until stop is called or the test ends.
func Run(t testing.TB, b *bus.Bus) (stop func()) {
	t.Helper()
	require.NoError(t, b.Register(t.Context()))
	return Background(t, func(ctx context.Context) { b.Run(ctx, b.Subscriptions()) })
}

// Background runs a loop until stop is called or the test ends; both wait for it to return.
func Background(t testing.TB, loop func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { loop(ctx) })
	stop = func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(stop)
	return stop
}
