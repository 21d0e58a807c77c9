package console

import (
	"html"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

func TestHighlightMarksWhatTheSearchFinds(t *testing.T) {
	for _, c := range [][3]string{
		{"Wool Coat", "coat WOOL", "<mark>Wool</mark> <mark>Coat</mark>"},
		{"aaa", "aa", "<mark>aaa</mark>"},
		{"a<b", "lt mark", "a&lt;b"},
		{"a<b>", "<B", "a<mark>&lt;b</mark>&gt;"},
		{norm.NFD.String("태풍이 온다"), "태풍", "<mark>태풍</mark>이 온다"},
		{"İstanbul", "stan", "İ<mark>stan</mark>bul"},
		{"", "a", ""},
	} {
		assert.EqualValues(t, c[2], highlight(c[0], c[1]))
	}
}

func TestMarkingNeverChangesTheTextAndASnippetShowsTheFirstMatch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"<", ">", "&", `"`, "<mark>", "&lt;", "İ", "ß", "A", "a", "e\u0301", "태", "\u1100\u1161", "😀", " ", "\n", "\x00", "\xff"}
	invent := func(most int) (s string) {
		for range random.IntN(most + 1) {
			s += pieces[random.IntN(len(pieces))]
		}
		return s
	}
	unmarked := func(markup string) string {
		bare := strings.NewReplacer("<mark>", "", "</mark>", "").Replace(markup)
		require.False(t, strings.ContainsAny(bare, `<>"`), markup)
		return html.UnescapeString(bare)
	}
	for range 300 {
		content, words := invent(200), invent(3)
		whole, found := norm.NFC.String(text.Clean(content)), false
		for word := range strings.FieldsSeq(text.Fold(words)) {
			found = found || strings.Contains(text.Fold(content), word)
		}
		highlighted, excerpt := string(highlight(content, words)), string(snippet(content, words))
		require.Equal(t, whole, unmarked(highlighted))
		require.Equal(t, found, strings.Contains(highlighted, "<mark>"), "%q in %q", words, content)
		require.Equal(t, found, strings.Contains(excerpt, "<mark>"), "%q in %q", words, content)
		shown := unmarked(strings.Trim(excerpt, "…"))
		require.Contains(t, whole, shown)
		require.Equal(t, min(utf8.RuneCountInString(whole), snippetLength), utf8.RuneCountInString(shown))
		require.Equal(t, shown != whole, strings.Contains(excerpt, "…"))
	}
}
