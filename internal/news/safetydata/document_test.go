package safetydata

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
)

func TestRowsAreKeptAsSent(t *testing.T) {
	want := []Row{
		{
			Raw:    []byte(`{"YNA_NO": 9007199254740993, "YNA_TTL":" <속보> \"불\" ", "YNA_CN":"a\u0000b\n]}", "YNA_YMD":"?", "CRT_DT":20260112}`),
			Number: "9007199254740993", Title: ` <속보> "불" `, Content: "a\x00b\n]}", Written: "?", Registered: "20260112",
		},
		{Raw: []byte(`{"YNA_NO":"007","YNA_TTL":null,"YNA_WRTR_NM":[{}]}`), Number: "007"},
		{Raw: []byte(`{"YNA_NO":2,"YNA_TTL":["x"],"YNA_CN":true}`), Number: "2", Unreadable: "YNA_TTL is neither text nor a number"},
		{Raw: []byte(`null`), Unreadable: "the row is not a JSON object"},
		{Raw: []byte(`17`), Unreadable: "the row is not a JSON object"},
		{Raw: []byte(`"text"`), Unreadable: "the row is not a JSON object"},
		{Raw: []byte(`[1, {"YNA_NO":3}]`), Unreadable: "the row is not a JSON object"},
		{Raw: []byte(`{}`)},
	}
	for _, separator := range []string{",", " \r\n,\t "} {
		rows := string(want[0].Raw)
		for _, row := range want[1:] {
			rows += separator + string(row.Raw)
		}
		page, err := readReply(http.StatusOK, success("8", " [ "+rows+" ] "))
		require.NoError(t, err)
		assert.Equal(t, Page{TotalCount: 8, Rows: want}, page)
	}
}

func TestMembersComeInAnyOrderAsStringsOrNumbers(t *testing.T) {
	page, err := readReply(http.StatusOK, `{"body":[{}],"pageNo":"1","more":{"body":[1]},"totalCount":"753","header":{"resultCode":0}}`)
	require.NoError(t, err)
	assert.Equal(t, Page{TotalCount: 753, Rows: []Row{{Raw: []byte("{}")}}}, page)
}

func TestEmptyResult(t *testing.T) {
	for _, body := range []string{success("0", "null"), success(`"0"`, "[]")} {
		page, err := readReply(http.StatusOK, body)
		require.NoError(t, err)
		assert.Zero(t, page)
	}
}

func TestOnlyAPagePastTheEndMayHaveNoRows(t *testing.T) {
	client := newClient(t, Options{})
	page, err := client.read(fetch.Reply{Status: http.StatusOK, Body: []byte(success("20", "null"))}, 3, 10)
	require.NoError(t, err)
	assert.Equal(t, Page{TotalCount: 20}, page)

	_, err = client.read(fetch.Reply{Status: http.StatusOK, Body: []byte(success("21", "null"))}, 3, 10)
	assert.ErrorContains(t, err, "page 3 has no rows, but its totalCount is 21")
}

func TestUnusableRepliesAreNoEmptyDay(t *testing.T) {
	for body, want := range map[string]string{
		``:                             "not a JSON object: (empty)",
		`null`:                         "not a JSON object",
		`{}`:                           "no result code",
		`{"totalCount":0,"body":null}`: "no result code",
		`{"header":{"resultCode":"00"},"body":[]}`:        "no readable totalCount",
		`<!doctype html><header><h1>점검 중</h1></header>`:   "점검 중",
		`<r><header><resultCode>00</resultCode></header>`: "not JSON",
		success("null", "[]"):                             "no readable totalCount",
		success(`"many"`, "[]"):                           "no readable totalCount",
		success("1e99", "[]"):                             "no readable totalCount",
		success("-1", "[]"):                               "totalCount is -1",
		success("5", "[]"):                                "has no rows",
		success("5", "null"):                              "has no rows",
		success("0", "[{}]"):                              "totalCount is 0",
		success("0", `{"YNA_NO":1}`):                      "not a list of rows",
		success("2", "[{} {}]"):                           "after array element",
		success("1", "[{},]"):                             "invalid character",
		success("0", "null") + "<p>":                      "trailing garbage",
	} {
		_, err := readReply(http.StatusOK, body)
		assertRetryable(t, err)
		assert.ErrorContains(t, err, want, body)
	}
}

func TestAReplyCutAnywhereFails(t *testing.T) {
	body := success("2", `[{"YNA_NO":1,"YNA_TTL":"불"},{"YNA_NO":2}]`)
	for n := 1; n < len(body); n++ {
		_, err := readReply(http.StatusOK, body[:n])
		assertRetryable(t, err)
		assert.ErrorContains(t, err, "cut off", body[:n])
	}
}
