package pages

import (
	"html"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestADiffMarksWhatChangedAndNothingElse(t *testing.T) {
	for _, c := range [][3]string{
		{"사망 3명, 부상 5명", "사망 5명, 부상 3명", "사망 <del>3</del><ins>5</ins>명, 부상 <del>5</del><ins>3</ins>명"},
		{"이재민 1,200명", "이재민 1,300명", "이재민 <del>1,200</del><ins>1,300</ins>명"},
		{"불이 났다", "불이 났다.", "불이 났다<ins>.</ins>"},
		{"불은 아직 번진다", "불은 모두 꺼졌다", "불은 <del>아직 번진다</del><ins>모두 꺼졌다</ins>"},
		{"<b>", "<i>", "&lt;<del>b</del><ins>i</ins>&gt;"},
		{"", "", ""},
	} {
		assert.EqualValues(t, c[2], diff(c[0], c[1]))
	}
}

func TestADiffHoldsBothTextsWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"<", "&", "<del>", "1", "2,", "가", "a", "e\u0301", "😀", "\uE000", " ", " ", "\n"}
	invent := func() (s string) {
		for range random.IntN(40) {
			s += pieces[random.IntN(len(pieces))]
		}
		return s
	}
	withoutAdded, withoutDropped := regexp.MustCompile(`<ins>[^<]*</ins>|</?del>`), regexp.MustCompile(`<del>[^<]*</del>|</?ins>`)
	for range 500 {
		earlier, later := invent(), invent()
		markup := string(diff(earlier, later))
		for want, unwanted := range map[string]*regexp.Regexp{earlier: withoutAdded, later: withoutDropped} {
			bare := unwanted.ReplaceAllString(markup, "")
			require.False(t, strings.ContainsAny(bare, "<>"), markup)
			require.Equal(t, want, html.UnescapeString(bare), markup)
		}
	}
}
