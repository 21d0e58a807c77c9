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

func (c *invocation) versionCommand() *cobra.Command {
	return c.withJSON(&cobra.Command{
		Use: "version", Short: "Print the version", Args: arguments(0, 0),
		RunE: func(*cobra.Command, []string) error {
			c.parsed = true
			v := version{Version: app.Version(), Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
			return report(c, v, func(t *table) { t.line("pabal %s (%s, %s)", v.Version, v.Go, v.Platform) })
		},
	})
}
