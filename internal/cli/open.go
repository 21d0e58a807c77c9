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
	"github.com/spf13/pflag"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/config"
)

type runner func(command *cobra.Command, args []string) error

// withSettings runs a command with its settings loaded.
func (c *invocation) withSettings(run func(ctx context.Context, settings config.Config, args []string) error) runner {
	return func(command *cobra.Command, args []string) error {
		c.parsed, c.needs = true, rolesNeededBy(command)
		settings, unknown, err := c.loadSettings(command.Flags())
		if err != nil {
			return usageError{err}
		}
		if len(unknown) > 0 {
			c.logger(settings.Log).Info("these variables are no settings, and are ignored", "variables", strings.Join(unknown, " "))
		}
		return run(command.Context(), settings, args)
	}
}

// loadSettings also refuses the variables that are nearly a setting's name, and returns the other unknown ones.
func (c *invocation) loadSettings(flags *pflag.FlagSet) (settings config.Config, unknown []string, err error) {
	unknown, misspelt := config.CheckVariables(c.variables)
	settings, err = config.Load(flags, c.getenv)
	return settings, unknown, errors.Join(misspelt, err)
}

func rolesNeededBy(command *cobra.Command) []string {
	switch path := strings.Fields(command.CommandPath()); {
	case len(path) > 2 && (path[1] == "crawl" || path[1] == "news"):
		return path[1:2]
	case len(path) > 2 && path[1] == "shop":
		return []string{shopRole(command)}
	case command.CommandPath() == "pabal db migrate":
		return []string{"all"}
	}
	return nil
}

// withApp runs a command straight on the database, whether or not a server runs beside it.
func (c *invocation) withApp(run func(ctx context.Context, a *app.App, args []string) error) runner {
	return c.withSettings(func(ctx context.Context, settings config.Config, args []string) error {
		return c.openForCommand(ctx, settings, func(a *app.App) error { return run(ctx, a, args) })
	})
}

// withData is withApp for a command that only makes sense on stored data. In the wrong folder it
// would otherwise create an empty database and report that all is well.
func (c *invocation) withData(run func(ctx context.Context, a *app.App, args []string) error) runner {
	return c.withSettings(func(ctx context.Context, settings config.Config, args []string) error {
		if err := checkExists(settings); err != nil {
			return err
		}
		return c.openForCommand(ctx, settings, func(a *app.App) error { return run(ctx, a, args) })
	})
}

func checkExists(settings config.Config) error {
	if path, isFile := db.SQLitePath(settings.Database.URL.Reveal()); isFile {
		if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
			return cmp.Or(db.RefuseUntrusted(path), usagef("there is no database at %s; set database.url, or create it with `pabal db migrate`", path))
		}
	}
	return nil
}

// openForCommand cuts the drain short: whoever presses Ctrl-C wants the calls to stop, and what
// is handed back is not lost.
func (c *invocation) openForCommand(ctx context.Context, settings config.Config, use func(*app.App) error) error {
	settings.ShutdownTimeout = min(settings.ShutdownTimeout, time.Second)
	return c.openWith(ctx, app.OpenForCommand(c.needs...), settings, func(a *app.App) error {
		if a.Created {
			fmt.Fprintf(c.stderr, "Created a new, empty database at %s. If you meant another one, set database.url.\n", db.Location(settings.Database.URL.Reveal()))
		}
		return use(a)
	})
}

func (c *invocation) openWith(ctx context.Context, open app.Opener, settings config.Config, use func(*app.App) error) error {
	a, err := open(ctx, settings, c.logger(settings.Log), time.Now)
	if err != nil {
		return err
	}
	return errors.Join(use(a), a.Close())
}

func (c *invocation) logger(settings config.Log) *slog.Logger {
	options := &slog.HandlerOptions{Level: settings.Level}
	if settings.Format == "json" {
		return slog.New(slog.NewJSONHandler(c.stderr, options))
	}
	return slog.New(slog.NewTextHandler(c.stderr, options))
}

// withDatabaseURL is for a command that opens an existing database itself, and starts no application on it.
func (c *invocation) withDatabaseURL(run func(ctx context.Context, url string, args []string) error) runner {
	return c.withSettings(func(ctx context.Context, settings config.Config, args []string) error {
		if err := checkExists(settings); err != nil {
			return err
		}
		return run(ctx, settings.Database.URL.Reveal(), args)
	})
}
