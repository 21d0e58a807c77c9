package db_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func TestSearchWantsEveryWordInSomeColumnWhateverItsCase(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		store(t, d, "Wool Coat", "wool hat", "50% off!", "a_b", "명품 가방", "École")
		for words, want := range map[string][]string{
			"WOOL": {"Wool Coat", "wool hat"}, " coat\twool ": {"Wool Coat"}, "wool scarf": nil,
			"%": {"50% off!"}, "_": {"a_b"}, "F!": {"50% off!"}, "가방 품": {"명품 가방"}, "École": {"École"},
			"hat second": {"wool hat"}, "COLE": {"École"}, "0% OFF": {"50% off!"}, "coats": nil,
		} {
			assert.ElementsMatch(t, want, matching(t, d, db.Filter{}.AndSearch(words, "name", "'Second'")), words)
		}
		assert.Len(t, matching(t, d, db.Filter{}.AndSearch(" ", "name")), 6)
	})
}

func TestACountStopsWhereItIsToldTo(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		store(t, d, numbered(8)...)
		for upTo, want := range map[int64]int64{0: 7, 5: 5, 7: 7, 100: 7} {
			page, err := positions.Page(t.Context(), d, db.Filter{}.And("n > ?", 0), "n DESC", db.Paging{Page: 1, Size: 2, CountUpTo: upTo})
			require.NoError(t, err)
			assert.Equal(t, want, page.TotalElements, upTo)
			assert.Equal(t, []int{5, 4}, page.Content)
			assert.False(t, page.Last)
		}
	})
}
