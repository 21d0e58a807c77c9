package cli

import (
	"runtime"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
)

type version struct {
	Version  string `json:"version"`
	Go       string `json:"go"`
	Platform string `json:"platform"`
}

func thisVersion() version {
	return version{Version: app.Version(), Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
}

func (v version) String() string { return "pabal " + v.Version + " (" + v.Go + ", " + v.Platform + ")" }

func (c *Invocation) versionCommand() *cobra.Command {
	return c.WithJSON(&cobra.Command{
		Use: "version", Short: "Print the version", Args: Arguments(0, 0),
		Example: "  pabal version --json",
		RunE: func(command *cobra.Command, _ []string) error {
			c.command = command
			return Report(c, thisVersion(), func(t *Table) { t.Row(thisVersion()) })
		},
	})
}
