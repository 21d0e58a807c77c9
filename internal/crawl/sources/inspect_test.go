package sources

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/shopspring/decimal"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/pabal-dev/pabal/internal/crawl/markup"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

func TestInspectTakesFewRequests(t *testing.T) {
	for platform, kind := range kinds {
		r := newRig(t, platform, 60)
		var visit source.Visit
		found, err := r.Inspect(t.Context(), &visit, "", r.shop)
		require.NoError(t, err)
		assert.Equal(t, kind, found.Source)
		assert.Empty(t, found.Why)
		require.NotEmpty(t, found.Items, kind)
		assert.Equal(t, "USD", found.Items[0].Currency)
		assert.LessOrEqual(t, len(found.Items), maxItems)
		assert.True(t, kind == source.Pages || found.Count == 60, kind)
		assert.Equal(t, r.box.RequestCount(), visit.Reply.Requests)
		assert.LessOrEqual(t, visit.Reply.Requests, 12)
	}
}

func TestInspectSaysThatAShopNeedsJavaScript(t *testing.T) {
	r := newRig(t, shopbox.Pages, 8)
	r.box.SetNeedsJavaScript(true)
	found, err := r.Inspect(t.Context(), &source.Visit{}, "", r.shop)
	require.NoError(t, err)
	assert.Empty(t, found.Items)
	assert.Contains(t, found.Why, "JavaScript")
}

func TestAFileWithNoProductSaysWhy(t *testing.T) {
	for _, content := range []string{"", "{}", "[]", "[1]", "<html><h1>About us</h1>"} {
		found, err := InspectFile([]byte(content), markup.Selectors{})
		require.NoError(t, err)
		assert.NotNil(t, found.Items)
		assert.Empty(t, found.Items)
		assert.NotEmpty(t, found.Why, content)
	}
}

// The captures are not ours to publish, so what is expected is read from them by other means.
func TestRealCaptures(t *testing.T) {
	folder := os.Getenv("PABAL_TEST_CAPTURES")
	if folder == "" {
		t.Skip("PABAL_TEST_CAPTURES is not set")
	}
	inspect := func(name string, kind source.Kind) (Inspection, gjson.Result) {
		content, err := os.ReadFile(filepath.Join(folder, name))
		require.NoError(t, err)
		found, err := InspectFile(content, markup.Selectors{})
		require.NoError(t, err)
		require.Equal(t, kind, found.Source)
		return found, gjson.ParseBytes(content)
	}

	found, reply := inspect("shops/shopify.json", source.Shopify)
	require.Len(t, found.Items, len(reply.Get("products").Array()))
	for i, row := range reply.Get("products").Array() {
		item, variants := found.Items[i], row.Get("variants").Array()
		assert.Equal(t, row.Get("id").Raw, item.ExternalID)
		assert.Equal(t, variants[0].Get("compare_at_price").Str, item.NormalPrice.Decimal().StringFixed(2))
		assert.Empty(t, item.Currency, "the reply names none")
		require.Len(t, item.Options, len(variants))
		for j, variant := range variants {
			assert.Equal(t, variant.Get("price").Str, item.Options[j].Price.Decimal().StringFixed(2))
			assert.Equal(t, variant.Get("title").Str, item.Options[j].Label)
		}
	}

	found, reply = inspect("shops/woocommerce.json", source.WooCommerce)
	require.Len(t, found.Items, len(reply.Array()))
	for i, row := range reply.Array() {
		item := found.Items[i]
		assert.True(t, decimal.New(row.Get("prices.price").Int(), -2).Equal(item.Price.Decimal()))
		assert.Equal(t, row.Get("prices.currency_code").Str, item.Currency)
		require.Len(t, item.Options, len(row.Get("variations").Array()))
		assert.NotRegexp(t, "^[a-z]*$", item.Options[0].Label, "it is the term's name, not its slug")
	}

	found, _ = inspect("mustit/list.json", source.MustIt)
	assert.Len(t, found.Items, maxItems)

	pages, err := filepath.Glob(filepath.Join(folder, "shops/pages/*.html.gz"))
	require.NoError(t, err)
	for _, page := range pages[:5] {
		found, _ = inspect("shops/pages/"+filepath.Base(page), source.Pages)
		assert.True(t, len(found.Items) > 0 || found.Why != "")
	}
}
