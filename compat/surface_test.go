package compat_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "add what is new to testdata/surface.txt; no line is ever removed")

const (
	surfaceFile = "testdata/surface.txt"
	breaksFile  = "testdata/breaks.txt"
)

func TestSurface(t *testing.T) {
	t.Parallel()
	today := surface{}
	today.addRoutes(t)
	today.addEvents(t)
	today.addStoredNames(t)
	today.addMetrics(t)
	today.addSettings()
	today.addCommands()
	today.addOutputs(t)
	today.addErrorCodes(t)
	require.False(t, t.Failed(), "the surface could not be read whole")

	recorded := linesOf(read(t, surfaceFile))
	require.True(t, slices.IsSorted(recorded), "keep the file in byte order: LC_ALL=C sort -u")
	broken, additions := today.compare(recorded)
	if err := checkBreaks(broken, parseBreaks(read(t, breaksFile)), read(t, "../CHANGELOG.md")); err != nil {
		t.Fatalf("see docs/compatibility.md:\n%v", err)
	}
	manual := readManual(t)
	additions = slices.DeleteFunc(additions, func(line string) bool { return !isDocumented(line, manual) })
	if *update {
		next := slices.Sorted(slices.Values(slices.Concat(recorded, additions)))
		require.NoError(t, os.WriteFile(surfaceFile, []byte(strings.Join(next, "\n")+"\n"), 0o644))
	} else if len(additions) > 0 {
		t.Fatalf("this is new; promise it with `go test ./compat -run Surface -update`:\n%s", strings.Join(additions, "\n"))
	}
}

func read(t *testing.T, name string) string {
	content, err := os.ReadFile(name)
	require.NoError(t, err)
	return strings.ReplaceAll(string(content), "\r\n", "\n") // as Git may check it out on Windows
}

func readManual(t *testing.T) string {
	var manual strings.Builder
	for _, pattern := range []string{"../README.md", "../docs/*.md", "../deploy/prometheus-alerts.yaml"} {
		names, err := filepath.Glob(pattern)
		require.NoError(t, err)
		require.NotEmpty(t, names, pattern)
		for _, name := range names {
			manual.WriteString(read(t, name))
		}
	}
	return manual.String()
}

var codeOrMetric = regexp.MustCompile(`^(?:error|metric) (\w+):`)

// isDocumented leaves out the error codes and metrics that the manual does not name, which may change freely.
// Every other kind of line is in a generated reference, or names stored work.
func isDocumented(line, manual string) bool {
	found := codeOrMetric.FindStringSubmatch(line)
	return found == nil || regexp.MustCompile(`\b`+found[1]+`(\b|_count|_bucket)`).MatchString(manual)
}

func linesOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}
