package console

import (
	"html/template"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	snippetLength = 160
	snippetLead   = 40
)

// matches returns the characters of content, and for each whether it is part of one of the words
// as the search compares them.
func matches(content, words string) (characters []rune, matched []bool) {
	characters = []rune(norm.NFC.String(text.Clean(content)))
	matched = make([]bool, len(characters))
	folded := []rune(text.Fold(string(characters))) // once composed, folding keeps each character's place
	for word := range strings.FieldsSeq(text.Fold(words)) {
		wanted := []rune(word)
		for start := 0; start+len(wanted) <= min(len(folded), len(matched)); start++ {
			if slices.Equal(folded[start:start+len(wanted)], wanted) {
				copy(matched[start:], slices.Repeat([]bool{true}, len(wanted)))
			}
		}
	}
	return characters, matched
}

// highlight returns content as text, with the words marked.
func highlight(content, words string) template.HTML { return marked(matches(content, words)) }

// snippet is highlight for a few lines around the first match.
func snippet(content, words string) template.HTML {
	characters, matched := matches(content, words)
	start := max(min(slices.Index(matched, true)-snippetLead, len(characters)-snippetLength), 0)
	end := min(start+snippetLength, len(characters))
	excerpt := marked(characters[start:end], matched[start:end])
	if start > 0 {
		excerpt = "…" + excerpt
	}
	if end < len(characters) {
		excerpt += "…"
	}
	return excerpt
}

func marked(characters []rune, matched []bool) template.HTML {
	var out strings.Builder
	for start := 0; start < len(characters); {
		end := len(characters)
		if length := slices.Index(matched[start:], !matched[start]); length > 0 {
			end = start + length
		}
		escaped := template.HTMLEscapeString(string(characters[start:end]))
		if matched[start] {
			escaped = "<mark>" + escaped + "</mark>"
		}
		out.WriteString(escaped)
		start = end
	}
	return template.HTML(out.String())
}
