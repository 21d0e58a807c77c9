package cli

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// completionCommand takes the place of cobra's, which answers an unknown shell with help and status 0.
func (c *Invocation) completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use: "completion bash|zsh|fish|powershell", Short: "Print the script that makes a shell complete pabal's commands",
		Long: "Print the script that makes a shell complete pabal's commands, flags and their values.\n" +
			"To install it, add your shell's line below to the file named there, and start a new shell.",
		Example: "  source <(pabal completion bash)   # ~/.bashrc; needs the package bash-completion\n" +
			"  source <(pabal completion zsh)    # ~/.zshrc, after compinit\n" +
			"  pabal completion fish | source    # ~/.config/fish/config.fish\n" +
			"  pabal completion powershell | Out-String | Invoke-Expression   # $PROFILE",
		Args: OneOf(shells), ValidArgs: shells,
		RunE: func(command *cobra.Command, args []string) error {
			c.command = command
			switch root := command.Root(); args[0] {
			case "bash":
				return root.GenBashCompletionV2(c.Stdout, true)
			case "zsh":
				return root.GenZshCompletion(c.Stdout)
			case "fish":
				return root.GenFishCompletion(c.Stdout, true)
			default:
				return root.GenPowerShellCompletionWithDesc(c.Stdout)
			}
		},
	}
}

// CompleteFlag says how a shell completes the value of one of a command's flags.
func CompleteFlag(command *cobra.Command, flag string, complete cobra.CompletionFunc) {
	if err := command.RegisterFlagCompletionFunc(flag, complete); err != nil {
		panic(err) // there is no such flag, which any test of any command shows
	}
}

// addCompletions completes each setting to its choices, and whatever is called FILE to files. Nothing else offers files.
func addCompletions(root *cobra.Command) {
	files := cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	walk(root, func(command *cobra.Command) {
		if strings.Contains(command.Use, "FILE") {
			command.ValidArgsFunction = FirstArgument(files)
		}
		addToFlag := func(flag *pflag.Flag) {
			switch valueName, _ := pflag.UnquoteUsage(flag); {
			case valueName == "FILE" || strings.HasSuffix(flag.Name, "-file"):
				CompleteFlag(command, flag.Name, files)
			case settings.Choices(flag) != nil && settings.TakesList(flag):
				CompleteFlag(command, flag.Name, lastOfList(settings.Choices(flag)))
			case settings.Choices(flag) != nil:
				CompleteFlag(command, flag.Name, Choices(settings.Choices(flag)...))
			}
		}
		command.Flags().VisitAll(addToFlag)
		command.PersistentFlags().VisitAll(addToFlag)
	})
}

func walk(command *cobra.Command, visit func(*cobra.Command)) {
	visit(command)
	for _, child := range command.Commands() {
		walk(child, visit)
	}
}

// Choices completes to fixed values.
func Choices[T ~string](values ...T) cobra.CompletionFunc {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = string(value)
	}
	return cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)
}

// FirstArgument completes a command's first argument, and no other.
func FirstArgument(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return complete(command, args, typed)
	}
}

// lastOfList completes the last item of a comma-separated list.
func lastOfList(items []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (lists []string, _ cobra.ShellCompDirective) {
		earlier := typed[:strings.LastIndex(typed, ",")+1]
		for _, item := range items {
			if !slices.Contains(strings.Split(earlier, ","), item) {
				lists = append(lists, earlier+item)
			}
		}
		return lists, cobra.ShellCompDirectiveNoFileComp
	}
}

const storedSubscriptions = "SELECT DISTINCT name FROM bus_subscriptions ORDER BY name"

const completionTimeout = 3 * time.Second

// plainWord matches text that is safe to hand to a shell.
var plainWord = regexp.MustCompile(`^[\pL\pN_][\pL\pN_.@-]*$`)

// CompleteFromQuery completes from a query, without migrating the database. On any error it silently offers nothing.
func (c *Invocation) CompleteFromQuery(query string) cobra.CompletionFunc {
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
	ctx, cancel := context.WithTimeout(command.Root().Context(), completionTimeout)
	defer cancel()
	d, err := app.OpenAsIs(ctx, c.config.DatabaseURL.Reveal(), completionTimeout)
	if err != nil {
		return nil, err
	}
	defer d.Close()
	return db.Values[string](ctx, d, query)
}
