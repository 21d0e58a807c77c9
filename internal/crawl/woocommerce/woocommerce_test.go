package woocommerce

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

const list = `[
	{"id":1,"name":"Coat &amp; Belt","is_in_stock":true,
	 "prices":{"price":"10000","regular_price":"0","currency_code":"KRW","currency_minor_unit":2},
	 "attributes":[{"name":"Color","terms":[{"name":"검정","slug":"black"}]}],
	 "variations":[{"id":11,"attributes":[{"name":"Color","value":"black"},{"name":"Size","value":"M"}]},
		{"id":12,"attributes":[{"name":"Color","value":null},{"name":"Size","value":"L"}]}]},
	{"id":2,"name":"No unit","prices":{"price":"5"}},
	{"id":3,"name":"Fraction","prices":{"price":"19.99","currency_minor_unit":2}}]`

// This shop ignores parent, and lacks one of the variations.
func serve(w http.ResponseWriter, r *http.Request) {
	const prices = `"prices":{"price":"12000","currency_code":"KRW","currency_minor_unit":2}`
	w.Header().Set("X-WP-Total", "3")
	w.Header().Set("X-WP-TotalPages", "2")
	body, exists := map[string]string{
		"1": list, "2": "[]", "4": "<html>",
		"variation1": `[{"id":99,` + prices + `}]`, "variation2": `[{"id":11,"is_in_stock":false,` + prices + `}]`,
	}[r.FormValue("type")+r.FormValue("page")]
	if !exists {
		w.WriteHeader(http.StatusBadRequest)
	}
	_, _ = io.WriteString(w, body)
}

func TestAListAndItsVariations(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(serve))
	defer server.Close()
	client := site.New(source.ClientOptions{})
	defer client.Close()
	var visit source.Visit
	read := func(step source.Step, page int) (source.Page, error) {
		request := source.Request{Step: step, Page: page}
		result, err := Source{Client: client}.Read(t.Context(), &visit, source.Shop{URL: server.URL}, request)
		return result.Page, err
	}

	page, err := read(source.List, 0)
	require.NoError(t, err)
	assert.Equal(t, []catalog.Item{{
		ExternalID: "1", Name: "Coat & Belt", Price: new(money.Whole(100)), Currency: "KRW", SoldOut: new(false),
		Images: []string{}, Options: []catalog.Option{
			{OptionNo: 11, Label: "검정 / M", Price: new(money.Whole(120)), SoldOut: new(true)}, {OptionNo: 12, Label: "L"},
		},
	}}, page.Items)
	assert.Len(t, page.Rejects, 2)
	assert.Equal(t, source.Reply{Status: http.StatusOK, Body: []byte(list), Requests: 3}, visit.Reply)

	page, err = read(source.Meta, 0)
	require.NoError(t, err)
	assert.Equal(t, source.Page{Count: 3}, page)
	for _, pastTheEnd := range []int{1, 2} {
		page, err = read(source.List, pastTheEnd)
		require.NoError(t, err)
		assert.Equal(t, source.Page{Count: -1}, page)
	}
	_, err = read(source.List, 3)
	assert.ErrorIs(t, err, site.ErrWrongKind)
}

func FuzzParsers(f *testing.F) {
	f.Add([]byte(list))
	f.Fuzz(func(t *testing.T, body []byte) {
		_ = fillOptions(site.Reply{Body: body}, map[int64]wanted{1: {&catalog.Option{}, "KRW"}})
		page, _ := ParseList(body)
		require.Equal(t, page.Rows, len(page.Items)+len(page.Rejects))
		for _, item := range page.Items {
			require.Equal(t, site.Tidy(item.Name), item.Name)
			require.True(t, item.Price == nil || item.Price.AsPrice() != nil)
		}
	})
}
