package markup

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
)

// vocabulary is a regular expression of many alternative words. Package regexp tries each of them at each place of a
// text, and most texts have none. So the text is first searched for the literals of which every match holds one.
type vocabulary struct {
	pattern  *regexp.Regexp
	literals []string
}

func newVocabulary(pattern string) vocabulary {
	v := vocabulary{pattern: regexp.MustCompile(pattern)}
	parsed, _ := syntax.Parse(pattern, syntax.Perl) // it has compiled
	v.literals = literalsOf(parsed)
	return v
}

// MatchString reports whether s has a match.
func (v vocabulary) MatchString(s string) bool {
	return slices.ContainsFunc(v.literals, func(literal string) bool { return strings.Contains(s, literal) }) &&
		v.pattern.MatchString(s)
}

// literalsOf returns strings of which every match holds one. Where it knows none, that is the empty string.
func literalsOf(re *syntax.Regexp) []string {
	switch {
	case re.Op == syntax.OpLiteral && re.Flags&syntax.FoldCase == 0:
		return []string{string(re.Rune)}
	case re.Op == syntax.OpCapture, re.Op == syntax.OpPlus:
		return literalsOf(re.Sub[0])
	case re.Op != syntax.OpAlternate && re.Op != syntax.OpConcat:
		return []string{""}
	}
	parts := make([][]string, len(re.Sub))
	for i, sub := range re.Sub {
		parts[i] = literalsOf(sub)
	}
	if re.Op == syntax.OpAlternate {
		return slices.Concat(parts...)
	}
	return slices.MaxFunc(parts, func(a, b []string) int { return shortest(a) - shortest(b) })
}

func shortest(literals []string) int {
	return len(slices.MinFunc(literals, func(a, b string) int { return len(a) - len(b) }))
}
