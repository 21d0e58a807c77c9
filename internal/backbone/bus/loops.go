package bus

import (
	"context"
	"log/slog"
	"time"
)

// Every runs step now and after each interval until ctx ends. A run of failures, as in an
// outage, is logged when it begins and when it ends.
func Every(ctx context.Context, interval time.Duration, log *slog.Logger, activity string,
	step func(context.Context) error) {
	failures := failureLog{log: log, activity: activity}
	for ok := true; ok; ok = Pause(ctx, interval) {
		failures.note(ctx, step(ctx))
	}
}

// Repeat is Every for a step that does its own waiting: it pauses only after a failure.
func Repeat(ctx context.Context, delay time.Duration, log *slog.Logger, activity string, step func(context.Context) error) {
	failures := failureLog{log: log, activity: activity}
	for ctx.Err() == nil {
		err := step(ctx)
		if failures.note(ctx, err); err != nil {
			Pause(ctx, delay)
		}
	}
}

type failureLog struct {
	log      *slog.Logger
	activity string
	failing  bool
}

func (t *failureLog) note(ctx context.Context, err error) {
	if ctx.Err() != nil || t.failing == (err != nil) {
		return
	}
	if t.failing = err != nil; t.failing {
		t.log.Error(t.activity+" failed; trying again", "error", err)
	} else {
		t.log.Info(t.activity + " works again")
	}
}

// Pause waits, and reports false if ctx ended first.
func Pause(ctx context.Context, duration time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(duration):
		return true
	}
}

// withGrace returns a context with the values of ctx that ends a grace period after it.
func withGrace(ctx context.Context, grace time.Duration) (context.Context, context.CancelFunc) {
	longer, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() {
		Pause(longer, grace)
		cancel()
	})
	return longer, func() {
		stop()
		cancel()
	}
}
