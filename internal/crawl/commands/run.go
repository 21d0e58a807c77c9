package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

func (c *invocation) crawlRunCommand() *cobra.Command {
	var full bool
	command := &cobra.Command{
		Use: "run LOGIN", Short: "Crawl one shop now, and wait", Args: arguments(1, 1),
		Long: "Crawl one shop now, and wait. A new seller is registered, and a run that is under way is joined.\n" +
			"An interrupted run is kept: this command or a server carries it on.",
		RunE: c.withApp(func(ctx context.Context, a *app.App, args []string) error {
			began := a.DB.Now()
			run, err := c.crawlShop(ctx, a, args[0], full)
			if err == nil && run.CreatedAt.Before(began.Add(-a.Config.Crawl.StallAfter)) {
				fmt.Fprintln(c.stderr, "That run began long ago, so its prices may be old. Starting a new one.")
				run, err = c.crawlShop(ctx, a, args[0], full)
			}
			if refusal, refused := errors.AsType[*apperr.Error](err); refused && len(refusal.Fields) == 1 {
				return usagef("LOGIN %s", refusal.Fields[0].Message) // the field's name is the API's
			}
			if err != nil {
				return orLeftQueued(err)
			}
			if err := report(c, run, func(t *table) { describeRun(t, args[0], run) }); err != nil {
				return err
			}
			return shortfall(run)
		}),
	}
	command.Flags().BoolVar(&full, "full", false, "fetch every item's detail and options, however fresh")
	return c.withJSON(command)
}

// crawlShop works on a seller's run, beside any server, until it ends.
func (c *invocation) crawlShop(ctx context.Context, a *app.App, login string, full bool) (crawler.WholeRun, error) {
	// An interrupted run may have tasks that no message would bring to a worker.
	if err := a.Crawl.Sweep(ctx); err != nil {
		return crawler.WholeRun{}, err
	}
	id, joined, err := a.Crawl.StartOrJoin(ctx, login, full)
	if err != nil {
		return crawler.WholeRun{}, err
	}
	run, err := a.Crawl.FindRun(ctx, id)
	if err != nil {
		return run, err
	}
	if joined {
		fmt.Fprintf(c.stderr, "Joining run %s, which is under way.\n", id)
	}
	if full && !run.Full {
		fmt.Fprintln(c.stderr, "It is not a full run: repeat this command once it has ended.")
	}

	defer a.Work(ctx, crawler.WorkerSubscription)()
	defer keepSweeping(ctx, a, c.logger(a.Config.Log))()
	shown := c.newProgress(login, "tasks", run.Progress.Finished())
	defer shown.close()
	err = pollUntil(ctx, a, func() (ended bool, err error) {
		if run, err = a.Crawl.FindRun(ctx, id); err != nil || run.Status != crawler.RunRunning {
			return true, err
		}
		shown.show(run.Progress.Finished(), run.Progress.Total, delayNote(ctx, a, run))
		return false, nil
	})
	return run, err
}

// keepSweeping stands in for the server's job, without which a stuck run would be awaited for ever.
func keepSweeping(ctx context.Context, a *app.App, log *slog.Logger) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var sweeping sync.WaitGroup
	sweeping.Go(func() { bus.Every(ctx, a.Config.Bus.Lease, log, "sweeping", a.Crawl.Sweep) })
	return func() {
		cancel()
		sweeping.Wait()
	}
}

// delayNote says why a run stands still, if that is known.
func delayNote(ctx context.Context, a *app.App, run crawler.WholeRun) string {
	if until, err := a.Crawl.PausedUntil(ctx); err == nil && until.After(a.DB.Now()) {
		return "paused by the site until " + localTime(&until, a.Config.Timezone)
	}
	if run.Progress.Finished() > 0 {
		return ""
	}
	// With a wrong address or no network, the first task's retries would pass in silence.
	waiting, err := a.Crawl.ListTasks(ctx, crawler.TaskFilter{RunID: run.ID, Status: crawler.TaskRetry}, db.Paging{Size: 1})
	if err != nil || len(waiting.Content) == 0 {
		return ""
	}
	task, err := a.Crawl.FindTask(ctx, waiting.Content[0].ID)
	if err != nil || len(task.Attempts) == 0 {
		return ""
	}
	return "will retry: " + orDash(task.Attempts[len(task.Attempts)-1].Error)
}

func describeRun(t *table, login string, run crawler.WholeRun) {
	t.line("%s: %s. %s, %s, %s (run %s)", login, run.Status,
		counted(run.ItemsSeen, "item"), counted(run.Changes, "change"), counted(run.Requests, "request"), run.ID)
	if run.Status == crawler.RunSuccess && run.Message != nil {
		t.line("Note: %s.", *run.Message)
	}
	if run.Progress.Succeeded == run.Progress.Total && run.ItemsCounted == 0 && run.RetryOfTaskID == nil {
		t.line("The shop lists nothing. If it should, check that %s is the seller's login on MustIt.", login)
	}
	if run.NotFound > 0 {
		t.line("The site answered 404 to %s for details and options.", counted(run.NotFound, "request"))
	}
	if run.Rejected > 0 {
		t.line("Set aside: %s.", counted(run.Rejected, "item"))
	}
	for _, item := range run.RejectedItems[:min(len(run.RejectedItems), 10)] {
		if item.ItemNo == nil {
			t.line("  %s: %.80s", item.Reason, item.Excerpt)
		} else {
			t.line("  item %d: %s", *item.ItemNo, item.Reason)
		}
	}
}

// shortfall is the error of a run that did not succeed.
func shortfall(run crawler.WholeRun) error {
	if run.Status == crawler.RunSuccess {
		return nil
	}
	message := "the run ended " + string(run.Status)
	if run.Message != nil {
		message += ": " + *run.Message
	}
	if run.LastError != nil && *run.LastError != orDash(run.Message) {
		message += "\nthe last failure: " + *run.LastError
	}
	return errors.New(message)
}
