package mustitbox

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestACappedCountStillGivesEveryRowAndALimitedListDoesNot(t *testing.T) {
	site, g := newGuest(t, 5)
	site.SetCountCap(2)
	page := decode[listPage](g, listOf(shop, 1, 2))
	assert.Equal(t, 2, page.Count)
	assert.Equal(t, []int64{3, 2}, page.ordinals())

	site.SetCountCap(0)
	site.SetListLimit(3)
	page = decode[listPage](g, listOf(shop, 1, 2))
	assert.Equal(t, 3, page.Count)
	assert.Equal(t, []int64{3}, page.ordinals())

	site.SetNullForNoRows(true)
	assert.Contains(t, g.get(listOf(shop, 2, 2)).Body.String(), `"items":null`)
}

func TestARenamedShopAnswersOnlyToItsNewLogin(t *testing.T) {
	site, g := newGuest(t, 2)
	site.RenameShop(shop, "sunlit")
	assert.Zero(t, decode[listPage](g, listOf(shop, 0, 20)).Count)
	assert.Equal(t, []int64{2, 1}, decode[listPage](g, listOf("sunlit", 0, 20)).ordinals())
	assert.Contains(t, g.get(pathOf(detailPath, firstItemNo)).Body.String(), `"sellerId":"sunlit"`)
}

func TestABudgetRunsOutAndAnExpiredTokenMayBeRedirected(t *testing.T) {
	site, g := newGuest(t, 1)
	site.SetBudget(1)
	assert.Equal(t, http.StatusOK, g.get(listOf(shop, 0, 1)).Code)
	refused := g.get(listOf(shop, 0, 1))
	assert.Equal(t, http.StatusTooManyRequests, refused.Code)
	assert.Empty(t, refused.Header().Get("Retry-After"))

	site.SetBudget(-1)
	site.SetLoginRedirect(true)
	site.ExpireTokens()
	assert.Contains(t, g.get(g.get(listOf(shop, 0, 1)).Header().Get("Location")).Body.String(), "로그인")
}
