package cli_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/program"
)

var update = flag.Bool("update", false, "rewrite the generated part of docs/commands.md")

// leaves are the commands that do something, from a tree of their own.
func leaves() []*cobra.Command { return leavesOf(program.Pabal().Commands()) }

func leavesOf(command *cobra.Command) (commands []*cobra.Command) {
	if command.IsAvailableCommand() && !command.HasSubCommands() {
		return []*cobra.Command{command}
	}
	for _, below := range command.Commands() {
		commands = append(commands, leavesOf(below)...)
	}
	return commands
}

func reference() string {
	var index, sections strings.Builder
	cell := strings.NewReplacer("|", `\|`).Replace
	index.WriteString("\n| Command | Does |\n|---|---|\n")
	for _, command := range leaves() {
		path := command.CommandPath()
		fmt.Fprintf(&index, "| [`%s`](#%s) | %s |\n", path, strings.ReplaceAll(path, " ", "-"), cell(command.Short))
		about := command.Long
		if about == "" {
			about = command.Short + "."
		}
		fmt.Fprintf(&sections, "\n## %s\n\n", path)
		if _, operands, takesAny := strings.Cut(command.Use, " "); takesAny {
			fmt.Fprintf(&sections, "`%s %s`\n\n", path, operands)
		}
		fmt.Fprintf(&sections, "%s\n\n", about)
		if own := command.LocalNonPersistentFlags(); own.HasAvailableFlags() {
			sections.WriteString("| Flag | Meaning |\n|---|---|\n")
			own.VisitAll(func(f *pflag.Flag) {
				form, meaning := describeFlag(f)
				fmt.Fprintf(&sections, "| `%s` | %s |\n", cell(form), cell(meaning))
			})
			sections.WriteString("\n")
		}
		fmt.Fprintf(&sections, "```sh\n%s\n```\n", strings.ReplaceAll(strings.TrimSpace(command.Example), "\n  ", "\n"))
	}
	return index.String() + sections.String()
}

func describeFlag(f *pflag.Flag) (form, meaning string) {
	value, meaning := pflag.UnquoteUsage(f)
	if value == f.Value.Type() {
		value = strings.ToUpper(f.Name)
	}
	if form = strings.TrimSpace("--" + f.Name + " " + value); f.Shorthand != "" {
		form = "-" + f.Shorthand + ", " + form
	}
	if f.DefValue != "" && f.DefValue != "false" {
		meaning += " (default `" + f.DefValue + "`)"
	}
	return form, meaning
}

func TestCommandReferenceIsCurrent(t *testing.T) {
	const (
		path   = "../../docs/commands.md"
		renew  = "go test ./integration/cli -run Reference -update"
		marker = "<!-- The rest is generated: " + renew + " -->\n"
	)
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	prose, generated, found := strings.Cut(strings.ReplaceAll(string(content), "\r\n", "\n"), marker)
	require.True(t, found, "the page has lost its marker")
	if *update {
		generated = reference()
		require.NoError(t, os.WriteFile(path, []byte(prose+marker+generated), 0o644))
	}
	assert.Equal(t, reference(), generated, "run: "+renew)
}

func TestEveryCommandHasExamplesThatItAccepts(t *testing.T) {
	for _, command := range leaves() {
		assert.NotEmpty(t, command.Example, "give %s an example", command.CommandPath())
		for line := range strings.Lines(command.Example) {
			_, rest, found := strings.Cut(line, command.CommandPath())
			require.True(t, found, line)
			rest = rest[:strings.IndexAny(rest+"#", "|)#<>")] // the rest is the shell's
			fresh, _, err := program.Pabal().Commands().Find(strings.Fields(command.CommandPath())[1:])
			require.NoError(t, err)
			assert.NoError(t, fresh.ParseFlags(strings.Fields(rest)), line)
			assert.NoError(t, fresh.ValidateArgs(fresh.Flags().Args()), line)
			assert.NoError(t, fresh.ValidateRequiredFlags(), line)
		}
	}
}

func TestHelpDoesNotDrownInSettings(t *testing.T) {
	for _, command := range leaves() {
		help := command.UsageString()
		_, settings, _ := strings.Cut(help, "Global Flags:")
		assert.Less(t, strings.Count(settings, "\n"), 10, help)
		assert.Less(t, strings.Count(help, "\n"), 35, help) // crawl export has 14 flags of its own
		assert.Contains(t, help, "--database-url")
		assert.Contains(t, help, "docs/settings.md", "it says where the others are")
	}
}
