package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
)

func (c *invocation) unsubscribeCommand() *cobra.Command {
	return &cobra.Command{
		Use: "unsubscribe NAME", Short: "Remove a subscription that no process runs any longer, and drop what it is owed", Args: arguments(1, 1),
		RunE: c.withData(func(ctx context.Context, a *app.App, args []string) error {
			if a.Knows(args[0]) {
				return usagef("%s is in use with these settings, and its messages would be lost; this is for one whose setting has been removed, such as kafka", args[0])
			}
			dropped, err := a.Bus.Unsubscribe(ctx, args[0])
			if err == nil {
				fmt.Fprintf(c.stdout, "Removed %s, and dropped %s.\n", args[0], counted(dropped, "message"))
			}
			return err
		}),
	}
}
