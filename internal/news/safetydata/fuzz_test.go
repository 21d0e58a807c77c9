package safetydata

import (
	"bytes"
	"encoding/json"
	"net/http"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
)

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		success("0", "null"),
		success(`"3"`, `[{"YNA_NO":1,"YNA_TTL":"화재","YNA_CN":"a\u0000"} , null,{"YNA_NO":["`+testKey+`"]}]`),
		failure("30", testKey),
		"<r><cmmMsgHeader><returnReasonCode>22</returnReasonCode></cmmMsgHeader></r>",
		"<html>" + testKey,
		`{"body":[{`,
	} {
		f.Add([]byte(seed))
	}
	client := newClient(f, Options{Key: testKey})
	f.Fuzz(func(t *testing.T, body []byte) {
		page, err := client.read(fetch.Reply{Status: http.StatusOK, Body: body}, 1, MaxPageSize)
		if err != nil {
			require.Zero(t, page)
			require.NotContains(t, err.Error(), testKey)
			require.True(t, utf8.ValidString(err.Error()))
			require.Less(t, len(err.Error()), 4*excerptBytes)
			return
		}
		require.True(t, json.Valid(bytes.TrimPrefix(body, []byte("\uFEFF"))))
		require.Equal(t, page.TotalCount > 0, len(page.Rows) > 0)
		for _, row := range page.Rows {
			if row.Unreadable == "" {
				require.True(t, json.Valid(row.Raw), "%s", row.Raw)
			} else {
				require.NotContains(t, string(row.Raw), testKey)
			}
		}
	})
}
