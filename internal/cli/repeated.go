package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pabal-dev/pabal/internal/platform/settings"
)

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
