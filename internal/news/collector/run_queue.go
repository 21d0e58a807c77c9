package collector

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// sweepMessage asks the sweeper to continue a run. The run's state is in its row, not here.
type sweepMessage struct {
	RunID     string `json:"runId"`
	StartDate Day    `json:"startDate"`
}

// Start is StartEach for every data set that has a key. It returns the first run: the articles', if they have one.
func (s *Service) Start(ctx context.Context, tx *db.Tx, from Day) (Run, error) {
	return firstRun(s.StartEach(ctx, tx, "", from))
}

func firstRun(started []Run, err error) (Run, error) {
	if err != nil {
		return Run{}, err
	}
	return started[0], nil
}

// StartEach queues a backfill from a day, or a regular sweep if from is "". It does so for the one data set that is
// named, or else for each that has a key.
func (s *Service) StartEach(ctx context.Context, tx *db.Tx, only DataSet, from Day) ([]Run, error) {
	if today := dayOf(tx.Now()); from > today {
		return nil, apperr.InvalidField("startDate", "DAY_IN_FUTURE",
			"%s is in the future; in Korea it is %s", from, today)
	}
	sets, err := s.options.chosen(only)
	if err != nil {
		return nil, err
	}
	// Every coverage is locked before anything else is.
	for _, set := range sets {
		if _, err := lockCoverage(ctx, tx, set); err != nil {
			return nil, err
		}
	}
	started := make([]Run, len(sets))
	for i, set := range sets {
		if started[i], err = s.startRun(ctx, tx, set, from); err != nil {
			return nil, err
		}
	}
	return started, nil
}

// startRun returns the same sweep if it is still unfinished, so that requests do not pile up during a pause.
func (s *Service) startRun(ctx context.Context, tx *db.Tx, set *dataSet, from Day) (Run, error) {
	covered, err := lockCoverage(ctx, tx, set)
	if err != nil {
		return Run{}, err
	}
	id := uuid.Must(uuid.NewV7()).String()
	run := Run{ID: id, DataSet: set.name, Kind: Backfill, StartDate: from, Status: RunRunning, CreatedAt: tx.Now()}
	if from == "" {
		run.Kind = Regular
		if run.StartDate, err = regularStart(ctx, tx, covered); err != nil {
			return Run{}, err
		}
	}
	switch unfinished, err := runs.One(ctx, tx, "WHERE open_name = ?", run.openName()); {
	case err == nil:
		unfinished.fillFromProgress()
		return unfinished, nil
	case !errors.Is(err, db.ErrNotFound):
		return Run{}, err
	}
	run.eventID = bus.NewEventID()
	err = tx.Exec(ctx, "INSERT INTO news_runs "+
		"(id, data_set, kind, start_date, open_name, event_id, status, reading, created_at) "+
		"VALUES (?, ?, ?, ?, ?, ?, ?, '{}', ?)",
		run.ID, run.DataSet, run.Kind, run.StartDate, run.openName(), run.eventID, run.Status, run.CreatedAt)
	if err != nil {
		return Run{}, err
	}
	run.fillFromProgress()
	return run, s.queue(ctx, tx, run)
}

func (s *Service) queue(ctx context.Context, tx *db.Tx, run Run) error {
	return run.set().requested.Publish(ctx, s.bus, tx, sweepMessage{RunID: run.ID, StartDate: run.StartDate},
		bus.Meta{ID: run.eventID, Key: run.set().slug, Subject: run.ID})
}

// Collect is Start in a transaction of its own.
func (s *Service) Collect(ctx context.Context, from Day) (Run, error) {
	return firstRun(s.CollectEach(ctx, "", from))
}

// CollectEach is StartEach in a transaction of its own, after requeueStranded.
func (s *Service) CollectEach(ctx context.Context, only DataSet, from Day) ([]Run, error) {
	if err := s.requeueStranded(ctx); err != nil {
		return nil, err
	}
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) ([]Run, error) {
		return s.StartEach(ctx, tx, only, from)
	})
}

// strandedRuns returns the unfinished runs that have no pending message, such as after a dead letter.
func strandedRuns(ctx context.Context, q db.Querier) ([]Run, error) {
	unfinished, err := runs.All(ctx, q, "WHERE status = ? ORDER BY id", RunRunning)
	if err != nil {
		return nil, err
	}
	var stranded []Run
	for _, run := range unfinished {
		pending, err := bus.Pending(ctx, q, run.set().subscription, run.eventID)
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
