package text_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/text"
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
