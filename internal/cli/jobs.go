package cli

import (
	"context"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
)

func (c *Invocation) jobsCommand() *cobra.Command {
	return Group("jobs", "List or run scheduled jobs",
		c.WithJSON(&cobra.Command{
			Use: "list", Short: "List jobs with their last and next run", Args: Arguments(0, 0),
			Example: "  pabal jobs list", RunE: c.WithData(c.listJobs),
		}),
		c.WithJSON(&cobra.Command{
			Use: "run NAME", Short: "Run a job now, and wait", Args: Arguments(1, 1),
			ValidArgsFunction: FirstArgument(c.CompleteFromQuery("SELECT name FROM cron_schedules ORDER BY name")),
			Example:           "  pabal jobs run dead-letter-replay", RunE: c.WithData(c.runJob),
		}))
}

func (c *Invocation) listJobs(ctx context.Context, a *app.App, _ []string) error {
	page, err := a.Cron.List(ctx, cron.Filter{}, db.Paging{Size: math.MaxInt32})
	if err != nil {
		return err
	}
	return Report(c, page.Content, func(t *Table) {
		t.Row("NAME", "WHEN", "NEXT RUN", "LAST RUN", "STATUS", "ERROR")
		zone := a.Config.Timezone
		for _, job := range page.Content {
			t.Row(job.Name, job.Expression, LocalTime(job.NextRunAt, zone), LocalTime(job.LastRunAt, zone),
				OrDash(job.LastStatus), fmt.Sprintf("%.100s", OrDash(job.LastError)))
		}
	})
}

type jobResult struct {
	cron.Started
	Outcome bus.Outcome `json:"outcome"`
	Error   *string     `json:"error"`
}

type jobCommand struct {
	role string
	run  func(context.Context, *app.App) error
}

// OverrideJob makes `pabal jobs run` call run instead of a role's job. Use it for a job that only queues work,
// since whoever runs it by hand wants to see that work finish.
func (c *Invocation) OverrideJob(job, role string, run func(context.Context, *app.App) error) {
	c.jobCommands[job] = jobCommand{role, run}
}

func (c *Invocation) runJob(ctx context.Context, a *app.App, args []string) error {
	if own := c.jobCommands[args[0]]; a.Config.HasRole(own.role) {
		return own.run(ctx, a)
	}
	started, err := db.Returning(ctx, a.DB, func(ctx context.Context, tx *db.Tx) (cron.Started, error) {
		started, err := a.Cron.RunNow(ctx, tx, args[0])
		if err == nil && !a.HasHandler(cron.Subscription(started.Job)) {
			err = fmt.Errorf("the job %s is not in this release of pabal, or is off in these settings; "+
				"run it with those of the server", started.Job)
		}
		return started, err
	})
	if err != nil {
		return err
	}
	needed := []string{cron.Subscription(started.Job)}
	if started.Job == ops.ReplayJob {
		// This job waits until its dead letters are handled, so run their workers. Others would start unrelated work.
		letters, err := matchingDead(ctx, a, bus.DeadLetterFilter{Status: bus.Waiting})
		if err != nil {
			return OrLeftQueued(err)
		}
		needed = append(needed, knownSubscriptions(a, letters)...)
	}
	defer a.Work(ctx, needed...)()

	last, err := a.Bus.Await(ctx, cron.Subscription(started.Job), started.EventID)
	if err != nil {
		return OrLeftQueued(err)
	}
	result := jobResult{started, last.Outcome, last.Error}
	err = Report(c, result, func(t *Table) { t.Line("%s: %s", started.Name, last.Outcome) })
	if err == nil && last.Outcome != bus.Succeeded {
		return fmt.Errorf("%s failed: %s", started.Name, OrDash(last.Error))
	}
	return err
}
