package tagger

import (
	"strings"
	"unicode/utf8"
)

// syllable is the length in bytes of a Hangul syllable.
const syllable = 3

var particles = setOf(`은 는 이 가 을 를 의 에 엔 와 과 도 만 로 으로 서 선 서도 서만 서는 에서 에선 에서는 에서도 에서만
	에서의 에는 에도 에만 까지 부터 로는 로도 으로는 으로도 와의 과의 이나 나 인 이다 다 이며 였다 이었다 마저`)

func isParticle(s string) bool { return s == "" || particles[s] }

func isHangul(r rune) bool { return r >= '가' && r <= '힣' }

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// startsWord reports whether no Hangul comes right before offset at.
func startsWord(s string, at int) bool {
	r, _ := utf8.DecodeLastRuneInString(s[:at])
	return !isHangul(r)
}

// restOfWord returns the Hangul from offset at. It gives up on a word of more than 16 syllables.
func restOfWord(s string, at int) string {
	for i, r := range s[at:] {
		if !isHangul(r) || i >= 16*syllable {
			return s[at : at+i]
		}
	}
	return s[at:]
}

// wordAfter returns the Hangul word that follows a blank at offset at, and its end.
func wordAfter(s string, at int) (string, int) {
	if at >= len(s) || s[at] != ' ' {
		return "", at
	}
	word := restOfWord(s, at+1)
	return word, at + 1 + len(word)
}

// wordBefore returns the Hangul that ends at offset at, or before a blank or a quotation mark there.
func wordBefore(s string, at int) string {
	s = strings.TrimRight(s[max(0, at-12*syllable):at], ` '‘"“`)
	start := len(s)
	for start > 0 && !startsWord(s, start) {
		start -= syllable
	}
	return s[start:]
}

// excerpt returns s[start:end] with a few characters of its line on each side.
func excerpt(s string, start, end int) string {
	const margin = 8
	for range margin {
		if r, size := utf8.DecodeLastRuneInString(s[:start]); r != '\n' {
			start -= size
		}
		if r, size := utf8.DecodeRuneInString(s[end:]); r != '\n' {
			end += size
		}
	}
	return strings.Clone(strings.TrimSpace(s[start:end]))
}

func containsAny(s string, words ...string) bool {
	for _, word := range words {
		if strings.Contains(s, word) {
			return true
		}
	}
	return false
}
