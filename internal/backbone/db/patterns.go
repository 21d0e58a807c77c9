package db

import (
	"slices"
	"strings"
)

// Patterns is a set of names. Each is a whole name, or a prefix followed by *.
type Patterns []string

// Match reports whether name is in the set.
func (p Patterns) Match(name string) bool {
	return slices.ContainsFunc(p, func(pattern string) bool {
		start, isPrefix := strings.CutSuffix(pattern, "*")
		return name == pattern || (isPrefix && strings.HasPrefix(name, start))
	})
}

// AndAmong requires column to be in a set, unless that is nil. An empty set matches no row.
func (f Filter) AndAmong(column string, set *Patterns) Filter {
	if set == nil {
		return f
	}
	either := Filter{}.And("1 = 0")
	for _, pattern := range *set {
		if start, isPrefix := strings.CutSuffix(pattern, "*"); isPrefix {
			either = either.And(column+like, escapeLike(start)+"%")
		} else {
			either = either.And(column+" = ?", pattern)
		}
	}
	return f.andAnyOf(either)
}
