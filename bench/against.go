package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	// scripts/bench builds these from the commit of --against.
	earlierBinary, earlierHarness = ".bin/against/pabal", ".bin/against/bench"
	currentHarness                = ".bin/bench"
	// keptTarget lets a rate fall 5% below that commit's.
	keptTarget = 0.95
)

// withEarlier returns the case, and another that compares the same trials of Pabal with the commit's.
func (c benchCase) withEarlier(commit string) []benchCase {
	c.family, c.pabal = cmp.Or(c.family, c.name), shared("against-"+c.name, c.pabal)
	against := c
	against.name, against.peers, against.peersNeed = "against-"+c.name, nil, 0
	if c.inOwnProcess != nil {
		against.pabal = c.inOwnProcess
	}
	against.baseline = &contender{"at-" + commit, c.earlier}
	if c.target != 0 {
		against.target = keptTarget
	}
	return []benchCase{c, against}
}

// onEarlierBinary does the same work, with the same checks, on the binary of --against.
func (m measurement) onEarlierBinary() measurement {
	return func(ctx context.Context, t *trial) (float64, error) {
		t.onEarlier = true
		return m(ctx, t)
	}
}

// inHarness runs, in a new process, one trial of a case that has Pabal's code inside the harness.
func inHarness(harness, name string) measurement {
	return func(ctx context.Context, t *trial) (float64, error) {
		command := exec.CommandContext(ctx, filepath.Join(t.home, harness),
			"--only", name, "--pabal-only", "--rounds", "1", "--json", fmt.Sprint("--quick=", t.quick))
		var said strings.Builder
		command.Stderr = &said
		command.Cancel = func() error { return command.Process.Signal(os.Interrupt) } // so that it drops its database
		report, err := command.Output()
		if err != nil {
			return 0, fmt.Errorf("%s: %w\n%s", command, err, said.String())
		}
		var results map[string]result
		if err := json.Unmarshal(report, &results); err != nil || results[name].Pabal == 0 {
			return 0, fmt.Errorf("%s reported no rate: %s", command, report)
		}
		return results[name].Pabal, nil
	}
}
