package shopify

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

const list = `{"products":[
	{"id":9007199254740993,"title":" Coat ","handle":"코트","vendor":"Tarnwick",
	 "images":[{"src":"//cdn.example/a.jpg?v=17"},{"src":"javascript:x"}],"variants":[
		{"id":1,"title":"S","sku":"TW-4410-S","price":"20.00","compare_at_price":"50.00","available":true},
		{"id":2,"title":"M","sku":"TW-4410-M","price":10,"compare_at_price":"30.00","available":false},
		{"id":3,"title":"L","sku":"TW-4410-L","price":"0.00","compare_at_price":null}]},
	{"id":2,"title":"Belt","variants":[{"id":4,"title":"Default Title","sku":"B1","price":"5","available":false}]},
	{"id":2,"title":"Again","variants":[{"id":4}]},
	{"id":3,"title":"Odd","variants":[{"id":5,"price":"1,000"}]},
	{"id":4,"title":[]}, {"id":5,"title":"Bare"}, null]}`

func TestParseList(t *testing.T) {
	page, err := ParseList([]byte(list), "https://shop.example", source.Pricing{Currency: "EUR", Rate: "0.9"})
	require.NoError(t, err)
	whole := func(n int64) *money.Amount { return new(money.Whole(n)) }
	assert.Equal(t, []catalog.Item{{
		ExternalID: "9007199254740993", Name: "Coat", BrandName: "Tarnwick", ModelCode: "TW-4410",
		URL:   "https://shop.example/products/%EC%BD%94%ED%8A%B8",
		Price: whole(10), NormalPrice: whole(30), Currency: "EUR", Rate: "0.9", SoldOut: new(false),
		Images: []string{"https://cdn.example/a.jpg"}, Options: []catalog.Option{
			{OptionNo: 1, Label: "S", Price: whole(20), SoldOut: new(false)},
			{OptionNo: 2, Label: "M", Price: whole(10), SoldOut: new(true)},
			{OptionNo: 3, Label: "L"},
		},
	}, {
		ExternalID: "2", Name: "Belt", SKU: "B1", Price: whole(5), Currency: "EUR", Rate: "0.9", SoldOut: new(true),
		Images: []string{}, Options: []catalog.Option{},
	}}, page.Items)
	var rejected []string
	for _, reject := range page.Rejects {
		rejected = append(rejected, reject.ExternalID)
	}
	assert.Equal(t, []string{"2", "3", "4", "5", ""}, rejected)
}

func TestNothingElsePassesForAnEmptyShop(t *testing.T) {
	for _, body := range []string{"", "{}", "[]", "null", "<html>", `{"products":null}`, `{"products":[`} {
		_, err := ParseList([]byte(body), "", source.Pricing{})
		assert.ErrorIs(t, err, site.ErrWrongKind, body)
	}
}

func TestPricingAndTheEndOfTheList(t *testing.T) {
	box := shopbox.New(shopbox.Shopify, 12)
	server := httptest.NewServer(box)
	defer server.Close()
	client := site.New(source.ClientOptions{})
	defer client.Close()
	shop := source.Shop{URL: server.URL}
	read := func(r source.Request) (source.Result, error) {
		return Source{client}.Read(t.Context(), &source.Visit{}, shop, r)
	}

	box.SetListLimit(10)
	result, err := read(source.Request{Step: source.List, Page: 2, PageSize: 5})
	require.NoError(t, err)
	assert.Equal(t, source.Page{CutShort: true}, result.Page)

	box.SetRate("KRW", "1391.420")
	converted, err := read(source.Request{Step: source.Meta})
	require.NoError(t, err)
	assert.Equal(t, source.Pricing{Currency: "KRW", Rate: "1391.42"}, converted.Pricing)

	box.AddFault(func(r shopbox.Request) bool { return r.Kind == shopbox.Home }, 0, http.NotFound)
	result, err = read(source.Request{Step: source.Meta})
	require.NoError(t, err)
	assert.Equal(t, source.Pricing{Currency: "USD"}, result.Pricing)

	shop.Pricing = converted.Pricing
	_, err = read(source.Request{Step: source.Meta})
	assert.ErrorContains(t, err, "no longer gives the rate")
}

func FuzzParsers(f *testing.F) {
	f.Add([]byte(list))
	f.Add([]byte(`Shopify.currency = {"active":"USD","rate":"1.0"};`))
	f.Fuzz(func(t *testing.T, body []byte) {
		assert.False(t, strings.HasPrefix(pricingIn(body).Rate, "-"))
		page, _ := ParseList(body, "https://shop.example", source.Pricing{})
		require.Equal(t, page.Rows, len(page.Items)+len(page.Rejects))
		for _, item := range page.Items {
			all := item.Name + item.BrandName + item.SKU + item.ModelCode + item.URL
			require.Equal(t, site.Tidy(all), strings.TrimSpace(all))
			require.NotNil(t, item.Options)
			for _, option := range item.Options {
				require.True(t, option.Price == nil || item.Price.Compare(*option.Price) <= 0)
			}
		}
	})
}
