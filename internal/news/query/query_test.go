package query

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAQueryMatchesAsPeopleMeanIt(t *testing.T) {
	searched := Searched("공장화재로 대피", "인명\n 피해는 없다. K-9 (종합) or 삼성")
	for typed, want := range map[string]bool{
		"": true, "화재 대피": true, `"인명 피해"`: true, "“인명  피해”": true, `"피해 인명"`: false, `"대피 인명"`: false,
		"호우 OR 화재": true, "호우 or 폭우": false, "호우 | 화재": true, "화재 AND 호우": false, "호우 침수 OR 화재": true,
		"호우 (침수 OR 화재)": false, "화재 -삼성": false, "화재 NOT 호우": true, "-(호우 OR 폭우)": true, `화재 -"인명 피해"`: false,
		"k-9": true, `"(종합)"`: true, `"or"`: true, `"-9"`: true,
		"호우|화재": true, "호우 또는 화재": true, "화재, 대피": true, "화재 +대피": true, "화재 & 대피": true, "화재*": true, "화재 –대피": false,
		"화재 –호우": true, "'인명 피해'": true, "‘피해 인명’": false, "'": false,
	} {
		q, err := Parse(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, want, q.Matches(searched), typed)
	}
}

func TestWhatCannotBeReadIsRefused(t *testing.T) {
	for typed, want := range map[string]error{
		`"인명 피해`: errQuotes, `""`: errQuotes, `화재 "`: errQuotes, "(화재": errBrackets, "화재)": errBrackets, "()": errMissingTerm,
		"OR 화재": errMissingTerm, "화재 OR": errMissingTerm, "화재 AND": errMissingTerm, "화재 -": errLoneMinus, "화재 - 훈련": errLoneMinus,
	} {
		_, err := Parse(typed)
		assert.ErrorIs(t, err, want, typed)
	}
}

func TestExcludedWordsAreNotHighlighted(t *testing.T) {
	q, err := Parse(`화재 -(훈련 -실제) "인명 피해"`)
	require.NoError(t, err)
	assert.Equal(t, []string{"화재", "실제", "인명 피해"}, q.Wanted())
}

func FuzzParse(f *testing.F) {
	f.Add(`(호우 OR 폭우) "인명 피해" -훈련`, "폭우로 인명 피해")
	f.Fuzz(func(t *testing.T, typed, content string) {
		q, err := Parse(typed)
		opposite, oppositeErr := Parse("-(" + typed + ")")
		if err == nil && oppositeErr == nil {
			assert.NotEqual(t, q.Matches(Normalise(content)), opposite.Matches(Normalise(content)))
		}
	})
}
