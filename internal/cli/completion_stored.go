package cli

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

const storedSubscriptions = "SELECT DISTINCT name FROM bus_subscriptions ORDER BY name"

// completionPatience is how long a shell is kept waiting for a database.
const completionPatience = 3 * time.Second

// plainWord leaves out stored text that a shell would read as anything but a word.
var plainWord = regexp.MustCompile(`^[\pL\pN_][\pL\pN_.@-]*$`)

// Stored completes from the database as it is. Whatever goes wrong, it offers nothing and says nothing.
func (c *Invocation) Stored(query string) cobra.CompletionFunc {
	return func(command *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		names, _ := c.storedNames(command, query)
		return slices.DeleteFunc(names, func(name string) bool {
			return !strings.HasPrefix(name, typed) || !plainWord.MatchString(name)
		}), cobra.ShellCompDirectiveNoFileComp
	}
}

func (c *Invocation) storedNames(command *cobra.Command, query string) ([]string, error) {
	if err := c.config.Settings().Load(command.Flags(), c.getenv); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(command.Root().Context(), completionPatience)
	defer cancel()
	d, err := app.OpenAsIs(ctx, c.config.DatabaseURL.Reveal(), completionPatience)
	if err != nil {
		return nil, err
	}
	defer d.Close()
	return db.Values[string](ctx, d, query)
}
