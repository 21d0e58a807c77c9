package collector

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// ErrOff refuses a sweep because there is no API key.
var ErrOff = apperr.New(apperr.Unavailable, "COLLECTOR_OFF",
	"the collector is off: set news.api_key (PABAL_NEWS_API_KEY or SAFETYDATA_API_KEY) to your key from safetydata.go.kr")

// sweepMessage asks the sweeper to continue a run. The run's state is in its row, not here.
type sweepMessage struct {
	RunID     string `json:"runId"`
	StartDate Day    `json:"startDate"`
}

// Start queues a backfill from a day, or a regular sweep if from is "". If the same sweep is still unfinished, it
// returns that one, so that requests do not pile up during a pause.
func (s *Service) Start(ctx context.Context, tx *db.Tx, from Day) (Run, error) {
	if today := dayOf(tx.Now()); from > today {
		return Run{}, apperr.InvalidField("startDate", "DAY_IN_FUTURE",
			"%s is in the future; in Korea it is %s", from, today)
	}
	if !s.Enabled() {
		return Run{}, ErrOff
	}
	covered, err := lockCoverage(ctx, tx)
	if err != nil {
		return Run{}, err
	}
	id := uuid.Must(uuid.NewV7()).String()
	run := Run{ID: id, Kind: Backfill, StartDate: from, Status: RunRunning, CreatedAt: tx.Now()}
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
	err = tx.Exec(ctx, "INSERT INTO news_runs (id, kind, start_date, open_name, event_id, status, reading, created_at) "+
		"VALUES (?, ?, ?, ?, ?, ?, '{}', ?)",
		run.ID, run.Kind, run.StartDate, run.openName(), run.eventID, run.Status, run.CreatedAt)
	if err != nil {
		return Run{}, err
	}
	run.fillFromProgress()
	return run, s.queue(ctx, tx, run)
}

func (s *Service) queue(ctx context.Context, tx *db.Tx, run Run) error {
	return sweepRequested.Publish(ctx, s.bus, tx, sweepMessage{RunID: run.ID, StartDate: run.StartDate},
		bus.Meta{ID: run.eventID, Key: orderingKey, Subject: run.ID})
}

// Collect is Start in a transaction of its own, after requeueStranded.
func (s *Service) Collect(ctx context.Context, from Day) (Run, error) {
	if err := s.requeueStranded(ctx); err != nil {
		return Run{}, err
	}
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Run, error) { return s.Start(ctx, tx, from) })
}
