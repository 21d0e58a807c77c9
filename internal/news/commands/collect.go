// Package commands is `pabal news`.
package commands

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

type commands struct {
	*cli.Invocation
	options   *collector.Options
	collector func() *collector.Service
}

// New returns the commands. service returns the collector once the database is open.
func New(in *cli.Invocation, options *collector.Options, service func() *collector.Service) *cobra.Command {
	c := commands{in, options, service}
	c.OverrideJob(collector.CollectJob, collector.Schema().Name, func(ctx context.Context, a *app.App) error {
		return c.collectFrom(ctx, a, "")
	})
	return cli.Group("news", "Collect, search and export disaster news", c.collect(), c.search(), c.export())
}

func (c commands) collect() *cobra.Command {
	var since string
	command := &cobra.Command{
		Use: "collect", Short: "Make one sweep of the news API, and wait", Args: cli.Arguments(0, 0),
		Example: "  pabal news collect --since 2026-01-01",
		Long: "Make one sweep of the news API, and wait. Without --since it reads from the last complete sweep,\n" +
			"or from yesterday. An interrupted sweep is kept: this command or a server carries it on.",
		RunE: c.WithSettings(func(ctx context.Context, config app.Config, _ []string) error {
			from, err := collector.ParseDay("--since", since)
			if err != nil {
				return err
			}
			if c.options.API.Key == "" { // before a database is made for nothing
				return cli.Usagef("%w", collector.ErrOff)
			}
			return c.Open(ctx, config, func(a *app.App) error { return c.collectFrom(ctx, a, from) })
		}),
	}
	command.Flags().StringVar(&since, "since", "", "read everything registered from this Korean `DATE` on")
	return c.WithJSON(command)
}

func (c commands) collectFrom(ctx context.Context, a *app.App, from collector.Day) error {
	run, err := Sweep(ctx, c.Invocation, a, c.collector(), from)
	if refusal, refused := errors.AsType[*apperr.Error](err); refused && len(refusal.Fields) == 1 {
		return cli.Usagef("--since: %s", refusal.Fields[0].Message) // the error names the API's field, not the flag
	}
	if errors.Is(err, collector.ErrOff) {
		return cli.Usagef("%w", err)
	}
	if err != nil {
		return cli.OrLeftQueued(err)
	}
	return errors.Join(cli.Report(c.Invocation, run, func(t *cli.Table) { DescribeSweep(t, run) }), IncompleteError(run))
}

// Sweep works on a sweep, beside any server, until it ends or has to wait for the quota.
func Sweep(ctx context.Context, c *cli.Invocation, a *app.App, s *collector.Service, from collector.Day,
) (collector.Run, error) {
	run, err := s.Collect(ctx, from)
	if err != nil {
		return run, err
	}
	defer a.Work(ctx, collector.SweeperSubscription)()
	id, shown := run.ID, c.NewProgress("news", "rows", run.Seen)
	defer shown.Close()
	err = cli.PollUntil(ctx, a, func() (stopped bool, err error) {
		if run, err = s.FindRun(ctx, id); err != nil || run.Status != collector.RunRunning {
			return true, err
		}
		// The pause may be that of another sweep, ahead of this one.
		if run.PausedUntil, err = s.PausedUntil(ctx); err != nil || run.PausedUntil != nil {
			return true, err
		}
		shown.Show(run.Seen, run.TotalCount, "")
		return false, s.CheckQueued(ctx, id)
	})
	return run, err
}

// DescribeSweep prints how a sweep ended.
func DescribeSweep(t *cli.Table, run collector.Run) {
	t.Line("News from %s: %s. %d new, %d updated, %d unchanged, %d rejected, %s (run %s)",
		run.StartDate, run.Status, run.New, run.Updated, run.Unchanged, run.Rejected, cli.Counted(run.Calls, "call"), run.ID)
	if run.Status == collector.RunSuccess && run.Message != nil {
		t.Line("Note: %s.", *run.Message)
	}
	if run.Rejected > 0 {
		t.Line("The console shows the rejected rows at /console/news/rejected, each with its reason.")
	}
}

// IncompleteError is the error of a sweep that is not complete.
func IncompleteError(run collector.Run) error {
	switch run.Status {
	case collector.RunSuccess:
		return nil
	case collector.RunRunning:
		return errors.New("incomplete: the API's quota for today is used up. What was read is stored; " +
			"after midnight in Korea, a server or this command finishes the sweep")
	}
	return fmt.Errorf("the sweep ended %s: %s", run.Status, cli.OrDash(run.Message))
}
