package mustitbox

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRequestsAreRecorded(t *testing.T) {
	site, g := newGuest(t, 1)
	g.get(listOf(shop, 2, 50))
	g.get(pathOf(detailPath, 7))

	got := site.Requests()
	require.Len(t, got, 3)
	assert.Equal(t, 3, site.RequestCount())
	assert.NotZero(t, got[0].At)
	assert.Equal(t, []Request{
		{Kind: Home, UserAgent: "tester", At: got[0].At},
		{Kind: List, Login: shop, Page: 2, Size: 50, UserAgent: "tester", At: got[1].At},
		{Kind: Detail, ItemNo: 7, UserAgent: "tester", At: got[2].At},
	}, got)
}

func TestHookMayChangeTheShopBeforeTheAnswer(t *testing.T) {
	site, g := newGuest(t, 1)
	site.OnRequest(func(req Request) { site.AddItem(req.Login) })
	assert.Equal(t, 2, decode[listPage](g, listOf(shop, 0, 1)).Count)

	site.OnRequest(nil)
	assert.Equal(t, 2, decode[listPage](g, listOf(shop, 0, 1)).Count)
}
