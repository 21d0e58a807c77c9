package text_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

func TestCleanDropsWhatDatabasesRefuse(t *testing.T) {
	assert.Equal(t, "가나\uFFFD", text.Clean("가\x00나\xff"))
}

func TestExcerptNeverCutsACharacter(t *testing.T) {
	for size, want := range map[int]string{0: "", 2: "", 3: "가", 5: "가", 6: "가나", 99: "가나다라"} {
		assert.Equal(t, want, text.Excerpt("가나다라", size))
	}
}

func TestFoldIgnoresCaseAndComposition(t *testing.T) {
	assert.Equal(t, "가 bag", text.Fold("\u1100\u1161 BAG"))
}

func TestFoldsShortCutsChangeNothing(t *testing.T) {
	random, alphabet := rand.New(rand.NewPCG(1, 2)), []rune("aA 가각\u1100\u1161\u11a8eÉ\u0301\u0323\u212b\uf900·…Σㄱ\u0b47\u0b3e")
	for range 20_000 {
		s := make([]rune, random.IntN(5))
		for i := range s {
			s[i] = alphabet[random.IntN(len(alphabet))]
		}
		require.Equal(t, strings.ToLower(norm.NFC.String(string(s))), text.Fold(string(s)), "%+q", string(s))
	}
}

func TestLineDisarmsTerminalCodes(t *testing.T) {
	assert.Equal(t, "a [2Jb c d", text.Line("a\x1b[2Jb\nc\u202ed"))
}

func TestForTerminalKeepsLinesAndCharactersThatSpanWrites(t *testing.T) {
	var shown strings.Builder
	w := text.ForTerminal(&shown)
	for _, b := range []byte("가\x1b[31m,\u009b나\n") {
		_, err := w.Write([]byte{b})
		require.NoError(t, err)
	}
	require.NoError(t, w.Close())
	assert.Equal(t, "가 [31m, 나\n", shown.String())
}
