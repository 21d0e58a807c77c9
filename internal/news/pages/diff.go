package pages

import (
	"html/template"
	"regexp"
	"strings"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// A text is compared in whole numbers and words, so that 12 → 13 is not shown as 2 → 3.
var numbersAndWords = regexp.MustCompile(`(?s)\pN+(?:[.,]\pN+)*|[\pL\pM]+|.`)

// firstSymbol lies above the surrogates, which a string cannot hold. From there on there are
// more characters than two articles have words.
const firstSymbol = '\uE000'

// vocabulary maps each distinct word to one character, since the library compares characters.
type vocabulary struct {
	symbols map[string]rune
	words   []string
}

func (v *vocabulary) encode(text string) (symbols []rune) {
	for _, word := range numbersAndWords.FindAllString(text, -1) {
		if _, known := v.symbols[word]; !known {
			v.symbols[word], v.words = firstSymbol+rune(len(v.words)), append(v.words, word)
		}
		symbols = append(symbols, v.symbols[word])
	}
	return symbols
}

func (v *vocabulary) decode(symbols string) string {
	var text strings.Builder
	for _, symbol := range symbols {
		text.WriteString(v.words[symbol-firstSymbol])
	}
	return text.String()
}

// diff returns both texts in one, with what the later one dropped in <del> and what it added in <ins>.
func diff(earlier, later string) template.HTML {
	words := vocabulary{symbols: map[string]rune{}}
	parts := diffmatchpatch.New().DiffMainRunes(words.encode(earlier), words.encode(later), false)

	var out, dropped, added strings.Builder
	endChange := func() {
		if dropped.Len() > 0 {
			out.WriteString("<del>" + dropped.String() + "</del>")
		}
		if added.Len() > 0 {
			out.WriteString("<ins>" + added.String() + "</ins>")
		}
		dropped.Reset()
		added.Reset()
	}
	for i, part := range parts {
		text := template.HTMLEscapeString(words.decode(part.Text))
		switch {
		case part.Type == diffmatchpatch.DiffDelete:
			dropped.WriteString(text)
		case part.Type == diffmatchpatch.DiffInsert:
			added.WriteString(text)
		case text == " " && i > 0 && i < len(parts)-1: // a rewritten sentence reads better whole than word by word
			dropped.WriteString(text)
			added.WriteString(text)
		default:
			endChange()
			out.WriteString(text)
		}
	}
	endChange()
	return template.HTML(out.String())
}
