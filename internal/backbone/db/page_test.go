package db_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

var positions = db.Source[int]{From: "items", Columns: "n", Fields: func(n *int) []any { return []any{n} }}

func TestContainsTakesEveryCharacterLiterally(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		store(t, d, "50% off", "500 off", "a_b", "axb", "AXB", "hi!", `c:\d`, "명품 가방")
		for part, want := range map[string]string{"0%": "50% off", "_": "a_b", "!": "hi!", `\`: `c:\d`, "품 가": "명품 가방", "X": "AXB"} {
			assert.Equal(t, []string{want}, matching(t, d, db.Filter{}.AndContains("name", part)), part)
		}
	})
}

func TestFilterKeepsEachConditionWhole(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		store(t, d, "a", "b", "c")
		either := db.Filter{}.And("name = ? OR name = ?", "a", "b").AndIf(false, "n = ?", 9)
		low, high := either.And("n = ?", 0), either.AndIf(true, "n > ?", 0)
		assert.Equal(t, []string{"a"}, matching(t, d, low))
		assert.Equal(t, []string{"b"}, matching(t, d, high))
	})
}

func TestPagesOfATableAndOfAListAgree(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		store(t, d, numbered(6)...)
		for _, want := range []db.Page[int]{
			{Page: 0, Content: []int{5, 4}, First: true},
			{Page: 1, Content: []int{3, 2}},
			{Page: 2, Content: []int{1}, Last: true},
			{Page: 3, Content: []int{}, Last: true},
			{Page: math.MaxInt, Content: []int{}, Last: true},
		} {
			want.Size, want.TotalElements, want.TotalPages = 2, 5, 3
			paging := db.Paging{Page: want.Page, Size: 2}
			page, err := positions.Page(t.Context(), d, db.Filter{}.And("n > ?", 0), "n DESC", paging)
			require.NoError(t, err)
			assert.Equal(t, want, page)
			assert.Equal(t, want, db.PageOf([]int{5, 4, 3, 2, 1}, paging))
		}
	})
}

func TestWalkVisitsEachRowOnceInSteps(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		store(t, d, numbered(1100)...)
		walk := func(visit func([]int) error) error {
			return db.Walk(t.Context(), d, positions, db.Filter{}.And("n >= ?", 100), "n", func(n int) int { return n }, visit)
		}
		var visited []int
		require.NoError(t, walk(func(step []int) error {
			assert.Len(t, step, 500)
			visited = append(visited, step...)
			return nil
		}))
		assert.Equal(t, values[int](t, d, "SELECT n FROM items WHERE n >= 100 ORDER BY n"), visited)
		assert.ErrorIs(t, walk(func([]int) error { return errRefused }), errRefused)
	})
}

func TestPruneDeletesAllThatMatchAndNoOther(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		store(t, d, numbered(1100)...)
		require.NoError(t, db.Prune[int64](t.Context(), d, "items", "id", "n < ? OR n > ?", 1050, 1050))
		assert.Equal(t, 1, dbtest.Count(t, d, "items"))
		assert.Equal(t, []string{"item 1050"}, names(t, d))
	})
}
