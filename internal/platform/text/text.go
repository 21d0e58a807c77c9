// Package text makes outside text safe to store, search and print.
package text

import (
	"io"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Clean returns s as every database accepts it: valid UTF-8 with no NUL.
func Clean(s string) string {
	if !utf8.ValidString(s) { // much quicker than ToValidUTF8
		s = strings.ToValidUTF8(s, "\uFFFD")
	}
	return strings.ReplaceAll(s, "\x00", "")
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
	s = Clean(s)
	if strings.ContainsFunc(s, mayNeedComposing) {
		s = norm.NFC.String(s)
	}
	return strings.Map(func(r rune) rune {
		if isSyllable(r) {
			return r
		}
		return unicode.ToLower(r)
	}, s)
}

// Korean text is nearly all whole syllables, for which the general tables are slow and change nothing.
func isSyllable(r rune) bool { return r >= '가' && r <= '힣' }

func mayNeedComposing(r rune) bool {
	if r < utf8.RuneSelf || isSyllable(r) {
		return false
	}
	alone := string(r)
	return !norm.NFC.PropertiesString(alone).BoundaryBefore() || !norm.NFC.IsNormalString(alone)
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

// Name returns what a user typed as the name of something: composed, on one line, and trimmed.
func Name(s string) string { return strings.TrimSpace(norm.NFC.String(Line(s))) }

// Nearest returns the first of the names that takes the fewest edits to reach from what was typed, and their number.
// Case makes no difference. With no names, the number is larger than any real one.
func Nearest(typed string, names []string) (nearest string, edits int) {
	typed, edits = Fold(typed), math.MaxInt
	for _, name := range names {
		if distance := levenshtein.ComputeDistance(typed, Fold(name)); distance < edits {
			nearest, edits = name, distance
		}
	}
	return nearest, edits
}
