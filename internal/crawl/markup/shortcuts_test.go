package markup

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

func TestAVocabularyMatchesWhatItsPatternDoes(t *testing.T) {
	texts := strings.Split("|price|old price|was|wasp|up sell|upsell|x / kg|3 off|정가|할인 금액|from|buy|buy now|"+
		"showing 1|envío|köp|pris|prism|call for a price|you might also like|add to bag|netto|ht|height|ABC", "|")
	for _, v := range []vocabulary{
		priceHint, formerHint, saleHint, feeHint, asideHint, buyHint, buttonHint, nameHint, priceWords, formerWords,
		saleWords, taxWords, feeWords, askWords, asideWords, buyWords, bareWords, listWords,
		newVocabulary(`(?i)abc`), newVocabulary(`(q)?was|z*`),
	} {
		for _, each := range texts {
			assert.Equal(t, v.pattern.MatchString(each), v.MatchString(each), "%q in %s", each, v.pattern)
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

func TestShortcutsReadATextAsTheLongWayDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := strings.Split("1|299|,000|.99| |  |-|from|\t|é|&|€", "|")
	for range 3000 {
		var s string
		for range random.IntN(7) {
			if random.IntN(4) == 0 {
				s += marks[random.IntN(len(marks))]
			} else {
				s += pieces[random.IntN(len(pieces))]
			}
		}
		assert.Equal(t, markedAnyhow.FindAllStringSubmatch(s, -1), markedNumberIn(s).FindAllStringSubmatch(s, -1), s)
		assert.Equal(t, strings.Join(strings.Fields(text.Line(s)), " "), tidy(s))
	}
}
