package collector

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// strandedRuns returns the unfinished runs that have no pending message, such as after a dead letter.
func strandedRuns(ctx context.Context, q db.Querier) ([]Run, error) {
	unfinished, err := runs.All(ctx, q, "WHERE status = ? ORDER BY id", RunRunning)
	if err != nil {
		return nil, err
	}
	var stranded []Run
	for _, run := range unfinished {
		pending, err := bus.Pending(ctx, q, SweeperSubscription, run.eventID)
		if err != nil {
			return nil, err
		}
		if !pending[run.eventID] {
			stranded = append(stranded, run)
		}
	}
	return stranded, nil
}

// CheckQueued returns an error if a run is stranded, so that the caller stops waiting for it.
func (s *Service) CheckQueued(ctx context.Context, id string) error {
	return s.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		stranded, err := strandedRuns(ctx, tx)
		if slices.ContainsFunc(stranded, func(run Run) bool { return run.ID == id }) {
			return fmt.Errorf("the message of run %s is a dead letter; "+
				"`pabal dead list` says why, and the next sweep queues it again", id)
		}
		return err
	})
}

// requeueStranded gives each stranded run a new message, so that every run ends.
func (s *Service) requeueStranded(ctx context.Context) error {
	stranded, err := strandedRuns(ctx, s.db)
	for _, run := range stranded {
		lost := run.eventID
		run.eventID = bus.NewEventID()
		err = errors.Join(err, s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			// It may have ended, or been queued by another process, since it was read.
			changed, err := tx.Affect(ctx, "UPDATE news_runs SET event_id = ? WHERE id = ? AND event_id = ? AND status = ?",
				run.eventID, run.ID, lost, RunRunning)
			if err != nil || changed == 0 {
				return err
			}
			return s.queue(ctx, tx, run)
		}))
	}
	return err
}
