package rawjson_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/rawjson"
)

func TestCheckNamesWhatIsWrong(t *testing.T) {
	for body, want := range map[string]string{
		`{"a": [1`:                 "cut off",
		`{"a": 1,}`:                "invalid character",
		`{} <p>`:                   "trailing garbage",
		strings.Repeat("[", 1<<24): "exceeded max depth",
	} {
		assert.ErrorContains(t, rawjson.Check([]byte(body)), want)
	}
	assert.NoError(t, rawjson.Check([]byte("["+strings.Repeat("{},", 20_000)+"{}]")))
}

func FuzzAgreesWithEncodingJSON(f *testing.F) {
	for _, seed := range []string{
		`["화재\n\"\\\/", "\ud83d\uac00", "\uD83D\uDE00 \u0000", null, -1.50e3, true]`, `"a"`, ` {"a" : [1, {"b": "]"}], "\u0061": null} `, `[1 2]`, `{"a":"b`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		parts := []json.RawMessage{}
		rawjson.EachPart(body, func(_ string, part rawjson.Part) {
			var want string
			if parts = append(parts, part.Raw); utf8.Valid(body) && json.Valid(body) && json.Unmarshal(part.Raw, &want) == nil {
				text, isScalar := part.Text()
				require.True(t, isScalar)
				require.Equal(t, want, text)
			}
		})
		require.Equal(t, json.Valid(body), rawjson.Check(body) == nil)
		var elements []json.RawMessage
		if json.Unmarshal(body, &elements) == nil && elements != nil {
			require.Equal(t, elements, parts)
		}
	})
}
