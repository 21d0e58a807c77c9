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

func (c *invocation) versionCommand() *cobra.Command {
	return c.withJSON(&cobra.Command{
		Use: "version", Short: "Print the version", Args: arguments(0, 0),
		RunE: func(*cobra.Command, []string) error {
			c.parsed = true
			return report(c, thisVersion(), func(t *table) { t.row(thisVersion()) })
		},
	})
}
