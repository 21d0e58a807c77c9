package cron

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/clock"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/cronexpr"
)

// Schedule says when a job runs, and with what argument.
type Schedule struct {
	Name       string `json:"name"`
	Job        string `json:"job"`
	Argument   string `json:"-"`
	Expression string `json:"cronExpression"`
	Timezone   string `json:"timezone"`
}

func (s Schedule) parse() (cronexpr.Expression, error) {
	zone, err := time.LoadLocation(s.Timezone)
	if err != nil {
		return cronexpr.Expression{}, err
	}
	return cronexpr.Parse(s.Expression, zone)
}

// State is a stored schedule with its last and next run.
type State struct {
	Schedule
	NextRunAt   *time.Time `json:"nextRunAt"`
	LastRunAt   *time.Time `json:"lastRunAt" doc:"The slot that fired last."`
	LastEventID *string    `json:"lastEventId" doc:"For traces/{id}."`
	LastStatus  *string    `json:"lastStatus" doc:"RUNNING, SUCCESS or FAILED; null once the run's record is pruned."`
	LastError   *string    `json:"lastError"`
	QueuedRun   *QueuedRun `json:"queuedRun,omitempty" doc:"The crawl or the sweep that the last slot queued. lastStatus follows it."`
}

var states = db.Source[State]{
	From: "cron_schedules", Columns: "name, job, argument, expression, timezone, next_at, last_slot_at, last_event_id",
	Fields: func(s *State) []any {
		return []any{&s.Name, &s.Job, &s.Argument, &s.Expression, &s.Timezone, &s.NextRunAt, &s.LastRunAt, &s.LastEventID}
	},
}

// Put stores a schedule. One that is stored already with the same times keeps its next slot,
// so a restart neither loses nor repeats one.
func Put(ctx context.Context, tx *db.Tx, s Schedule) error {
	return put(ctx, tx, s, true)
}

func put(ctx context.Context, tx *db.Tx, s Schedule, replace bool) error {
	expression, err := s.parse()
	if err != nil {
		return fmt.Errorf("schedule %s: %w", s.Name, err)
	}
	first, _ := expression.Next(tx.Now())
	inserted, err := tx.InsertIfNew(ctx,
		"INSERT INTO cron_schedules (name, job, argument, expression, timezone, next_at) VALUES (?, ?, ?, ?, ?, ?)",
		s.Name, s.Job, s.Argument, s.Expression, s.Timezone, db.NullIfZero(first))
	if err != nil || inserted || !replace {
		return err
	}
	return tx.Exec(ctx, "UPDATE cron_schedules SET expression = ?, timezone = ?, next_at = ? "+
		"WHERE name = ? AND (expression <> ? OR timezone <> ?)",
		s.Expression, s.Timezone, db.NullIfZero(first), s.Name, s.Expression, s.Timezone)
}

// Remove deletes a schedule, if it exists. A slot that has fired already still runs.
func Remove(ctx context.Context, tx *db.Tx, name string) error {
	return tx.Exec(ctx, "DELETE FROM cron_schedules WHERE name = ?", name)
}

// NextRuns returns the next slot of each named schedule that exists, or nil if it will not fire again.
func NextRuns(ctx context.Context, q db.Querier, names ...string) (map[string]*time.Time, error) {
	const query = "SELECT name, next_at FROM cron_schedules WHERE name IN (?)"
	return db.Pairs[string, *time.Time](ctx, q, query, db.List[string](names))
}

// Register stores the jobs' own schedules. Only a process that will fire them passes replace:
// a command run with other settings must not retime the server's jobs.
func (s *Scheduler) Register(ctx context.Context, replace bool) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		for _, name := range s.Jobs() {
			own := Schedule{Name: name, Job: name, Expression: s.jobs[name].Expression, Timezone: s.options.Zone.String()}
			if own.Expression == "" {
				continue
			}
			if err := put(ctx, tx, own, replace); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *State) running(ctx context.Context, q db.Querier) (bool, error) {
	if s.LastEventID == nil {
		return false, nil
	}
	pending, err := bus.Pending(ctx, q, Subscription(s.Job), *s.LastEventID)
	return len(pending) > 0, err
}

func lockSchedule(ctx context.Context, tx *db.Tx, name string) (State, error) {
	state, err := states.One(ctx, tx, "WHERE name = ? FOR UPDATE", name)
	missing := apperr.New(apperr.NotFound, "JOB_NOT_FOUND", "there is no job %q; `pabal jobs list` shows them", name)
	return state, db.IfMissing(err, missing)
}

// ClockRepairs reset the schedules that a clock which ran ahead has moved past their next slot.
func (s *Scheduler) ClockRepairs() []clock.Repair {
	return []clock.Repair{{Of: "schedules", Run: s.repairNextSlots}}
}

// repairNextSlots takes the schedules that share an expression together, as there may be thousands.
func (s *Scheduler) repairNextSlots(ctx context.Context, d *db.DB) (repaired int64, err error) {
	type group struct {
		Schedule
		latest time.Time
	}
	horizon := clock.Horizon(d)
	groups, err := db.All(ctx, d, func(g *group) []any { return []any{&g.Expression, &g.Timezone, &g.latest} },
		"SELECT expression, timezone, MAX(next_at) FROM cron_schedules WHERE next_at > ? AND job IN (?) "+
			"GROUP BY expression, timezone", horizon, s.Jobs())
	for _, g := range groups {
		expression, unreadable := g.parse()
		if unreadable != nil {
			continue // FireDue reports it
		}
		furthest, fires := expression.Next(horizon)
		if !fires || !g.latest.After(furthest) {
			continue
		}
		moved, failure := db.Returning(ctx, d, func(ctx context.Context, tx *db.Tx) (int64, error) {
			next, _ := expression.Next(tx.Now())
			return tx.Affect(ctx, "UPDATE cron_schedules SET next_at = ? "+
				"WHERE next_at > ? AND expression = ? AND timezone = ? AND job IN (?)",
				next, furthest, g.Expression, g.Timezone, s.Jobs())
		})
		repaired, err = repaired+moved, errors.Join(err, failure)
	}
	return repaired, err
}
