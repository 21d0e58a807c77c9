package db

import (
	"slices"
	"strings"
)

// Patterns is a set of names. Each is a whole name, or the start of names followed by *.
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
	either, args := []string{"1 = 0"}, []any{}
	for _, pattern := range *set {
		if start, isPrefix := strings.CutSuffix(pattern, "*"); isPrefix {
			either, args = append(either, column+" LIKE ? ESCAPE '!'"), append(args, strings.TrimPrefix(containing(start), "%"))
		} else {
			either, args = append(either, column+" = ?"), append(args, pattern)
		}
	}
	return f.And(strings.Join(either, " OR "), args...)
}
