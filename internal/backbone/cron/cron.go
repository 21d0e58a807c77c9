// Package cron fires durable schedules once per slot, however many processes run.
//
// Firing a slot is one transaction that moves the schedule on and publishes an event. The job
// is that event's handler, so retries, crash recovery and dead letters are the bus's, and order
// per key keeps a schedule's runs from overlapping.
package cron

import (
	"context"
	"embed"
	"log/slog"
	"maps"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: "cron", Files: migrations} }

// Slot is one firing of a schedule: the payload that its job receives.
type Slot struct {
	Schedule string `json:"schedule"`
	Argument string `json:"argument"`
	// Time is when the slot was due, however late it runs; for a run by hand, when it was asked for.
	Time time.Time `json:"slotTime"`
}

// Job is work that schedules start. It sets Run or Commit.
type Job struct {
	Name string
	// Expression gives the job one schedule of its own name. Without it, Put makes its schedules.
	Expression string
	Missed     Missed
	// Run is called at least once for each slot, outside any transaction.
	Run func(ctx context.Context, slot Slot) error
	// Commit takes effect exactly once for each slot.
	Commit func(ctx context.Context, tx *db.Tx, slot Slot) error
	// QueuedRun is set by a job that only queues its work, whose outcome is then shown as the job's.
	QueuedRun FindQueuedRun
}

// Options configure a Scheduler.
type Options struct {
	PollInterval, Grace time.Duration

	// Zone is the time zone of the jobs' own schedules.
	Zone *time.Location
	Log  *slog.Logger
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("cron.poll_interval", "500ms", &o.PollInterval, settings.Duration,
			"How often the scheduler looks for slots that are due"),
		settings.New("cron.grace", "1m", &o.Grace, settings.Duration,
			"How late a slot may fire before it counts as missed"),
	}
}

const jobTimeout = time.Hour

// Scheduler holds this process's jobs. Add them before the bus is registered.
type Scheduler struct {
	db      *db.DB
	bus     *bus.Bus
	options Options
	jobs    map[string]Job
}

// New returns a scheduler with no jobs.
func New(d *db.DB, b *bus.Bus, options Options) *Scheduler {
	return &Scheduler{db: d, bus: b, options: options, jobs: map[string]Job{}}
}

// Subscription names the bus subscription that runs a job.
func Subscription(job string) string { return "job." + job }

func topic(job string) bus.Topic[Slot] { return bus.Topic[Slot]("cron." + job) }

// Add makes a job known.
func (s *Scheduler) Add(job Job) {
	s.jobs[job.Name] = job
	subscription := bus.Subscription{Name: Subscription(job.Name), Ordered: true, Timeout: jobTimeout, Concurrency: 4}
	topic(job.Name).HandleCall(s.bus, subscription, job.handle)
}

func (j Job) handle(ctx context.Context, _ *bus.Lease, slot Slot) (db.Work, error) {
	if j.Run != nil {
		return nil, j.Run(ctx, slot)
	}
	return func(ctx context.Context, tx *db.Tx) error { return j.Commit(ctx, tx, slot) }, nil
}

// Jobs returns the names of this process's jobs, sorted.
func (s *Scheduler) Jobs() db.List[string] { return slices.Sorted(maps.Keys(s.jobs)) }
