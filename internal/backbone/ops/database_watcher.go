package ops

import (
	"context"
	"log/slog"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// CauseLogHeld is the cause of the alert that an open read is making SQLite's write-ahead log grow.
const CauseLogHeld = "sqlite-log-held"

// heldFor is how long a read must hold the log before it alerts, so that an ordinary backup or export does not.
const heldFor = time.Minute

// DatabaseWatcher notices what goes wrong with a database while no statement fails.
type DatabaseWatcher struct {
	db  *db.DB
	log *slog.Logger

	granted int
	// held is the log at the last look, and heldSince is when the read that holds it was first seen.
	held      db.Log
	heldSince time.Time
	// alertedAt is the size of the log that the open alert tells of, 0 for none, or -1 if that is not known.
	alertedAt int64
}

// NewDatabaseWatcher returns a watcher that does nothing until Step is called.
func NewDatabaseWatcher(d *db.DB, log *slog.Logger) *DatabaseWatcher {
	return &DatabaseWatcher{db: d, log: log, alertedAt: -1}
}

// Step checks once. Call it every few seconds, from one goroutine. Its ping makes an idle process notice a lost SQLite
// file, and disconnect from a standby server.
func (w *DatabaseWatcher) Step(ctx context.Context) error {
	if err := w.db.Ping(ctx); err != nil {
		return err
	}
	granted := w.db.ConnectionsGranted()
	if granted > 0 && w.granted == 0 {
		w.log.Warn("the database allows fewer connections than database.max_connections, so work waits for one",
			"connections", granted)
	}
	w.granted = granted
	return w.watchLog(ctx)
}

func (w *DatabaseWatcher) watchLog(ctx context.Context) error {
	log, err := w.db.InspectLog(ctx)
	if err != nil {
		return err
	}
	now := w.db.Now()
	if !w.held.Held() || log.CopiedBytes != w.held.CopiedBytes || now.Before(w.heldSince) {
		w.heldSince = now
	}
	switch w.held = log; {
	case !log.Held() && w.alertedAt != 0:
		return w.store(ctx, 0, func(ctx context.Context, tx *db.Tx) error { return alert.Resolve(ctx, tx, CauseLogHeld) })
	case log.Held() && now.Sub(w.heldSince) >= heldFor && log.Bytes >= 2*w.alertedAt:
		return w.store(ctx, log.Bytes, func(ctx context.Context, tx *db.Tx) error {
			return alert.Raise(ctx, tx, CauseLogHeld, alert.High,
				"SQLite's log has grown to %d MiB, and grows until the disk is full, because a program holds a read "+
					"open on the database. End that read: look for a sqlite3 shell, a database browser or a stuck export.",
				log.Bytes>>20)
		})
	}
	return nil
}

func (w *DatabaseWatcher) store(ctx context.Context, alertedAt int64, change db.Work) error {
	err := w.db.Write(ctx, change)
	if err == nil {
		w.alertedAt = alertedAt
	}
	return err
}
