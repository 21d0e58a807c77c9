package newsbox

import (
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTextDependsOnTheNumberAlone(t *testing.T) {
	later := midnight().Add(time.Hour)
	want := Invent(42, midnight())
	want.Written, want.Registered = later, later
	assert.Equal(t, want, Invent(42, later.Add(time.Millisecond)))
}

func TestInventedNewsSuitASearchBenchmark(t *testing.T) {
	const count = 1000
	var size int
	hangul, holding := map[rune]bool{}, map[string]int{}
	common := []string{"화재", "공장화재로", "소방당국", "<", "CCTV"}
	for number := range int64(count) {
		a := Invent(number, midnight())
		size += len(appendRow(nil, a))
		for _, word := range []string{"기자", "피해", Place(number)} {
			require.Contains(t, a.Content, word)
		}
		require.NotContains(t, a.Title+a.Content, "{")
		for _, word := range common {
			if strings.Contains(a.Title+a.Content, word) {
				holding[word]++
			}
		}
		for _, r := range a.Content {
			if unicode.Is(unicode.Hangul, r) {
				hangul[r] = true
			}
		}
	}
	assert.InDelta(t, 1600, size/count, 100)
	assert.Greater(t, len(hangul), 400)
	for _, word := range common {
		assert.Greater(t, holding[word], count/10, word)
		assert.Less(t, holding[word], count*9/10, word)
	}
}

func TestPlacesAreDistinct(t *testing.T) {
	distinct := map[rune]bool{}
	for _, r := range syllables {
		distinct[r] = true
	}
	require.Len(t, distinct, syllableCount)
	assert.GreaterOrEqual(t, syllableCount*syllableCount*syllableCount, 2_000_000)

	const count = 100_000
	places := map[string]bool{}
	for number := range int64(count) {
		places[Place(number)] = true
	}
	assert.Equal(t, count, len(places))
}
