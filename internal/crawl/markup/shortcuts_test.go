package markup

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAVocabularyMatchesWhatItsPatternDoes(t *testing.T) {
	texts := strings.Split("|price|old price|was|wasp|up sell|upsell|x / kg|3 off|정가|할인 금액|from|buy|buy now|"+
		"showing 1|envío|köp|pris|prism|call for a price|you might also like|add to bag|netto|ht|height|ABC", "|")
	for _, v := range []vocabulary{
		priceHint, formerHint, saleHint, feeHint, asideHint, buyHint, buttonHint, nameHint, priceWords, formerWords,
		saleWords, taxWords, feeWords, askWords, asideWords, buyWords, bareWords, listWords,
		newVocabulary(`(?i)abc`), newVocabulary(`(q)?was|z*`),
	} {
		for _, text := range texts {
			assert.Equal(t, v.pattern.MatchString(text), v.MatchString(text), "%q in %s", text, v.pattern)
		}
	}
}

func TestNoMarkOfMoneyIsTakenForAWord(t *testing.T) {
	for _, code := range strings.Split(commonCodes, "|") {
		assert.False(t, hasWord(code+" 5"), code)
	}
	for _, sign := range signs {
		assert.False(t, hasWord(sign[0]+"5"), sign[0])
	}
}
