package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Runner is the body of a command, as cobra's RunE takes it.
type Runner func(command *cobra.Command, args []string) error

// WithSettings runs a command with its settings loaded.
func (c *Invocation) WithSettings(run func(ctx context.Context, config app.Config, args []string) error) Runner {
	return func(command *cobra.Command, args []string) error {
		c.command = command
		unknown, err := c.load(&c.config)
		if err != nil {
			return usageError{err}
		}
		if len(unknown) > 0 {
			c.Logger(c.config).Info("these variables are no settings, and are ignored",
				"variables", strings.Join(unknown, " "))
		}
		return run(command.Context(), c.config, args)
	}
}

// load fills in the settings. It refuses variables that look like a misspelt setting, and returns other unknown ones.
func (c *Invocation) load(config *app.Config) (unknown []string, err error) {
	all := config.Settings()
	unknown, misspelt := all.CheckVariables(c.variables)
	return unknown, errors.Join(misspelt, all.Load(c.command.Flags(), c.getenv))
}

const roleAnnotation = "role"

// NeedsRole makes a command and its subcommands open the database with a role even if the settings lack it.
func NeedsRole(role string, command *cobra.Command) *cobra.Command {
	command.Annotations = map[string]string{roleAnnotation: role}
	return command
}

func rolesNeededBy(command *cobra.Command) []string {
	for ; command != nil; command = command.Parent() {
		if role := command.Annotations[roleAnnotation]; role != "" {
			return []string{role}
		}
	}
	return nil
}

// WithApp runs a command straight on the database, whether or not a server runs beside it.
func (c *Invocation) WithApp(run func(ctx context.Context, a *app.App, args []string) error) Runner {
	return c.WithSettings(func(ctx context.Context, config app.Config, args []string) error {
		return c.Open(ctx, config, func(a *app.App) error { return run(ctx, a, args) })
	})
}

// WithData is WithApp for a command that only makes sense on stored data. In the wrong folder it
// would otherwise create an empty database and report that all is well.
func (c *Invocation) WithData(run func(ctx context.Context, a *app.App, args []string) error) Runner {
	return c.withDatabaseURL(func(ctx context.Context, _ string, args []string) error {
		return c.Open(ctx, c.config, func(a *app.App) error { return run(ctx, a, args) })
	})
}

// withDatabaseURL gives a command the URL of the database, unopened. It refuses a SQLite file that does not exist.
func (c *Invocation) withDatabaseURL(run func(ctx context.Context, url string, args []string) error) Runner {
	return c.WithSettings(func(ctx context.Context, config app.Config, args []string) error {
		if err := checkExists(config); err != nil {
			return err
		}
		return run(ctx, config.DatabaseURL.Reveal(), args)
	})
}

func checkExists(config app.Config) error {
	if path, isFile := db.SQLitePath(config.DatabaseURL.Reveal()); isFile {
		if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
			return cmp.Or(db.RefuseUntrusted(path),
				Usagef("there is no database at %s; set database.url, or create it with `pabal db migrate`", path))
		}
	}
	return nil
}

// Open opens the database for a command. It shortens the shutdown timeout, since whoever presses Ctrl-C wants the
// calls to stop. Unfinished work goes back to the queue.
func (c *Invocation) Open(ctx context.Context, config app.Config, use func(*app.App) error) error {
	config.ShutdownTimeout = min(config.ShutdownTimeout, time.Second)
	return c.openWith(ctx, app.OpenForCommand(rolesNeededBy(c.command)...), config, func(a *app.App) error {
		if a.Created {
			fmt.Fprintf(c.stderr, "Created a new, empty database at %s. If you meant another one, set database.url.\n",
				db.Location(config.DatabaseURL.Reveal()))
		}
		return use(a)
	})
}

func (c *Invocation) openWith(ctx context.Context, open app.Opener, config app.Config, use func(*app.App) error) error {
	a, err := open(ctx, config, c.Logger(config), time.Now)
	if err != nil {
		return err
	}
	return errors.Join(use(a), a.Close())
}

// Logger returns the log that the settings ask for.
func (c *Invocation) Logger(config app.Config) *slog.Logger {
	options := &slog.HandlerOptions{Level: config.LogLevel}
	if config.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(c.stderr, options))
	}
	return slog.New(slog.NewTextHandler(c.stderr, options))
}
