package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/pprof"
	"slices"
	"time"
)

// trialLimit only keeps a contender that hangs from hanging the run.
const trialLimit = 20 * time.Minute

// trial is one contender's turn. It has a new folder, and leaves nothing behind.
type trial struct {
	options
	name, folder string
	cleanups     []func() error
	// onEarlier makes it run the binary of --against.
	onEarlier bool
	// side is what the trial found besides its own figure.
	side sideFigures
	// shared has the trials of this round that several cases use.
	shared map[string]outcome
}

func (t *trial) run(ctx context.Context, m measurement) (figure float64, err error) {
	if t.folder, err = os.MkdirTemp("", "pabal-bench-"); err != nil {
		return 0, err
	}
	t.atEnd(func() error { return os.RemoveAll(t.folder) })
	ctx, cancel := context.WithTimeout(ctx, trialLimit)
	defer cancel()
	defer func() {
		for _, cleanup := range slices.Backward(t.cleanups) {
			err = errors.Join(err, cleanup())
		}
	}()
	runtime.GC() // or this trial would collect the last one's garbage
	return m(ctx, t)
}

func (t *trial) atEnd(cleanup func() error) { t.cleanups = append(t.cleanups, cleanup) }

func (t *trial) path(name string) string { return filepath.Join(t.folder, name) }

// timed times work that runs in this process, and profiles it under --profile.
func (t *trial) timed(work func() error) (time.Duration, error) {
	if t.profile != "" {
		if err := os.MkdirAll(t.profile, 0o755); err != nil {
			return 0, err
		}
		file, err := os.Create(filepath.Join(t.profile, t.name+".pprof"))
		if err != nil {
			return 0, err
		}
		t.atEnd(file.Close)
		if err := pprof.StartCPUProfile(file); err != nil {
			return 0, err
		}
		defer pprof.StopCPUProfile()
	}
	start := time.Now()
	err := work()
	return time.Since(start), err
}

// until polls at a fixed pace, since backing off would add to what is measured.
func until(ctx context.Context, what string, holds func() (bool, error)) error {
	for {
		if held, err := holds(); held || err != nil {
			return err
		}
		if err := pause(ctx, 2*time.Millisecond); err != nil {
			return fmt.Errorf("waiting until %s: %w", what, err)
		}
	}
}

func pause(ctx context.Context, duration time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(duration):
		return nil
	}
}

func perSecond(count int, elapsed time.Duration) float64 { return float64(count) / elapsed.Seconds() }
