// Package commands is `pabal news`.
package commands

import (
	"context"
	"errors"
	"fmt"
	"strings"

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
	return cli.Group("news", "Collect, search and export disaster news", c.collect(), c.search(), c.export(), c.tag())
}

func (c commands) collect() *cobra.Command {
	var since string
	command := &cobra.Command{
		Use: "collect", Short: "Make one sweep of the news and the emergency texts", Args: cli.Arguments(0, 0),
		Example: "  pabal news collect --since 2026-01-01",
		Long: "Make one sweep of each data set that has a key (news.api_key, news.texts_api_key), and wait.\n" +
			"Without --since it reads from the last complete sweep, or from yesterday.\n" +
			"An interrupted sweep is kept: this command or a server carries it on.",
		RunE: c.WithSettings(func(ctx context.Context, config app.Config, _ []string) error {
			from, err := collector.ParseDay("--since", since)
			if err != nil {
				return err
			}
			if !c.options.Enabled() { // before a database is made for nothing
				return cli.Usagef("%w", collector.ErrOff)
			}
			return c.Open(ctx, config, func(a *app.App) error { return c.collectFrom(ctx, a, from) })
		}),
	}
	command.Flags().StringVar(&since, "since", "", "read everything registered from this Korean `DATE` on")
	return c.WithJSON(command)
}

// collected is the first run, the articles' if they have a key, with the other data sets' runs inside it.
type collected struct {
	collector.Run
	OtherRuns []collector.Run `json:"otherRuns,omitempty"`
}

func (c commands) collectFrom(ctx context.Context, a *app.App, from collector.Day) error {
	runs, err := Sweep(ctx, c.Invocation, a, c.collector(), from)
	if refusal, refused := errors.AsType[*apperr.Error](err); refused && len(refusal.Fields) == 1 {
		return cli.Usagef("--since: %s", refusal.Fields[0].Message) // the error names the API's field, not the flag
	}
	if errors.Is(err, collector.ErrOff) {
		return cli.Usagef("%w", err)
	}
	if err != nil {
		return cli.OrLeftQueued(err)
	}
	err = cli.Report(c.Invocation, collected{runs[0], runs[1:]}, func(t *cli.Table) {
		for _, run := range runs {
			DescribeSweep(t, run)
		}
	})
	for _, run := range runs {
		err = errors.Join(err, IncompleteError(run))
	}
	return err
}

// Sweep works on a sweep of each data set that has a key, beside any server, until each has ended or has to wait
// for its quota.
func Sweep(ctx context.Context, c *cli.Invocation, a *app.App, s *collector.Service, from collector.Day,
) ([]collector.Run, error) {
	runs, err := s.CollectEach(ctx, "", from)
	if err != nil {
		return nil, err
	}
	var sweepers []string
	for _, run := range runs {
		sweepers = append(sweepers, run.DataSet.Subscription())
	}
	defer a.Work(ctx, sweepers...)()
	for i := range runs {
		if runs[i], err = await(ctx, c, a, s, runs[i]); err != nil {
			return nil, err
		}
	}
	return runs, nil
}

var titles = map[collector.DataSet]string{collector.Articles: "News", collector.Texts: "Emergency texts"}

func await(ctx context.Context, c *cli.Invocation, a *app.App, s *collector.Service, run collector.Run,
) (collector.Run, error) {
	id, shown := run.ID, c.NewProgress(strings.ToLower(titles[run.DataSet]), "rows", run.Seen)
	defer shown.Close()
	err := cli.PollUntil(ctx, a, func() (stopped bool, err error) {
		if run, err = s.FindRun(ctx, id); err != nil || run.Status != collector.RunRunning {
			return true, err
		}
		// The pause may be that of another sweep, ahead of this one.
		if run.PausedUntil, err = s.PausedUntilOf(ctx, run.DataSet); err != nil || run.PausedUntil != nil {
			return true, err
		}
		shown.Show(run.Seen, run.TotalCount, "")
		return false, s.CheckQueued(ctx, id)
	})
	return run, err
}

// DescribeSweep prints how a sweep ended.
func DescribeSweep(t *cli.Table, run collector.Run) {
	t.Line("%s from %s: %s. %d new, %d updated, %d unchanged, %d rejected, %s (run %s)",
		titles[run.DataSet], run.StartDate, run.Status, run.New, run.Updated, run.Unchanged, run.Rejected,
		cli.Counted(run.Calls, "call"), run.ID)
	if run.Status == collector.RunSuccess && run.Message != nil {
		t.Line("Note: %s.", *run.Message)
	}
	if run.Withheld > 0 {
		t.Line("Notices of missing persons, counted but not kept: %d.", run.Withheld)
	}
	if run.Rejected > 0 {
		t.Line("The console shows the rejected rows at /console/news/rejected, each with its reason.")
	}
}

// IncompleteError is the error of a sweep that is not complete.
func IncompleteError(run collector.Run) error {
	var of string
	if run.DataSet == collector.Texts {
		of = " of the emergency texts"
	}
	switch run.Status {
	case collector.RunSuccess:
		return nil
	case collector.RunRunning:
		return fmt.Errorf("incomplete: the API's quota for today is used up. What was read is stored; "+
			"after midnight in Korea, a server or this command finishes the sweep%s", of)
	}
	return fmt.Errorf("the sweep%s ended %s: %s", of, run.Status, cli.OrDash(run.Message))
}
