// Package cli is the frame of the pabal command, and the backbone's own commands. Results go to standard output, and
// logs and progress to standard error. It exits with 0 when done, 1 when failed or incomplete, and 2 for wrong usage
// or settings.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Application is a module that has commands.
type Application interface {
	app.Module
	// Command returns the application's group of commands. By the time that one runs on an App, the module is open.
	Command(*Invocation) *cobra.Command
}

// Program is the command's parts that name applications, which this package must not import.
type Program struct {
	Summary string
	// Applications returns a new value of each application, every time that it is called.
	Applications func() []Application
	Demo         func(*Invocation) *cobra.Command
}

// Config returns the default settings, with new applications.
func (p Program) Config() app.Config { return configOf(p.Applications()) }

func configOf(applications []Application) app.Config {
	modules := make([]app.Module, len(applications))
	for i, application := range applications {
		modules[i] = application
	}
	return app.DefaultConfig(modules...)
}

// Commands returns the tree of commands and flags, for generating references. Use Run to run one.
func (p Program) Commands() *cobra.Command { return (&Invocation{program: p}).rootCommand() }

// Main runs the process's command line and returns its exit status. The first interrupt starts a graceful
// shutdown. A second ends the process at once, which loses nothing either.
func (p Program) Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)
	return p.Run(ctx, os.Args[1:], os.Environ(), os.Stdout, os.Stderr)
}

// Run runs one command line and returns its exit status. environ is as os.Environ gives it.
func (p Program) Run(ctx context.Context, args, environ []string, stdout, stderr io.Writer) int {
	c := &Invocation{program: p, args: args, variables: map[string]string{}}
	c.Stdout, c.stderr = stdout, &sharedWriter{writer: stderr}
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
	if c.command == nil {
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

// Usagef returns the error of a wrong argument or setting, for which the command exits with 2.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// IfNotFound adds a hint to a not-found error.
func IfNotFound(err error, hint string) error {
	if apperr.Is(err, apperr.NotFound) {
		return fmt.Errorf("%w; %s", err, hint)
	}
	return err
}

// Invocation is the state of one command line.
type Invocation struct {
	Stdout io.Writer
	// JSON is the flag --json.
	JSON bool

	program   Program
	args      []string
	variables map[string]string
	stderr    *sharedWriter
	// config holds the applications whose commands these are. Loading the settings fills it.
	config app.Config
	// command is the one that runs. It is nil until the command line is parsed, so an error before then is wrong usage.
	command     *cobra.Command
	jobCommands map[string]jobCommand
}

// Stderr takes a command's notes, which are not part of its result.
func (c *Invocation) Stderr() io.Writer { return c.stderr }

// KeepVariables hides every other variable of the environment from the command.
func (c *Invocation) KeepVariables(names ...string) {
	maps.DeleteFunc(c.variables, func(name, _ string) bool { return !slices.Contains(names, name) })
}

func (c *Invocation) getenv(name string) string { return c.variables[name] }

const settingsNote = "Every setting in docs/settings.md is also a flag: kafka.topic_prefix is --kafka-topic-prefix."

func (c *Invocation) rootCommand() *cobra.Command {
	root := Group("pabal", c.program.Summary,
		c.program.Demo(c), c.serveCommand(), c.deadCommand(), c.jobsCommand(), c.auditCommand(), c.doctorCommand(),
		c.dbCommand(), c.tokensCommand(), c.versionCommand(), c.completionCommand())
	applications := c.program.Applications()
	c.config, c.jobCommands = configOf(applications), map[string]jobCommand{}
	for _, application := range applications {
		root.AddCommand(application.Command(c))
	}
	root.Long = root.Short + ".\n\n" + settingsNote
	root.Version = app.Version()
	root.SetVersionTemplate(thisVersion().String() + "\n")
	root.SilenceErrors, root.SilenceUsage = true, true
	root.PersistentPreRunE = c.mergeRepeatedFlags
	c.config.Settings().AddFlags(root.PersistentFlags())
	root.SetGlobalNormalizationFunc(settings.NormalizeFlag)
	root.SetUsageTemplate(root.UsageTemplate() + "{{if .HasParent}}\n" + settingsNote + "\n{{end}}")
	addCompletions(root)
	return root
}

// Group holds subcommands. Cobra alone would answer a mistyped one with help and status 0.
func Group(name, short string, commands ...*cobra.Command) *cobra.Command {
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

// Arguments accepts from least to most arguments, and otherwise shows the command's form.
func Arguments(least, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return fmt.Errorf("wrong arguments; usage: %s", command.UseLine())
		}
		return nil
	}
}

// OneOf accepts a single argument, which is one of the choices.
func OneOf(allowed []string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) != 1 || !slices.Contains(allowed, args[0]) {
			return fmt.Errorf("wrong arguments; say either %s", strings.Join(allowed, " or "))
		}
		return nil
	}
}

func parseID(typed, listedBy string) (int64, error) {
	id, err := strconv.ParseInt(typed, 10, 64)
	if err != nil {
		// Not echoed: it may be a token pasted in place of its id.
		return 0, Usagef("the id must be a number, as `%s` shows it", listedBy)
	}
	return id, nil
}

// mergeRepeatedFlags joins the values of a list that is given several times, and refuses any other flag with two
// values. By itself, pflag would keep the last and drop the rest.
func (c *Invocation) mergeRepeatedFlags(command *cobra.Command, _ []string) error {
	if command.DisableFlagParsing { // the shells' completion requests
		return nil
	}
	given := map[string][]string{}
	return command.Flags().ParseAll(c.args, func(flag *pflag.Flag, value string) error {
		if _, collects := flag.Value.(pflag.SliceValue); collects || slices.Contains(given[flag.Name], value) {
			return nil
		}
		switch given[flag.Name] = append(given[flag.Name], value); {
		case len(given[flag.Name]) == 1:
			return nil
		case settings.TakesList(flag):
			return flag.Value.Set(strings.Join(given[flag.Name], ","))
		}
		return fmt.Errorf("--%s is given twice, with different values; give it once", flag.Name)
	})
}
