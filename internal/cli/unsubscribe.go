package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
)

func (c *Invocation) unsubscribeCommand() *cobra.Command {
	var drop bool
	command := &cobra.Command{
		Use: "unsubscribe NAME", Short: "Remove a subscription that no process runs any longer", Args: Arguments(1, 1),
		ValidArgsFunction: FirstArgument(c.Stored(storedSubscriptions)),
		Example:           "  pabal db unsubscribe kafka",
		Long: "Remove a subscription that no process runs any longer, so that the database stops keeping events for it.\n" +
			"NAME is kafka once kafka.brokers is gone, crawl-relay once sqs.task_queue_url is, or any that /console/subscriptions lists.",
		RunE: c.WithData(func(ctx context.Context, a *app.App, args []string) error {
			if a.Knows(args[0]) {
				return Usagef("%s is in use with these settings; first remove the setting that turns it on, from every process", args[0])
			}
			dropped, err := a.Bus.Unsubscribe(ctx, args[0], drop)
			if err == nil {
				fmt.Fprintf(c.Stdout, "Removed %s, and dropped %s.\n", args[0], Counted(dropped, "message"))
			}
			return err
		}),
	}
	command.Flags().BoolVar(&drop, "drop", false, "lose the messages that it is still owed, and its dead letters")
	return command
}
