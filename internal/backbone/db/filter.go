package db

import (
	"slices"
	"strings"
)

// Filter is a WHERE clause built from optional conditions. The zero value matches every row.
type Filter struct {
	conditions []string
	args       []any
}

// And returns the filter with one more condition.
func (f Filter) And(condition string, args ...any) Filter {
	return Filter{conditions: append(slices.Clip(f.conditions), "("+condition+")"), args: slices.Concat(f.args, args)}
}

// AndIf is And when wanted is true.
func (f Filter) AndIf(wanted bool, condition string, args ...any) Filter {
	if !wanted {
		return f
	}
	return f.And(condition, args...)
}

// AndContains requires column to hold part, in which % and _ are ordinary characters and case counts.
func (f Filter) AndContains(column, part string) Filter {
	return f.And(column+like, "%"+escapeLike(part)+"%")
}

// AndAnyOf requires at least one of the conditions of either.
func (f Filter) AndAnyOf(either Filter) Filter {
	return f.And(strings.Join(either.conditions, " OR "), either.args...)
}

const like = " LIKE ? ESCAPE '!'"

func escapeLike(s string) string {
	return strings.NewReplacer("!", "!!", "%", "!%", "_", "!_").Replace(s)
}

// Where returns the clause with a leading space, or "".
func (f Filter) Where() string {
	if len(f.conditions) == 0 {
		return ""
	}
	return " WHERE " + strings.Join(f.conditions, " AND ")
}

// Args returns the clause's arguments, followed by more.
func (f Filter) Args(more ...any) []any { return slices.Concat(f.args, more) }

// Patterns is a set of names. Each is a whole name, or a prefix followed by *.
type Patterns []string

// Match reports whether name is in the set.
func (p Patterns) Match(name string) bool {
	return slices.ContainsFunc(p, func(pattern string) bool {
		start, isPrefix := strings.CutSuffix(pattern, "*")
		return name == pattern || (isPrefix && strings.HasPrefix(name, start))
	})
}

// AndMatches requires column to be in a set, unless that is nil. An empty set matches no row.
func (f Filter) AndMatches(column string, set *Patterns) Filter {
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
	return f.AndAnyOf(either)
}
