package order

import (
	"strings"
	"unicode"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// A search reads every line and address, since an index of their words would cost each order many writes. On SQLite most
// of that time goes to LOWER and REPLACE, which copy each value, and to LIKE. So a sieve goes first: a plain search for
// a fragment that every match must hold. It only saves time, and decides nothing.

// holdingOneOf selects the rows with one of the fragments in one of the columns. With no fragment it selects all.
func (s *Service) holdingOneOf(fragments []string, columns ...string) db.Filter {
	if len(fragments) == 0 || s.db.Dialect() != db.SQLite {
		return db.Filter{}
	}
	var either db.Filter
	for _, column := range columns {
		for _, fragment := range fragments {
			either = either.And("INSTR("+column+", ?)", fragment)
		}
	}
	return db.Filter{}.AndAnyOf(either)
}

// fragmentsOf returns the longest part of a word that has no case, such as Hangul or digits. Failing that, it returns
// each spelling of two letters.
func fragmentsOf(words string) []string {
	var longest string
	for part := range strings.FieldsFuncSeq(words, hasCaseOrIsSpace) {
		if len(part) > len(longest) {
			longest = part
		}
	}
	if len(longest) > 1 {
		return []string{longest}
	}
	for i := 0; i+1 < len(words); i++ {
		if isASCIILetter(words[i]) && isASCIILetter(words[i+1]) {
			lower, upper := strings.ToLower(words[i:i+2]), strings.ToUpper(words[i:i+2])
			return []string{lower, upper, upper[:1] + lower[1:], lower[:1] + upper[1:]}
		}
	}
	return nil
}

// characterOf is fragmentsOf for a text whose spaces do not count, and so may stand between any two characters.
func characterOf(words string) []string {
	for _, r := range words {
		if !hasCaseOrIsSpace(r) {
			return []string{string(r)}
		}
	}
	if words != "" && isASCIILetter(words[0]) {
		return []string{strings.ToLower(words[:1]), strings.ToUpper(words[:1])}
	}
	return nil
}

func hasCaseOrIsSpace(r rune) bool {
	return unicode.ToLower(r) != unicode.ToUpper(r) || unicode.IsSpace(r)
}

func isASCIILetter(b byte) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' }
