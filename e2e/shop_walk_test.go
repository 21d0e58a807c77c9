package e2e

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheWalksOfTheManualRun(t *testing.T) {
	for _, tool := range []string{"bash", "curl", "jq"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(tool + " is not installed")
		}
	}
	released, err := os.ReadFile("testdata/released_walk.sh")
	require.NoError(t, err)
	w := onSQLite(t)
	demo := w.start("demo", "--listen", "127.0.0.1:0")
	pasted := demo.awaits(&demo.stdout, `Walk +(export API=http://127\.0\.0\.1:\S+ TOSS=http://127\.0\.0\.1:\S+ ADMIN=\S+\n)`)
	for ending, script := range map[string]string{"PAYMENT_COMPLETED": string(released), "PAYOUT": readWalk(t)} {
		var promised string
		for line := range strings.Lines(script) {
			if output, is := strings.CutPrefix(line, "#> "); is {
				promised += output
			}
		}
		bash := exec.CommandContext(t.Context(), "bash", "-euo", "pipefail", "-c", pasted+script)
		// With a home of its own and no other variable, curl finds no settings and no proxy.
		bash.Dir = t.TempDir()
		bash.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + bash.Dir, "CURL_HOME=" + bash.Dir}
		printed, err := bash.CombinedOutput()
		require.NoError(t, err, "%s", printed)
		assert.Equal(t, promised, string(printed))
		assert.Contains(t, promised, ending)
	}
	demo.stop()
}

// readWalk returns the shell blocks of the walk. Their "#>" lines say what they print.
func readWalk(t *testing.T) (script string) {
	page, err := os.ReadFile("../docs/shop.md")
	require.NoError(t, err)
	_, walk, found := strings.Cut(string(page), "\n## From sign-up to a payout\n")
	require.True(t, found, "the walk's heading")
	walk, _, _ = strings.Cut(walk, "\n## ")
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(walk, -1) {
		script += block[1]
	}
	return script
}
