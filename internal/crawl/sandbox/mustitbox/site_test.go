package mustitbox

import (
	"encoding/json"
	"math"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPINeedsALiveToken(t *testing.T) {
	site, g := newGuest(t, 1)
	for _, target := range []string{listOf(shop, 0, 1), pathOf(detailPath, firstItemNo), pathOf(optionsPath, firstItemNo)} {
		g.token = ""
		assert.Equal(t, http.StatusBadRequest, g.get(target).Code)
		g.token = tokenPrefix + "999"
		assert.Equal(t, http.StatusUnauthorized, g.get(target).Code)
		g.renew()
		assert.Equal(t, http.StatusOK, g.get(target).Code)
		site.ExpireTokens()
		assert.Equal(t, http.StatusUnauthorized, g.get(target).Code)
	}
}

func TestRobots(t *testing.T) {
	site, g := newGuest(t, 0)
	assert.Equal(t, http.StatusNotFound, g.get("/robots.txt").Code)
	site.SetRobots("User-agent: *")
	assert.Equal(t, "User-agent: *", g.get("/robots.txt").Body.String())
}

func TestPaging(t *testing.T) {
	tests := map[string]struct {
		arrange func(*Site)
		count   int
		pages   [][]int64
	}{
		"newest first": {func(*Site) {}, 5, [][]int64{{5, 4, 3}, {2, 1}, nil}},
		"cap":          {func(s *Site) { s.SetPageCap(2) }, 5, [][]int64{{5, 4}, {3, 2}, {1}, nil}},
		"truncation":   {func(s *Site) { s.SetPageTruncation(2) }, 5, [][]int64{{5, 4}, {2, 1}, nil}},
		"overlap":      {func(s *Site) { s.SetPageOverlap(1) }, 5, [][]int64{{5, 4, 3}, {3, 2, 1}, {1}, nil}},
		"wide overlap": {func(s *Site) { s.SetPageOverlap(9) }, 5, [][]int64{{5, 4, 3}, {4, 3, 2}}},
		"surplus":      {func(s *Site) { s.SetCountSurplus(2) }, 7, [][]int64{{5, 4, 3}, {2, 1}, nil}},
		"shuffled":     {func(s *Site) { s.SetShuffled(true) }, 5, [][]int64{{5, 4, 3}, {2, 1}, nil}},
		"hidden": {
			func(s *Site) { s.Update(firstItemNo+3, func(it *Item) { it.Hidden = true }) },
			4, [][]int64{{5, 3, 2}, {1}},
		},
		"listed twice": {
			func(s *Site) { s.Update(firstItemNo+3, func(it *Item) { it.ListedTwice = true }) },
			5, [][]int64{{5, 4, 4}, {3, 2, 1}},
		},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			site, g := newGuest(t, 5)
			tt.arrange(site)
			for n, want := range tt.pages {
				page := decode[listPage](g, listOf(shop, n, 3))
				assert.Equal(t, tt.count, page.Count)
				assert.Equal(t, want, page.ordinals(), "page %d", n)
			}
			assert.Zero(t, decode[listPage](g, listOf("nobody", 0, 3)).Count)
		})
	}
}

func TestListRow(t *testing.T) {
	site, g := newGuest(t, 1)
	site.Update(firstItemNo, func(it *Item) { it.Price = 1234500 })
	assert.Contains(t, g.get(listOf(shop, 0, 1)).Body.String(), `"price":"1,234,500"`)

	site.Update(firstItemNo, func(it *Item) { it.ListJSON = `{"itemNo":"odd"}` })
	assert.Contains(t, g.get(listOf(shop, 0, 1)).Body.String(), `"items":[{"itemNo":"odd"}]`)

	site.Update(firstItemNo, func(it *Item) { it.ListJSON = `{not json` })
	assert.Equal(t, http.StatusInternalServerError, g.get(listOf(shop, 0, 1)).Code)
}

// The parts of the replies that these tests read.
type (
	detailReply struct{ ModuleList []rawModule }
	rawModule   struct {
		Type string
		Data json.RawMessage
	}
	productInfo struct {
		SellerID string
		Stock    int64
	}
	optionRow struct {
		OptionNo, ItemNo, Stock              int64
		Color, Size, ShippingType, SizeGuide string
	}
)

func TestDetailAndOptions(t *testing.T) {
	site, g := newGuest(t, 1)
	site.Update(firstItemNo, func(it *Item) { it.DetailSeller, it.Stock = "other", 41 })

	modules := decode[detailReply](g, pathOf(detailPath, firstItemNo)).ModuleList
	at := slices.IndexFunc(modules, func(m rawModule) bool { return m.Type == "ProductInfoModule" })
	var info productInfo
	require.NoError(t, json.Unmarshal(modules[at].Data, &info))
	assert.Equal(t, "other", info.SellerID)
	assert.EqualValues(t, 41, info.Stock)

	options := decode[[]optionRow](g, pathOf(optionsPath, firstItemNo))
	require.Len(t, options, len(site.Items(shop)[0].Options))
	assert.Greater(t, options[0].OptionNo, int64(math.MaxUint32))

	site.Update(firstItemNo, func(it *Item) { it.DetailGone = true })
	for _, itemNo := range []int64{firstItemNo, firstItemNo + 1, -1} {
		assert.Equal(t, http.StatusNotFound, g.get(pathOf(detailPath, itemNo)).Code)
		assert.Equal(t, http.StatusNotFound, g.get(pathOf(optionsPath, itemNo)).Code)
	}
}

func TestShuffledSendsTheSameDataInAnotherForm(t *testing.T) {
	site, g := newGuest(t, 1)
	target := pathOf(optionsPath, firstItemNo)
	plain := decode[[]optionRow](g, target)

	site.SetShuffled(true)
	first, second := g.get(target).Body.String(), g.get(target).Body.String()
	assert.NotEqual(t, first, second)
	assert.Contains(t, first, `"sizeGuide":null`)
	assert.ElementsMatch(t, plain, decode[[]optionRow](g, target))
}
