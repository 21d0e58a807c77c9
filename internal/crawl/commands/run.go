// Package commands is `pabal crawl`.
package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/markup"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

const storedSellers = "SELECT COALESCE(url, login) FROM crawl_sellers ORDER BY folded_login"

type commands struct {
	*cli.Invocation
	options *crawler.Options
	crawler func() *crawler.Service
}

// New returns the commands. service returns the crawler once the database is open.
func New(in *cli.Invocation, options *crawler.Options, service func() *crawler.Service) *cobra.Command {
	c := commands{in, options, service}
	return cli.Group("crawl", "Track shops, and export what was found",
		c.run(), c.inspect(), c.sellers(), c.export(), c.report())
}

func (c commands) run() *cobra.Command {
	var (
		full, all bool
		selectors markup.Selectors
		edit      sellers.Edit
	)
	command := &cobra.Command{
		Use: "run [LOGIN|URL]", Short: "Crawl a shop now, and wait", Args: cli.Arguments(0, 1),
		ValidArgsFunction: cli.FirstArgument(c.CompleteFromQuery(storedSellers)),
		Example:           "  pabal crawl run https://shop.example\n  pabal crawl run hanul\n  pabal crawl run --all",
		Long: "Crawl a shop now, and wait. Name it by its address, or by its login on MustIt.\n" +
			"A new seller is registered, and a run that is under way is joined.\n" +
			"An interrupted run is kept: this command or a server carries it on.",
		PreRunE: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("price-selector") {
				edit.PriceSelector = &selectors.Price
			}
			if command.Flags().Changed("sold-out-selector") {
				edit.SoldOutSelector = &selectors.SoldOut
			}
			if own, _ := command.Flags().GetBool("own"); command.Flags().Changed("own") {
				edit.Own = &own
			}
			switch {
			case all == (len(args) == 1):
				return cli.Usagef("name one shop by its address or its login on MustIt, or give --all")
			case all && edit != sellers.Edit{}:
				return cli.Usagef("--own and the selectors are for one shop, not for --all")
			}
			return nil
		},
		RunE: c.WithApp(func(ctx context.Context, a *app.App, args []string) error {
			if all {
				return c.runAll(ctx, a, full)
			}
			seller, err := c.crawler().Sellers.Ensure(ctx, args[0])
			if err == nil && edit != (sellers.Edit{}) {
				seller, err = c.crawler().Sellers.Edit(ctx, seller.ID, edit)
			}
			if err != nil {
				return asFlagError(err)
			}
			run, err := c.crawlAfresh(ctx, a, seller, full)
			if err == nil {
				err = cli.Report(c.Invocation, run, func(t *cli.Table) { DescribeRun(t, seller, run) })
			}
			return cmp.Or(err, IncompleteError(run))
		}),
	}
	command.Flags().BoolVar(&full, "full", false, "fetch every item's detail, options or page, however fresh")
	command.Flags().BoolVar(&all, "all", false, "crawl every seller that is not paused, side by side")
	command.Flags().Bool("own", false, "mark the shop as your own, for the undercuts")
	addSelectorFlags(command, &selectors)
	return c.WithJSON(command)
}

// crawlAfresh is Crawl, followed by a new run if the one that it joined was old.
func (c commands) crawlAfresh(ctx context.Context, a *app.App, seller sellers.Seller, full bool) (crawler.WholeRun, error) {
	began := a.DB.Now()
	run, err := Crawl(ctx, c.Invocation, a, c.crawler(), seller, full)
	if err == nil && run.CreatedAt.Before(began.Add(-c.options.StallAfter)) {
		fmt.Fprintln(c.Stderr(), "That run began long ago, so its prices may be old. Starting a new one.")
		run, err = Crawl(ctx, c.Invocation, a, c.crawler(), seller, full)
	}
	if err != nil {
		return run, cli.OrLeftQueued(err)
	}
	return run, nil
}

// runAll starts every run before it waits for any, so that all the prices come first.
func (c commands) runAll(ctx context.Context, a *app.App, full bool) error {
	all, err := c.allSellers(ctx)
	all = slices.DeleteFunc(all, func(s sellers.Seller) bool { return s.Status != sellers.Tracked })
	if err = errors.Join(err, c.crawler().Sweep(ctx)); err == nil && len(all) == 0 {
		err = errors.New("there is no seller to crawl; add one with `pabal crawl run URL`")
	}
	ids, runs := make([]string, len(all)), make([]crawler.WholeRun, len(all))
	for i := 0; i < len(all) && err == nil; i++ {
		ids[i], _, err = c.crawler().StartOrJoin(ctx, all[i].ID, full)
	}
	if err != nil {
		return err
	}
	defer work(ctx, a, c.crawler())()
	var failures []error
	for i, seller := range all {
		if runs[i], err = await(ctx, c.Invocation, a, c.crawler(), seller, ids[i]); err != nil {
			return cli.OrLeftQueued(err)
		}
		if err := IncompleteError(runs[i]); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", seller.Label(), err))
		}
	}
	return errors.Join(append(failures, cli.Report(c.Invocation, runs, func(t *cli.Table) {
		for i, seller := range all {
			DescribeRun(t, seller, runs[i])
		}
	}))...)
}

// Crawl starts or joins a seller's run, and works on it until it ends. A server may be working on it too.
func Crawl(ctx context.Context, c *cli.Invocation, a *app.App, s *crawler.Service, seller sellers.Seller, full bool,
) (crawler.WholeRun, error) {
	// An interrupted run may have tasks that no message would bring to a worker.
	if err := s.Sweep(ctx); err != nil {
		return crawler.WholeRun{}, err
	}
	id, joined, err := s.StartOrJoin(ctx, seller.ID, full)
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

	defer work(ctx, a, s)()
	return await(ctx, c, a, s, seller, id)
}

// await shows a run's progress until it ends.
func await(ctx context.Context, c *cli.Invocation, a *app.App, s *crawler.Service, seller sellers.Seller, id string,
) (crawler.WholeRun, error) {
	run, err := s.FindRun(ctx, id)
	if err != nil {
		return run, err
	}
	shown := c.NewProgress(seller.Label(), "tasks", run.Progress.Finished())
	defer shown.Close()
	err = cli.PollUntil(ctx, a, func() (ended bool, err error) {
		if run, err = s.FindRun(ctx, id); err != nil || run.Status != crawler.RunRunning {
			return true, err
		}
		shown.Show(run.Progress.Finished(), run.Progress.Total+run.FetchesLeft, delayNote(ctx, a, s, seller, run))
		return false, nil
	})
	return run, err
}

// work takes tasks, and stands in for the server's sweep, without which a stuck run would be awaited for ever.
func work(ctx context.Context, a *app.App, s *crawler.Service) (stop func()) {
	stopWorking := a.Work(ctx, crawler.WorkerSubscription)
	ctx, cancel := context.WithCancel(ctx)
	var sweeping sync.WaitGroup
	sweeping.Go(func() { bus.Every(ctx, a.Config.Bus.Lease, a.Log, "sweeping", s.Sweep) })
	return func() {
		cancel()
		sweeping.Wait()
		stopWorking()
	}
}

// delayNote says why a run stands still, if that is known.
func delayNote(ctx context.Context, a *app.App, s *crawler.Service, seller sellers.Seller, run crawler.WholeRun) string {
	if until, err := crawler.PausedUntil(ctx, a.DB, seller.Host); err == nil && until.After(a.DB.Now()) {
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
func DescribeRun(t *cli.Table, seller sellers.Seller, run crawler.WholeRun) {
	t.Line("%s: %s. %s, %s, %s (run %s)", seller.Label(), run.Status,
		cli.Counted(run.ItemsSeen, "item"), cli.Counted(run.Changes, "change"), cli.Counted(run.Requests, "request"), run.ID)
	if run.Status == crawler.RunSuccess && run.Message != nil {
		t.Line("Note: %s.", *run.Message)
	}
	if run.Progress.Succeeded == run.Progress.Total && run.ItemsCounted == 0 && run.RetryOfTaskID == nil && seller.URL == nil {
		t.Line("The shop lists nothing. If it should, check that %s is the seller's login on MustIt.", seller.Login)
	}
	if run.NotFound > 0 {
		t.Line("The site answered 404 to %s for details, options or pages.", cli.Counted(run.NotFound, "request"))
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
