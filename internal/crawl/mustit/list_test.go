package mustit

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

func parseRows(t *testing.T, rows ...string) source.Page {
	t.Helper()
	page, err := ParseList(fmt.Appendf(nil, `{"count":%d,"items":[%s]}`, len(rows), strings.Join(rows, ",")))
	require.NoError(t, err)
	return page
}

func TestParseList(t *testing.T) {
	page := parseRows(t,
		`{"itemNo":2,"landingUrl":"https://market.example/2","name":" 탄윅\u0000 코트 ","brandName":"TARNWICK","imageUrlList":["b","",null,"a"],"price":"1,500","normalPrice":2000}`,
		`{"itemNo":"1","landingUrl":"javascript:alert(1)","name":"belt`+"\xff"+`","brandName":null,"imageUrlList":""}`)
	assert.Equal(t, source.Page{Count: 2, Rows: 2, Items: []catalog.Item{
		{ItemNo: 2, ExternalID: "2", Currency: "KRW", URL: "https://market.example/2", Name: "탄윅 코트", BrandName: "TARNWICK", Images: []string{"b", "a"}, Price: won(1500), NormalPrice: won(2000)},
		{ItemNo: 1, ExternalID: "1", Currency: "KRW", Name: "belt\uFFFD", Images: []string{}},
	}}, page)
}

func TestParseListReadsEmptyPages(t *testing.T) {
	for body, count := range map[string]int{
		`{"count":0,"items":null}`:                  0,
		byteOrderMark + `{"count":"0","items":[]} `: 0,
		`{"count":1000000,"items":[]}`:              1_000_000,
		`{"count" : "1,200", "items": []}`:          1200,
	} {
		page, err := ParseList([]byte(body))
		require.NoError(t, err, body)
		assert.Equal(t, source.Page{Count: count}, page, body)
	}
}

func TestParseListNamesWhatIsWrongWithAReply(t *testing.T) {
	for body, cause := range map[string]string{
		" \n":                               "empty",
		"\n<html></html>":                   "HTML",
		"Service Unavailable":               "not JSON",
		`{"count":1,"items":[{"item`:        "cut off",
		`{"count":0,"items":[]}}`:           "trailing garbage",
		`{"count":0} {"count":1}`:           "trailing garbage",
		`null`:                              "null, not an object",
		`[]`:                                "an array, not an object",
		`{}`:                                "count is missing",
		`{"count":"","items":[]}`:           "count is missing",
		`{"count":-1,"items":[]}`:           "count is not a non-negative whole number: -1",
		`{"count":1000001,"items":[]}`:      "over the limit",
		`{"count":0,"error":"maintenance"}`: "items is missing",
		`{"count":0,"items":""}`:            "items is missing",
		`{"count":3}`:                       "items is missing",
		`{"count":3,"items":null}`:          "items is missing",
		`{"count":0,"items":{}}`:            "items is not an array",
	} {
		_, err := ParseList([]byte(body))
		assert.ErrorContains(t, err, cause, body)
	}
}

func TestPrices(t *testing.T) {
	priced := func(price string) source.Page { return parseRows(t, `{"itemNo":1,"name":"coat","price":`+price+`}`) }

	for _, price := range []string{`"1,047,600"`, `"1047600"`, `1047600`, `"1,047,600원"`, `" 1,047,600 원"`} {
		page := priced(price)
		require.Len(t, page.Items, 1, price)
		assert.Equal(t, won(1047600), page.Items[0].Price, price)
	}
	for _, price := range []string{`null`, `""`, `" "`} {
		page := priced(price)
		require.Len(t, page.Items, 1, price)
		assert.Nil(t, page.Items[0].Price, price)
	}
	for _, price := range []string{
		`"문의"`, `"원"`, `"-100"`, `-100`, `"+100"`, `10.5`, `"10.5"`, `1e3`, `"10,47,600"`, `"1047,600"`, `",600"`, `"600,"`,
		`"0,600"`, `9999999999999`, `"1 000"`, `"9223372036854775808"`, `9223372036854775808`, `true`, `{}`, `[1]`,
	} {
		page := priced(price)
		require.Len(t, page.Rejects, 1, price)
		assert.Contains(t, page.Rejects[0].Reason, "price is not", price)
	}
}

func TestAMalformedRowCostsOnlyItself(t *testing.T) {
	tests := []struct {
		row, reason string
		itemNo      int64
	}{
		{`null`, "the row is null, not an object", 0},
		{`[5]`, "the row is an array, not an object", 0},
		{`{"name":"coat"}`, "itemNo is missing", 0},
		{`{"itemNo":-5,"name":"coat"}`, "itemNo is not a positive whole number: -5", 0},
		{`{"itemNo":1000000000000,"name":"coat"}`, "itemNo is not under 1,000,000,000,000: 1000000000000", 0},
		{`{"itemNo":5.5,"name":"coat"}`, "itemNo is not a positive whole number: 5.5", 0},
		{`{"itemNo":5,"name":" \u0000"}`, "name is blank", 5},
		{`{"itemNo":5,"name":{}}`, "name is not text: {}", 5},
		{`{"itemNo":5,"name":"coat","imageUrlList":[1]}`, "imageUrlList is not an array of text: [1]", 5},
		{`{"itemNo":5,"name":"coat","normalPrice":"x"}`, `normalPrice is not a non-negative whole number: "x"`, 5},
	}
	for _, tt := range tests {
		page := parseRows(t, tt.row, `{"itemNo":9,"name":"belt"}`)
		assert.Equal(t, []source.Reject{{ItemNo: tt.itemNo, Reason: tt.reason, Excerpt: tt.row}}, page.Rejects)
		assert.Len(t, page.Items, 1, tt.row)
	}
}

func TestTheFirstReadableRowOfAnItemWins(t *testing.T) {
	page := parseRows(t, `{"itemNo":5}`, `{"itemNo":5,"name":"first"}`, `{"itemNo":5,"name":"second"}`)
	require.Len(t, page.Items, 1)
	assert.Equal(t, "first", page.Items[0].Name)
	assert.Equal(t, []source.Reject{
		{ItemNo: 5, Reason: "name is blank", Excerpt: `{"itemNo":5}`},
		{ItemNo: 5, Reason: "the item is listed twice", Excerpt: `{"itemNo":5,"name":"second"}`},
	}, page.Rejects)
}

func TestARejectIsShortHoweverLongItsRow(t *testing.T) {
	reject := parseRows(t, `{"itemNo":5,"name":"coat","price":"`+strings.Repeat("값", 9000)+`"}`).Rejects[0]
	assert.LessOrEqual(t, len(reject.Excerpt), rowExcerptBytes)
	assert.Less(t, len(reject.Reason), rowExcerptBytes)
}
