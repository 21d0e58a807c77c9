package web

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// walk is the slow and plain way to learn a valid document's depth, and whether it repeats a field
// by the decoder's own rule for names.
func walk(t *testing.T, decoder *json.Decoder) (depth int, repeats bool) {
	next := func() json.Token {
		token, err := decoder.Token()
		require.NoError(t, err)
		return token
	}
	opening, nests := next().(json.Delim)
	if !nests {
		return 0, false
	}
	var names []string
	for decoder.More() {
		if opening == '{' {
			name := next().(string)
			repeats = repeats || slices.ContainsFunc(names, func(earlier string) bool { return strings.EqualFold(earlier, name) })
			names = append(names, name)
		}
		innerDepth, innerRepeats := walk(t, decoder)
		depth, repeats = max(depth, innerDepth), repeats || innerRepeats
	}
	next()
	return depth + 1, repeats
}

func FuzzJSONChecks(f *testing.F) {
	for _, seed := range []string{
		`{"items": [{"qty": 1}, {"qty": 1e999, "QTY": {}}]}`, `{"a": "a", "b": ["b", "b", "\"[{\\"]}`,
		`{"sku": 1, "ſ\u212Au": 2}`, `{"id": 1, "ıd": 2}`, `]]{"a"`,
	} {
		f.Add([]byte(seed))
	}
	escapeOrBeyondASCII := regexp.MustCompile(`\\u|[[:^ascii:]]`)
	f.Fuzz(func(t *testing.T, document []byte) {
		depth := jsonDepth(document)
		_, repeats := repeatedField(document)
		if !json.Valid(document) {
			return
		}
		decoder := json.NewDecoder(bytes.NewReader(document))
		decoder.UseNumber()
		wantDepth, wantRepeats := walk(t, decoder)
		require.Equal(t, wantDepth, depth)
		// Beyond ASCII it may refuse a few more, such as id beside ıd.
		if wantRepeats || !escapeOrBeyondASCII.Match(document) {
			require.Equal(t, wantRepeats, repeats)
		}
	})
}
