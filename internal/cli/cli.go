// Package cli is the pabal command. Results go to standard output, logs and progress to
// standard error. It exits with 0 when done, 1 when failed or incomplete, and 2 for wrong usage
// or settings.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/config"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Main runs the process's command line and returns its exit status. The first interrupt asks
// for a drain; a second ends the process at once, which loses nothing either.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)
	return Run(ctx, os.Args[1:], os.Environ(), os.Stdout, os.Stderr)
}

// Run runs one command line and returns its exit status. environ is as os.Environ gives it.
func Run(ctx context.Context, args, environ []string, stdout, stderr io.Writer) int {
	c := &invocation{args: args, variables: map[string]string{}, stdout: stdout, stderr: &sharedWriter{writer: stderr}}
	for _, assignment := range environ {
		name, value, _ := strings.Cut(assignment, "=")
		c.variables[name] = value
	}
	root := c.rootCommand()
	root.SetArgs(append([]string{}, args...)) // for nil, cobra would read os.Args
	root.SetOut(stdout)
	root.SetErr(stderr)

	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	// Compact, because a driver repeats itself for each way in which it tried to connect.
	for _, line := range slices.Compact(strings.Split(err.Error(), "\n")) {
		fmt.Fprintln(stderr, "pabal:", strings.TrimSpace(text.Line(line)))
	}
	if !c.parsed {
		fmt.Fprintf(stderr, "See `%s --help`.\n", command.CommandPath())
		return 2
	}
	if _, usage := errors.AsType[usageError](err); usage || errors.Is(err, db.ErrBadURL) || apperr.Is(err, apperr.Invalid) {
		return 2
	}
	return 1
}

// usageError is a wrong argument or setting.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// ifNotFound adds the mend to a refusal that names something that does not exist.
func ifNotFound(err error, mend string) error {
	if apperr.Is(err, apperr.NotFound) {
		return fmt.Errorf("%w; %s", err, mend)
	}
	return err
}

// invocation is the state of one command line.
type invocation struct {
	args      []string
	variables map[string]string
	stdout    io.Writer
	stderr    *sharedWriter
	// parsed says that the command line was understood, so a later error is not about its form.
	parsed bool
	json   bool
	// needs are the roles that the command cannot do without.
	needs []string
}

func (c *invocation) getenv(name string) string { return c.variables[name] }

func (c *invocation) rootCommand() *cobra.Command {
	root := group("pabal", "Track MustIt catalogues, collect disaster news and run a marketplace, on a backbone that loses nothing",
		c.demoCommand(), c.serveCommand(),
		group("crawl", "Crawl a shop, and export what was found", c.crawlRunCommand(), c.crawlSellersCommand(), c.crawlExportCommand()),
		group("news", "Collect, search and export disaster news", c.newsCollectCommand(), c.newsSearchCommand(), c.newsExportCommand()),
		c.shopCommand(), c.deadCommand(), c.jobsCommand(), c.auditCommand(), c.doctorCommand(), c.tokensCommand(),
		group("db", "Look after the database", c.migrateCommand(), c.backupCommand(), c.restoreCommand(), c.compactCommand(),
			c.copyCommand(), c.unsubscribeCommand()),
		c.versionCommand(), c.completionCommand())
	root.Long = root.Short + ".\n\nEvery setting in docs/settings.md is also a flag: crawl.base_url is --crawl-base-url."
	root.Version = app.Version()
	root.SetVersionTemplate(thisVersion().String() + "\n")
	root.SilenceErrors, root.SilenceUsage = true, true
	root.PersistentPreRunE = c.mergeRepeatedFlags
	config.AddFlags(root.PersistentFlags())
	root.SetGlobalNormalizationFunc(config.NormalizeFlag)
	addHelp(root)
	c.addCompletions(root)
	return root
}

// group holds subcommands. Cobra alone would answer a mistyped one with help and status 0.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	parent := &cobra.Command{Use: name, Short: short, Args: cobra.ArbitraryArgs, SuggestionsMinimumDistance: 2}
	parent.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return parent.Help()
		}
		if near := parent.SuggestionsFor(args[0]); len(near) > 0 {
			return fmt.Errorf("unknown command %q; did you mean %q?", args[0], near[0])
		}
		return fmt.Errorf("unknown command %q", args[0])
	}
	parent.AddCommand(commands...)
	return parent
}

// arguments accepts from least to most arguments, and otherwise shows the command's form.
func arguments(least, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return fmt.Errorf("wrong arguments; usage: %s", command.UseLine())
		}
		return nil
	}
}

// oneOf accepts a single argument, which is one of the choices.
func oneOf(choices []string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) != 1 || !slices.Contains(choices, args[0]) {
			return fmt.Errorf("wrong arguments; say either %s", strings.Join(choices, " or "))
		}
		return nil
	}
}

func parseID(typed, listedBy string) (int64, error) {
	id, err := strconv.ParseInt(typed, 10, 64)
	if err != nil {
		// Not echoed: it may be a token pasted in place of its id.
		return 0, usagef("the id must be a number, as `%s` shows it", listedBy)
	}
	return id, nil
}
