package user

import (
	"slices"
	"strings"

	"github.com/trustelem/zxcvbn/frequency"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

// isCommon reports whether a password is among the first that a guesser tries, ignoring case and trailing symbols. All
// of zxcvbn's lists count, because it files a leaked password that is also a name or a word under those lists. They
// leave out most runs and repeats, so those are checked separately.
func isCommon(password string) bool {
	folded := text.Fold(password)
	bare := strings.TrimRight(folded, "!@#$*.?~")
	for _, list := range frequency.FrequencyLists {
		if slices.Contains(list, folded) || slices.Contains(list, bare) {
			return true
		}
	}
	return isRunOrRepeat([]rune(folded)) || isRunOrRepeat([]rune(bare))
}

// isRunOrRepeat holds for 87654321 and abcdefgh, and for up to four characters over and over.
func isRunOrRepeat(password []rune) bool {
	follows := func(distance int, step rune) bool {
		for i := distance; i < len(password); i++ {
			if password[i] != password[i-distance]+step {
				return false
			}
		}
		return true
	}
	return follows(1, 1) || follows(1, -1) || follows(3, 0) || follows(4, 0) // a repeat of one or two is also one of four
}
