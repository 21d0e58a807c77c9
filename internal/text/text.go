// Package text makes outside text safe to store, search and print.
package text

import (
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Clean returns s as every database accepts it: valid UTF-8 with no NUL.
func Clean(s string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "\x00", "")
}

// Excerpt returns the clean start of s in at most maxBytes, never cutting a character.
func Excerpt(s string, maxBytes int) string {
	// Cleaning a bounded prefix keeps the cost flat for a reply of many megabytes.
	s = Clean(s[:min(len(s), maxBytes+utf8.UTFMax)])
	if len(s) <= maxBytes {
		return s
	}
	for maxBytes > 0 && !utf8.RuneStart(s[maxBytes]) {
		maxBytes--
	}
	return s[:maxBytes]
}

// Fold returns the form in which text is compared, so that case and the decomposed Hangul
// that macOS produces make no difference.
func Fold(s string) string {
	return strings.ToLower(norm.NFC.String(Clean(s)))
}

// Line returns s as one line that cannot move a terminal's cursor or reverse its text.
func Line(s string) string {
	return strings.Map(harmless, Clean(s))
}

func harmless(r rune) rune {
	if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
		return ' '
	}
	return r
}

// ForTerminal returns a writer that keeps lines and tabs, but lets no text control the terminal.
// Close flushes it.
func ForTerminal(w io.Writer) io.WriteCloser {
	return transform.NewWriter(w, runes.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return r
		}
		return harmless(r)
	}))
}
