package mustit

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

func TestEachStepIsRead(t *testing.T) {
	r := newRig(t)
	r.site.SetRobots("User-agent: *\nCrawl-delay: 3")
	want := r.site.Items(shop)[5]
	r.site.Update(want.ItemNo, func(item *mustitbox.Item) { item.CatalogID = 77 })
	var visit source.Visit
	read := func(request source.Request) source.Result {
		result, err := r.client.Read(t.Context(), &visit, source.Shop{Login: shop}, request)
		require.NoError(t, err)
		return result
	}

	assert.Equal(t, source.Page{Count: 8}, read(source.Request{Step: source.Meta}).Page)
	item := read(source.Request{Step: source.List, Page: 1, PageSize: 5}).Page.Items[0]
	assert.Equal(t, want.ItemNo, item.ItemNo)
	assert.NotEmpty(t, item.URL)
	detail := read(source.Request{Step: source.Detail, ItemNo: want.ItemNo}).Detail
	assert.EqualValues(t, 77, detail.CatalogID)
	assert.Equal(t, want.BrandInKorean, detail.BrandInKorean)
	assert.Len(t, read(source.Request{Step: source.Options, ItemNo: want.ItemNo}).Options, len(want.Options))
	assert.Equal(t, r.site.RequestCount(), visit.Reply.Requests)
	assert.Equal(t, 3*time.Second, r.client.CrawlDelay())
}
