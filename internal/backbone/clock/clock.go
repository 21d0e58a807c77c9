// Package clock repairs stored times after a clock that ran ahead has been corrected.
//
// Whatever was scheduled under the wrong clock would otherwise wait for as long as that clock was
// ahead. Each package therefore declares Repairs, which recompute the times that lie further ahead
// than they could have been set. They change the times that work waits for, and leave history alone.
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

// tolerance leaves room for the clocks of two machines to differ. A smaller error is waited out.
const tolerance = 5 * time.Minute

// Horizon returns the latest moment that any correct clock can show now.
func Horizon(d *db.DB) time.Time { return d.Now().Add(tolerance) }

// Repair recomputes one kind of stored time.
type Repair struct {
	// Of names the kind, for people: "schedules".
	Of string
	// Run returns how many it has recomputed. It runs every minute, so unless it finds one it must
	// read little and write nothing.
	Run func(ctx context.Context, d *db.DB) (recomputed int64, err error)
}

// Column is a stored time with a known limit.
type Column struct {
	Table, Name string
	// Among, if set, is a condition that lets an index find the rows.
	Where string
	// MaxAhead is how far ahead a correct clock can set the time. A later one is reset to now plus Becomes.
	MaxAhead, ResetTo time.Duration
}

// Repair resets the column's times that lie too far ahead. Use it as the Run of a Repair.
func (c Column) Repair(ctx context.Context, d *db.DB) (int64, error) {
	ahead := db.Filter{}.AndIf(c.Where != "", c.Where).And(c.Name+" > ?", Horizon(d).Add(c.MaxAhead))
	found, err := db.Values[int](ctx, d, "SELECT 1 FROM "+c.Table+ahead.Where()+" LIMIT 1", ahead.Args()...)
	if err != nil || len(found) == 0 {
		return 0, err
	}
	return db.Returning(ctx, d, func(ctx context.Context, tx *db.Tx) (int64, error) {
		args := append([]any{tx.Now().Add(c.ResetTo)}, ahead.Args()...)
		return tx.Affect(ctx, "UPDATE "+c.Table+" SET "+c.Name+" = ?"+ahead.Where(), args...)
	})
}

// Cause names the alert that says that times were recomputed. It stays open until a person resolves it.
const Cause = "clock-was-ahead"

const (
	checkInterval = time.Minute
	maxInterval   = 24 * time.Hour
)

// Watcher runs repairs when it starts, when its clock steps back, and every minute, since the wrong
// clock may have been another process's.
type Watcher struct {
	db      *db.DB
	log     *slog.Logger
	repairs []Repair

	lastReading, nextCheck time.Time
	// interval doubles while each check finds something. A machine whose clock is still ahead fires every
	// schedule that is pulled back, and would otherwise do so each minute.
	interval time.Duration
}

// NewWatcher returns a watcher that does nothing until Step is called.
func NewWatcher(d *db.DB, log *slog.Logger, repairs []Repair) *Watcher {
	return &Watcher{db: d, log: log, repairs: repairs, interval: checkInterval}
}

// Step runs the repairs if they are due. Call it every second or so, from one goroutine.
func (w *Watcher) Step(ctx context.Context) error {
	now := w.db.Now()
	if now.Before(w.lastReading.Add(-time.Second)) {
		w.nextCheck, w.interval = now, checkInterval
	}
	if w.lastReading = now; now.Before(w.nextCheck) {
		return nil
	}
	found, err := w.repair(ctx)
	if !found {
		w.interval = checkInterval
	}
	w.nextCheck = now.Add(w.interval)
	if found {
		w.interval = min(2*w.interval, maxInterval)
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
