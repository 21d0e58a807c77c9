// Package commands is `pabal crawl`.
package commands

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const storedSellers = "SELECT login FROM crawl_sellers ORDER BY login"

type commands struct {
	*cli.Invocation
	options *crawler.Options
	crawler func() *crawler.Service
}

// New returns the commands. service returns the crawler once the database is open.
func New(in *cli.Invocation, options *crawler.Options, service func() *crawler.Service) *cobra.Command {
	c := commands{in, options, service}
	return cli.Group("crawl", "Crawl a shop, and export what was found", c.run(), c.sellers(), c.export())
}

func (c commands) run() *cobra.Command {
	var full bool
	command := &cobra.Command{
		Use: "run LOGIN", Short: "Crawl one shop now, and wait", Args: cli.Arguments(1, 1),
		ValidArgsFunction: cli.FirstArgument(c.CompleteFromQuery(storedSellers)),
		Example:           "  pabal crawl run hanul",
		Long: "Crawl one shop now, and wait. A new seller is registered, and a run that is under way is joined.\n" +
			"An interrupted run is kept: this command or a server carries it on.",
		RunE: c.WithApp(func(ctx context.Context, a *app.App, args []string) error {
			began := a.DB.Now()
			run, err := Crawl(ctx, c.Invocation, a, c.crawler(), args[0], full)
			if err == nil && run.CreatedAt.Before(began.Add(-c.options.StallAfter)) {
				fmt.Fprintln(c.Stderr(), "That run began long ago, so its prices may be old. Starting a new one.")
				run, err = Crawl(ctx, c.Invocation, a, c.crawler(), args[0], full)
			}
			if refusal, refused := errors.AsType[*apperr.Error](err); refused && len(refusal.Fields) == 1 {
				return cli.Usagef("LOGIN %s", refusal.Fields[0].Message) // the field's name is the API's
			}
			if err != nil {
				return cli.OrLeftQueued(err)
			}
			if err := cli.Report(c.Invocation, run, func(t *cli.Table) { DescribeRun(t, args[0], run) }); err != nil {
				return err
			}
			return IncompleteError(run)
		}),
	}
	command.Flags().BoolVar(&full, "full", false, "fetch every item's detail and options, however fresh")
	return c.WithJSON(command)
}

// Crawl starts or joins a seller's run, and works on it until it ends. A server may be working on it too.
func Crawl(ctx context.Context, c *cli.Invocation, a *app.App, s *crawler.Service, login string, full bool,
) (crawler.WholeRun, error) {
	// An interrupted run may have tasks that no message would bring to a worker.
	if err := s.Sweep(ctx); err != nil {
		return crawler.WholeRun{}, err
	}
	id, joined, err := s.StartOrJoin(ctx, login, full)
	if err != nil {
		return crawler.WholeRun{}, err
	}
	run, err := s.FindRun(ctx, id)
	if err != nil {
		return run, err
	}
	if joined {
		fmt.Fprintf(c.Stderr(), "Joining run %s, which is under way.\n", id)
	}
	if full && !run.Full {
		fmt.Fprintln(c.Stderr(), "It is not a full run: repeat this command once it has ended.")
	}

	defer a.Work(ctx, crawler.WorkerSubscription)()
	defer keepSweeping(ctx, a, s)()
	shown := c.NewProgress(login, "tasks", run.Progress.Finished())
	defer shown.Close()
	err = cli.PollUntil(ctx, a, func() (ended bool, err error) {
		if run, err = s.FindRun(ctx, id); err != nil || run.Status != crawler.RunRunning {
			return true, err
		}
		shown.Show(run.Progress.Finished(), run.Progress.Total, delayNote(ctx, a, s, run))
		return false, nil
	})
	return run, err
}

// keepSweeping stands in for the server's job, without which a stuck run would be awaited for ever.
func keepSweeping(ctx context.Context, a *app.App, s *crawler.Service) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var sweeping sync.WaitGroup
	sweeping.Go(func() { bus.Every(ctx, a.Config.Bus.Lease, a.Log, "sweeping", s.Sweep) })
	return func() {
		cancel()
		sweeping.Wait()
	}
}

// delayNote says why a run stands still, if that is known.
func delayNote(ctx context.Context, a *app.App, s *crawler.Service, run crawler.WholeRun) string {
	if until, err := crawler.PausedUntil(ctx, a.DB); err == nil && until.After(a.DB.Now()) {
		return "paused by the site until " + cli.LocalTime(&until, a.Config.Timezone)
	}
	if run.Progress.Finished() > 0 {
		return ""
	}
	// With a wrong address or no network, the first task's retries would pass in silence.
	waiting, err := s.ListTasks(ctx, crawler.TaskFilter{RunID: run.ID, Status: crawler.TaskRetry}, db.Paging{Size: 1})
	if err != nil || len(waiting.Content) == 0 {
		return ""
	}
	task, err := s.FindTask(ctx, waiting.Content[0].ID)
	if err != nil || len(task.Attempts) == 0 {
		return ""
	}
	return "will retry: " + cli.OrDash(task.Attempts[len(task.Attempts)-1].Error)
}

// DescribeRun prints how a run ended.
func DescribeRun(t *cli.Table, login string, run crawler.WholeRun) {
	t.Line("%s: %s. %s, %s, %s (run %s)", login, run.Status,
		cli.Counted(run.ItemsSeen, "item"), cli.Counted(run.Changes, "change"), cli.Counted(run.Requests, "request"), run.ID)
	if run.Status == crawler.RunSuccess && run.Message != nil {
		t.Line("Note: %s.", *run.Message)
	}
	if run.Progress.Succeeded == run.Progress.Total && run.ItemsCounted == 0 && run.RetryOfTaskID == nil {
		t.Line("The shop lists nothing. If it should, check that %s is the seller's login on MustIt.", login)
	}
	if run.NotFound > 0 {
		t.Line("The site answered 404 to %s for details and options.", cli.Counted(run.NotFound, "request"))
	}
	if run.Rejected > 0 {
		t.Line("Set aside: %s.", cli.Counted(run.Rejected, "item"))
	}
	for _, item := range run.RejectedItems[:min(len(run.RejectedItems), 10)] {
		if item.ItemNo == nil {
			t.Line("  %s: %.80s", item.Reason, item.Excerpt)
		} else {
			t.Line("  item %d: %s", *item.ItemNo, item.Reason)
		}
	}
}

// IncompleteError is the error of a run that did not succeed.
func IncompleteError(run crawler.WholeRun) error {
	if run.Status == crawler.RunSuccess {
		return nil
	}
	message := "the run ended " + string(run.Status)
	if run.Message != nil {
		message += ": " + *run.Message
	}
	if run.LastError != nil && *run.LastError != cli.OrDash(run.Message) {
		message += "\nthe last failure: " + *run.LastError
	}
	return errors.New(message)
}
