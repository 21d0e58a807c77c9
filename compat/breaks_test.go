package compat_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A declaredBreak is a pattern of lines that a release broke on purpose, and the heading of its upgrade step.
type declaredBreak struct {
	step    string
	pattern string
}

// parseBreaks reads headings that start with "### ", each followed by its patterns.
func parseBreaks(text string) (declared []declaredBreak) {
	var step string
	for _, line := range linesOf(text) {
		if heading, isHeading := strings.CutPrefix(line, "### "); isHeading {
			step = heading
		} else {
			declared = append(declared, declaredBreak{step, line})
		}
	}
	return declared
}

// covers takes * in the pattern for any text.
func (d declaredBreak) covers(line string) bool {
	return regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(d.pattern), `\*`, ".*") + "$").MatchString(line)
}

// checkBreaks requires an upgrade step in the changelog for each broken line. It also requires that whatever is
// declared as broken is so, which fails if an old name is kept beside its successor.
func checkBreaks(broken []string, declared []declaredBreak, changelog string) error {
	var faults []error
	for _, line := range broken {
		if !slices.ContainsFunc(declared, func(d declaredBreak) bool { return d.covers(line) }) {
			faults = append(faults, fmt.Errorf("breaks released programs, with no upgrade step: %s", line))
		}
	}
	for _, d := range declared {
		if !regexp.MustCompile(`(?m)^### ` + regexp.QuoteMeta(d.step) + `\s*\n\n[^#\s]`).MatchString(changelog) {
			faults = append(faults, fmt.Errorf("CHANGELOG.md has no upgrade step headed %q", d.step))
		}
		if !slices.ContainsFunc(broken, d.covers) {
			faults = append(faults, fmt.Errorf("is declared as broken, but still holds; delete the old name: %s", d.pattern))
		}
	}
	return errors.Join(faults...)
}
