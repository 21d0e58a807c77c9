package db

import (
	"database/sql/driver"
	"strings"
	"unicode"
	"unicode/utf8"

	"modernc.org/sqlite"
)

// AndSearch requires each of the words to be part of one of the text columns, whatever its case. It is for columns
// with no case-folded copy. A server may lower only ASCII, so other letters also match as typed.
func (f Filter) AndSearch(words string, columns ...string) Filter {
	for word := range strings.FieldsSeq(words) {
		f = f.And("?", searchedWord{word, columns})
	}
	return f
}

type searchedWord struct {
	word    string
	columns []string
}

func (s searchedWord) expand(dialect Dialect) (string, []any) {
	lowered := strings.ToLower(s.word)
	hasCase := lowered != strings.ToUpper(s.word) // Hangul and digits have none
	if dialect == SQLite && hasCase {
		return "holds_word(?, " + strings.Join(s.columns, ", ") + ")", []any{s.word}
	}
	var either Filter
	for _, column := range s.columns {
		if hasCase {
			either = either.AndContains("LOWER("+column+")", lowered)
		}
		if !hasCase || strings.ContainsFunc(s.word, isCapitalBeyondASCII) {
			either = either.AndContains(column, s.word)
		}
	}
	return strings.Join(either.conditions, " OR "), either.args
}

func isCapitalBeyondASCII(r rune) bool { return r > unicode.MaxASCII && unicode.ToLower(r) != r }

// SQLite gets holds_word(word, columns...), which scans faster than LOWER and LIKE because it copies no value.
// The driver takes a function only before its first connection.
func init() {
	sqlite.MustRegisterFunction("holds_word", &sqlite.FunctionImpl{
		NArgs: -1, Deterministic: true, VolatileArgs: true,
		Scalar: func(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
			word, _ := args[0].(string)
			for _, column := range args[1:] {
				if text, isText := column.(string); isText && containsFold(text, word) {
					return true, nil
				}
			}
			return false, nil
		},
	})
}

func containsFold(text, word string) bool {
	const caseBit = 0x20
	for i := 0; i+len(word) <= len(text); i++ {
		mayStart := word[0] >= utf8.RuneSelf || text[i]|caseBit == word[0]|caseBit
		if mayStart && strings.EqualFold(text[i:i+len(word)], word) {
			return true
		}
	}
	return false
}
