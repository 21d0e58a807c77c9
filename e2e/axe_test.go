package e2e

import (
	"os"
	"path/filepath"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// checkAccessibility fails if axe-core finds a serious or critical fault on the page as it is now.
func (b browser) checkAccessibility(name string) {
	b.t.Helper()
	axe, err := os.ReadFile(filepath.Join(os.Getenv("PABAL_TEST_NODE_MODULES"), "axe-core", "axe.min.js"))
	require.NoError(b.t, err)
	// The debugger's scripts are exempt from the page's content policy. preload would fetch its stylesheets again.
	evaluate[bool](b, `window.axeFaults = null; if (!window.axe) {`+string(axe)+`
		}
		axe.run({preload: false, resultTypes: ["violations"]}).then((result) => {
			const grave = result.violations.filter((rule) => ["serious", "critical"].includes(rule.impact));
			window.axeFaults = grave.flatMap((rule) => rule.nodes.slice(0, 3).map((node) =>
				rule.id + " at " + node.target + ": " + node.failureSummary));
			if (result.passes.length === 0) window.axeFaults.push("no rule was tried");
		}, (error) => { window.axeFaults = [String(error)]; });
		true`)
	b.until("window.axeFaults")
	assert.Empty(b.t, evaluate[[]string](b, "window.axeFaults"), name)
}
