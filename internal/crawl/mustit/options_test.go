package mustit

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

func TestParseOptions(t *testing.T) {
	got, err := ParseOptions([]byte(`[
		{"optionNo":9007199254740993,"itemNo":7,"color":"","size":"M","stock":0},
		{"optionNo":5,"color":"카멜","size":38.5},
		{"optionNo":9007199254740993,"itemNo":7,"color":null,"size":"M","stock":0}]`), 7)
	require.NoError(t, err)
	assert.Equal(t, []catalog.Option{
		{OptionNo: 5, Color: "카멜", Size: "38.5"}, {OptionNo: 9007199254740993, Size: "M", Stock: new(int64(0))},
	}, got)

	got, err = ParseOptions([]byte(`[]`), 7)
	require.NoError(t, err)
	assert.Equal(t, []catalog.Option{}, got)
}

func TestParseOptionsNamesWhatIsWrong(t *testing.T) {
	for body, cause := range map[string]string{
		`[{"optionNo":1}`:             "cut off",
		`null`:                        "null, not an array",
		`{}`:                          "an object, not an array",
		`[{"optionNo":1},null]`:       "row 2: null, not an object",
		`[{"stock":1}]`:               "optionNo is missing",
		`[{"optionNo":1,"stock":-1}]`: "stock is not",
		`[{"optionNo":1,"size":[]}]`:  "size is not",
		`[{"optionNo":1,"itemNo":8}]`: "of item 8, not of item 7",
		`[{"optionNo":1,"stock":1},{"optionNo":1,"stock":2}]`: "option 1 comes twice",
	} {
		_, err := ParseOptions([]byte(body), 7)
		assert.ErrorContains(t, err, cause, body)
	}
}
