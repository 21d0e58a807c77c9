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
	"github.com/pabal-dev/pabal/internal/news/collector"
)

func (c *invocation) jobsCommand() *cobra.Command {
	return group("jobs", "List or run scheduled jobs",
		c.withJSON(&cobra.Command{Use: "list", Short: "List jobs with their last and next run", Args: arguments(0, 0), RunE: c.withData(c.listJobs)}),
		c.withJSON(&cobra.Command{Use: "run NAME", Short: "Run a job now, and wait", Args: arguments(1, 1), RunE: c.withData(c.runJob)}))
}

func (c *invocation) listJobs(ctx context.Context, a *app.App, _ []string) error {
	page, err := a.Cron.List(ctx, cron.Filter{}, db.Paging{Size: math.MaxInt32})
	if err != nil {
		return err
	}
	return report(c, page.Content, func(t *table) {
		t.row("NAME", "WHEN", "NEXT RUN", "LAST RUN", "STATUS", "ERROR")
		for _, job := range page.Content {
			t.row(job.Name, job.Expression, localTime(job.NextRunAt, a.Config.Timezone), localTime(job.LastRunAt, a.Config.Timezone),
				orDash(job.LastStatus), fmt.Sprintf("%.100s", orDash(job.LastError)))
		}
	})
}

type jobResult struct {
	cron.Started
	Outcome bus.Outcome `json:"outcome"`
	Error   *string     `json:"error"`
}

func (c *invocation) runJob(ctx context.Context, a *app.App, args []string) error {
	if args[0] == collector.CollectJob && a.News != nil {
		// The job only queues a sweep; whoever runs it by hand wants to see that through.
		return c.collectNews(ctx, a, "")
	}
	started, err := db.Returning(ctx, a.DB, func(ctx context.Context, tx *db.Tx) (cron.Started, error) {
		started, err := a.Cron.RunNow(ctx, tx, args[0])
		if err == nil && !a.Knows(cron.Subscription(started.Job)) {
			err = fmt.Errorf("the job %s is not in this release of pabal, or is off in these settings; run it with those of the server", started.Job)
		}
		return started, err
	})
	if err != nil {
		return err
	}
	needed := []string{cron.Subscription(started.Job)}
	if started.Job == ops.ReplayJob {
		// It waits for the workers of what it replays. Any others would take up unrelated work, such as a crawl.
		letters, err := matchingDead(ctx, a, bus.DeadLetterFilter{Status: bus.Waiting})
		if err != nil {
			return orLeftQueued(err)
		}
		needed = append(needed, knownSubscriptions(a, letters)...)
	}
	defer a.Work(ctx, needed...)()

	last, err := a.Bus.Await(ctx, cron.Subscription(started.Job), started.EventID)
	if err != nil {
		return orLeftQueued(err)
	}
	err = report(c, jobResult{Started: started, Outcome: last.Outcome, Error: last.Error}, func(t *table) { t.line("%s: %s", started.Name, last.Outcome) })
	if err == nil && last.Outcome != bus.Succeeded {
		return fmt.Errorf("%s failed: %s", started.Name, orDash(last.Error))
	}
	return err
}
