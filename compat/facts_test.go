// Package compat_test holds the two promises of docs/compatibility.md: a program that follows a
// release's docs keeps working or is told how to upgrade, and what a release stored opens whole.
package compat_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A line of the record is "SUBJECT: CLAIM". Most claims are promises, which must stay. One that
// starts with "but" is a caveat, which may go but cannot be put on what is released. Its going is
// itself recorded as a promise, so that it cannot come back.
const (
	caveatMark = ": but "
	liftedMark = ": no longer "
)

// surface maps each line to the subject that it burdens, or to "" for a promise.
type surface map[string]string

func (s surface) promise(subject, claim string) { s[subject+": "+claim] = "" }

// caveat burdens whoever uses owner: the subject itself, or what holds a required field.
func (s surface) caveat(owner, subject, claim string) { s[subject+caveatMark+claim] = owner }

// compare returns the broken promises and the new caveats on what is recorded, and the harmless lines that the record lacks.
func (s surface) compare(recorded []string) (breaks, additions []string) {
	today, known, released := maps.Clone(s), map[string]bool{}, map[string]bool{}
	for _, line := range recorded {
		subject, _, _ := strings.Cut(line, ": ")
		known[line], released[subject] = true, true
		if _, holds := s[line]; !holds && strings.Contains(line, caveatMark) {
			today[strings.Replace(line, caveatMark, liftedMark, 1)] = ""
		}
	}
	for _, line := range recorded {
		if _, holds := today[line]; !holds && !strings.Contains(line, caveatMark) {
			breaks = append(breaks, line)
		}
	}
	for _, line := range slices.Sorted(maps.Keys(today)) {
		switch {
		case known[line]:
		case released[today[line]] && !loosens(line, recorded):
			breaks = append(breaks, line)
		default:
			additions = append(additions, line)
		}
	}
	return breaks, additions
}

// loosens reports whether line is a bound that is wider than every recorded one of its kind.
func loosens(line string, recorded []string) bool {
	kind, bound, isBound := cutBound(line)
	wider := false
	for _, old := range recorded {
		if oldKind, oldBound, ok := cutBound(old); isBound && ok && oldKind == kind {
			if wider = bound > oldBound == strings.HasSuffix(kind, "at most"); !wider {
				return false
			}
		}
	}
	return wider
}

func cutBound(line string) (kind string, bound float64, ok bool) {
	last := strings.LastIndex(line, " ")
	bound, err := strconv.ParseFloat(line[last+1:], 64)
	return line[:last], bound, err == nil
}
