package storefront_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheCheckoutsScriptFitsTheTypesOfTosssSDK(t *testing.T) {
	t.Parallel()
	modules := os.Getenv("PABAL_TEST_NODE_MODULES")
	if modules == "" {
		t.Skip("PABAL_TEST_NODE_MODULES is not set")
	}
	content, err := os.ReadFile("assets/pay.js")
	require.NoError(t, err)
	script, folder := string(content), t.TempDir()
	require.NoError(t, os.Symlink(modules, filepath.Join(folder, "node_modules")))

	// The script has the calls of both kinds of key. Each copy spoils one, to show that the check would notice.
	scripts := map[string]string{
		"pay.js":           script,
		"wrong-window.js":  strings.Replace(script, `method: "CARD", amount,`, `method: "CARD", amount: amount.value,`, 1),
		"wrong-widgets.js": strings.Replace(script, `renderAgreement({selector: "#agreement"})`, `renderAgreement("#agreement")`, 1),
	}
	args := strings.Fields("--allowJs --checkJs --strict --noEmit --skipLibCheck --target es2022 --module esnext --moduleResolution bundler")
	for name, text := range scripts {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
		args = append(args, name)
	}
	tsc := exec.CommandContext(t.Context(), filepath.Join(modules, ".bin", "tsc"), args...)
	tsc.Dir = folder
	report, err := tsc.CombinedOutput()
	require.Error(t, err)
	faulty := map[string]bool{}
	for line := range strings.Lines(string(report)) {
		if name, _, _ := strings.Cut(line, "("); strings.Contains(line, "error TS") {
			faulty[name] = true
		}
	}
	assert.Equal(t, map[string]bool{"wrong-window.js": true, "wrong-widgets.js": true}, faulty, string(report))
}
