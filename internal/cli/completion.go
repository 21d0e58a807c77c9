package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/config"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// completionCommand takes the place of cobra's, which answers an unknown shell with help and status 0.
func (c *invocation) completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use: "completion bash|zsh|fish|powershell", Short: "Print the script that makes a shell complete pabal's commands",
		Long: "Print the script that makes a shell complete pabal's commands, flags and their values.\n" +
			"To install it, add your shell's line below to the file named there, and start a new shell.",
		Example: "  source <(pabal completion bash)   # ~/.bashrc; needs the package bash-completion\n" +
			"  source <(pabal completion zsh)    # ~/.zshrc, after compinit\n" +
			"  pabal completion fish | source    # ~/.config/fish/config.fish\n" +
			"  pabal completion powershell | Out-String | Invoke-Expression   # $PROFILE",
		Args: oneOf(shells), ValidArgs: shells,
		RunE: func(command *cobra.Command, args []string) error {
			c.parsed = true
			switch root := command.Root(); args[0] {
			case "bash":
				return root.GenBashCompletionV2(c.stdout, true)
			case "zsh":
				return root.GenZshCompletion(c.stdout)
			case "fish":
				return root.GenFishCompletion(c.stdout, true)
			default:
				return root.GenPowerShellCompletionWithDesc(c.stdout)
			}
		},
	}
}

// addCompletions goes by the names of flags, so that a new command's --format or --seller completes too.
// Only what is called FILE completes to files.
func (c *invocation) addCompletions(root *cobra.Command) {
	files := cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	byFlag := map[string]cobra.CompletionFunc{
		"format":                       choices(sheet.CSV, sheet.JSONL, sheet.XLSX),
		"scope":                        choices(token.Scopes()...),
		"log-level":                    choices("debug", "info", "warn", "error"),
		"log-format":                   choices("text", "json"),
		"language":                     choices("ko", "en"),
		"kafka-sasl-mechanism":         choices("plain", "scram-sha-256", "scram-sha-512"),
		"alert-pagerduty-min-severity": choices("warning", "high", "critical"),
		"roles":                        completeRoles,
		"seller":                       c.stored(storedSellers),
		"subscription":                 c.stored(storedSubscriptions),
		"topic":                        c.stored(storedTopics),
		"dead --status":                choices(bus.Waiting, bus.Replaying, bus.PermanentlyFailed),
	}
	byCommand := map[string]cobra.CompletionFunc{
		"pabal crawl run":      c.stored(storedSellers),
		"pabal jobs run":       c.stored(storedJobs),
		"pabal db unsubscribe": c.stored(storedSubscriptions),
	}
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	walk(root, func(command *cobra.Command) {
		if complete, known := byCommand[command.CommandPath()]; known {
			command.ValidArgsFunction = firstArgument(complete)
		} else if strings.Contains(command.Use, "FILE") {
			command.ValidArgsFunction = firstArgument(files)
		}
		addToFlag := func(flag *pflag.Flag) {
			complete := byFlag[flag.Name]
			if valueName, _ := pflag.UnquoteUsage(flag); valueName == "FILE" || strings.HasSuffix(flag.Name, "-file") {
				complete = files
			} else if complete == nil && command.HasParent() {
				complete = byFlag[command.Parent().Name()+" --"+flag.Name]
			}
			if complete != nil {
				_ = command.RegisterFlagCompletionFunc(flag.Name, complete) // a flag that has its own keeps it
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

func choices[T ~string](values ...T) cobra.CompletionFunc {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = string(value)
	}
	return cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)
}

func firstArgument(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return complete(command, args, typed)
	}
}

// completeRoles completes the last item of a comma-separated list.
func completeRoles(_ *cobra.Command, _ []string, typed string) (lists []string, _ cobra.ShellCompDirective) {
	earlier := typed[:strings.LastIndex(typed, ",")+1]
	for _, role := range config.RoleNames() {
		if !slices.Contains(strings.Split(earlier, ","), role) {
			lists = append(lists, earlier+role)
		}
	}
	return lists, cobra.ShellCompDirectiveNoFileComp
}
