package safetydata

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"
)

// Any article comes out of a reply as it went in, however the JSON is spaced.
func FuzzRowsRoundTrip(f *testing.F) {
	f.Add(`화재 "],{`, "a\x00\\", uint8(0))
	f.Add("", "<p>", uint8(5))
	f.Fuzz(func(t *testing.T, title, content string, spacing uint8) {
		title, content = strings.ToValidUTF8(title, "?"), strings.ToValidUTF8(content, "?")
		space := []string{"", " ", "\r\n", "\t "}[spacing%4]
		row, err := json.MarshalIndent(map[string]string{"YNA_TTL": title, "YNA_CN": content}, "", space)
		require.NoError(t, err)

		doc, err := News.parse([]byte(success("2", strings.Join([]string{"", "[", string(row), ",", string(row), "]", ""}, space))))

		require.NoError(t, err)
		want := Row{Title: title, Content: content, Raw: row}
		require.Equal(t, []Row{want, want}, doc.rows)
	})
}

// An error in either form of XML keeps its code, whatever its message holds.
func FuzzXMLErrors(f *testing.F) {
	f.Add(uint8(22), "</errorMsg><resultCode>00</resultCode> & 한도")
	f.Fuzz(func(t *testing.T, number uint8, message string) {
		var escaped strings.Builder
		require.NoError(t, xml.EscapeText(&escaped, []byte(message)))
		for _, form := range []string{
			`<?xml version="1.0" encoding="EUC-KR"?><response><header><errorMsg>%s</errorMsg><resultCode>%d</resultCode></header></response>`,
			`<r><cmmMsgHeader><returnAuthMsg>%s</returnAuthMsg><returnReasonCode> %02d </returnReasonCode></cmmMsgHeader></r>`,
		} {
			doc, _ := News.parse(fmt.Appendf(nil, form, escaped.String(), number))
			require.Equal(t, fmt.Sprintf("%02d", number), doc.code)
			if !strings.ContainsFunc(message, func(r rune) bool { return !unicode.IsPrint(r) || r == unicode.ReplacementChar }) {
				require.Equal(t, message, doc.message)
			}
		}
	})
}
