// Package e2e tests the real binary: started, signalled, killed and restarted.
package e2e

import (
	"cmp"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"sync"
	"testing"
)

var binary string

func TestMain(m *testing.M) {
	// These tests mostly wait for a process or a lease, so by default more run at once than two cores would allow.
	if runtime.GOMAXPROCS(0) < 4 {
		_ = flag.Set("test.parallel", "4") // the command line is parsed later, and wins
	}
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, "building pabal:", err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	folder, err := os.MkdirTemp("", "pabal-e2e-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)

	binary = filepath.Join(folder, "pabal")
	build := exec.Command("go", "build", "-buildvcs=false", "-race="+cmp.Or(buildSetting("-race"), "false"), "-gcflags="+buildSetting("-gcflags"),
		"-ldflags=-s -w", "-o", binary, "../cmd/pabal")
	build.Stdout, build.Stderr = os.Stderr, os.Stderr
	if err := build.Run(); err != nil {
		return err
	}
	m.Run() // its status becomes the process's when TestMain returns
	return nil
}

// buildSetting returns a flag that this test was built with. With the same ones, the binary
// reuses the test's compiled packages.
func buildSetting(flag string) string {
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			if setting.Key == flag {
				return setting.Value
			}
		}
	}
	return ""
}

// watchSources ties go test's cached result to the binary's sources: the cache records the
// folders that a running test reads. An import would not do, since the linker drops the code
// that this package never calls.
var watchSources = sync.OnceValue(func() error {
	for _, root := range []string{"../cmd", "../internal", "../go.mod"} {
		if err := filepath.WalkDir(root, func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			return err
		}
	}
	return nil
})
