package clock

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Cause is that of the alert which says that times were recomputed. It stays until a person resolves it.
const Cause = "clock-was-ahead"

const (
	lookInterval = time.Minute
	longestRest  = 24 * time.Hour
)

// Watcher runs repairs when it starts, when its clock steps back, and every minute, since the wrong
// clock may have been another process's.
type Watcher struct {
	db      *db.DB
	log     *slog.Logger
	repairs []Repair

	lastReading, nextLook time.Time
	// rest doubles while each look finds something. A machine whose clock is still ahead fires every
	// schedule that is pulled back, and would otherwise do so each minute.
	rest time.Duration
}

// NewWatcher returns a watcher that does nothing until Step is called.
func NewWatcher(d *db.DB, log *slog.Logger, repairs []Repair) *Watcher {
	return &Watcher{db: d, log: log, repairs: repairs, rest: lookInterval}
}

// Step runs the repairs if they are due. Call it every second or so, from one goroutine.
func (w *Watcher) Step(ctx context.Context) error {
	now := w.db.Now()
	if now.Before(w.lastReading.Add(-time.Second)) {
		w.nextLook, w.rest = now, lookInterval
	}
	if w.lastReading = now; now.Before(w.nextLook) {
		return nil
	}
	found, err := w.repair(ctx)
	if !found {
		w.rest = lookInterval
	}
	w.nextLook = now.Add(w.rest)
	if found {
		w.rest = min(2*w.rest, longestRest)
	}
	return err
}

func (w *Watcher) repair(ctx context.Context) (found bool, failures error) {
	var counts []string
	for _, repair := range w.repairs {
		recomputed, err := repair.Run(ctx, w.db)
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", repair.Of, err))
		}
		if recomputed > 0 {
			counts = append(counts, fmt.Sprintf("%s (%d)", repair.Of, recomputed))
		}
	}
	if len(counts) == 0 {
		return false, failures
	}
	recomputed := strings.Join(counts, ", ")
	w.log.Warn("stored times lay too far ahead, as after a clock was set back, and were recomputed", "of", recomputed)
	return true, errors.Join(failures, w.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return alert.Raise(ctx, tx, Cause, alert.Warning,
			"Stored times lay too far ahead, as after a clock was set back, and were recomputed: %s. "+
				"If this repeats, two machines disagree about the time; keep their clocks by NTP.", recomputed)
	}))
}
