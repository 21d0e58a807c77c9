package main

import (
	"context"
	"time"

	"github.com/prometheus/procfs"
)

// ticksPerSecond is the resolution of the CPU time that Linux reports.
const ticksPerSecond = 100

func timeToReady(ctx context.Context, t *trial) (float64, error) {
	d, err := t.newDatabase(ctx, sqlite)
	if err != nil {
		return 0, err
	}
	start := time.Now()
	_, err = t.serve(ctx, d)
	return time.Since(start).Seconds() * 1000, err
}

// idleCPU counts at least one tick, since less cannot be seen.
func idleCPU(span time.Duration) measurement {
	return func(ctx context.Context, t *trial) (float64, error) {
		before, after, err := watchIdle(ctx, t, span)
		t.side.residentMB = float64(after.ResidentMemory()) / 1e6
		ticks := max(1, after.UTime+after.STime-before.UTime-before.STime)
		return 100 * float64(ticks) / ticksPerSecond / span.Seconds(), err
	}
}

// watchIdle reads a server's state before and after a span, which begins once its start is over.
func watchIdle(ctx context.Context, t *trial, span time.Duration) (before, after procfs.ProcStat, err error) {
	d, err := t.newDatabase(ctx, sqlite)
	if err != nil {
		return before, after, err
	}
	s, err := t.serve(ctx, d)
	if err != nil {
		return before, after, err
	}
	process, err := procfs.NewProc(s.pid)
	if err != nil {
		return before, after, err
	}
	statAfter := func(wait time.Duration) (procfs.ProcStat, error) {
		if err := pause(ctx, wait); err != nil {
			return procfs.ProcStat{}, err
		}
		return process.Stat()
	}
	if before, err = statAfter(time.Second); err == nil {
		after, err = statAfter(span)
	}
	return before, after, err
}
