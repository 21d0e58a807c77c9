package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/config"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

func (c *invocation) newsCollectCommand() *cobra.Command {
	var since string
	command := &cobra.Command{
		Use: "collect", Short: "Make one sweep of the news API, and wait", Args: arguments(0, 0),
		Long: "Make one sweep of the news API, and wait. Without --since it reads from the last complete sweep,\n" +
			"or from yesterday. An interrupted sweep is kept: this command or a server carries it on.",
		RunE: c.withSettings(func(ctx context.Context, settings config.Config, _ []string) error {
			from, err := collector.ParseDay("--since", since)
			if err != nil {
				return err
			}
			if settings.News.APIKey == "" { // before a database is made for nothing
				return usageError{collector.ErrOff}
			}
			return c.openForCommand(ctx, settings, func(a *app.App) error { return c.collectNews(ctx, a, from) })
		}),
	}
	command.Flags().StringVar(&since, "since", "", "read everything registered from this Korean `DATE` on")
	return c.withJSON(command)
}

func (c *invocation) collectNews(ctx context.Context, a *app.App, from collector.Day) error {
	run, err := c.sweepNews(ctx, a, from)
	if refusal, refused := errors.AsType[*apperr.Error](err); refused && len(refusal.Fields) == 1 {
		return usagef("--since: %s", refusal.Fields[0].Message) // the field's name is the API's
	}
	if errors.Is(err, collector.ErrOff) {
		return usageError{err}
	}
	if err != nil {
		return orLeftQueued(err)
	}
	return errors.Join(report(c, run, func(t *table) { describeSweep(t, run) }), sweepShortfall(run))
}

// sweepNews works on a sweep, beside any server, until it ends or has to wait for the quota.
func (c *invocation) sweepNews(ctx context.Context, a *app.App, from collector.Day) (collector.Run, error) {
	run, err := a.News.Collect(ctx, from)
	if err != nil {
		return run, err
	}
	defer a.Work(ctx, collector.SweeperSubscription)()
	id, shown := run.ID, c.newProgress("news", "rows", run.Seen)
	defer shown.close()
	err = pollUntil(ctx, a, func() (stopped bool, err error) {
		if run, err = a.News.FindRun(ctx, id); err != nil || run.Status != collector.RunRunning {
			return true, err
		}
		// The pause may be that of another sweep, ahead of this one.
		if run.PausedUntil, err = a.News.PausedUntil(ctx); err != nil || run.PausedUntil != nil {
			return true, err
		}
		shown.show(run.Seen, run.TotalCount, "")
		return false, a.News.CheckQueued(ctx, id)
	})
	return run, err
}

func describeSweep(t *table, run collector.Run) {
	t.line("News from %s: %s. %d new, %d updated, %d unchanged, %d rejected, %s (run %s)",
		run.StartDate, run.Status, run.New, run.Updated, run.Unchanged, run.Rejected, counted(run.Calls, "call"), run.ID)
	if run.Status == collector.RunSuccess && run.Message != nil {
		t.line("Note: %s.", *run.Message)
	}
	if run.Rejected > 0 {
		t.line("The console shows the rejected rows at /console/news/rejected, each with its reason.")
	}
}

// sweepShortfall is the error of a sweep that is not complete.
func sweepShortfall(run collector.Run) error {
	switch run.Status {
	case collector.RunSuccess:
		return nil
	case collector.RunRunning:
		return errors.New("incomplete: the API's quota for today is used up. What was read is stored; " +
			"after midnight in Korea, a server or this command finishes the sweep")
	}
	return fmt.Errorf("the sweep ended %s: %s", run.Status, orDash(run.Message))
}
