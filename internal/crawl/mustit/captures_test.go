package mustit

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

// The captures are the site's real replies. They are not ours to publish, so this asserts their
// shape and quotes none of their data.
func TestRealCaptures(t *testing.T) {
	folder := os.Getenv("PABAL_TEST_CAPTURES")
	if folder == "" {
		t.Skip("PABAL_TEST_CAPTURES is not set")
	}
	read := func(t *testing.T, name string) (body []byte, firstItemNo int64) {
		body, err := os.ReadFile(filepath.Join(folder, "mustit", name))
		require.NoError(t, err)
		match := regexp.MustCompile(`"itemNo":\s*(\d+)`).FindSubmatch(body)
		require.NotNil(t, match)
		firstItemNo, err = strconv.ParseInt(string(match[1]), 10, 64)
		require.NoError(t, err)
		return body, firstItemNo
	}

	t.Run("list", func(t *testing.T) {
		body, itemNo := read(t, "list.json")
		page, err := ParseList(body)
		require.NoError(t, err)
		require.Len(t, page.Items, 20)
		assert.Empty(t, page.Rejects)
		assert.Greater(t, page.Count, page.Rows)
		assert.Equal(t, itemNo, page.Items[0].ItemNo)
		for _, item := range page.Items {
			assertAllKnown(t, item, "soldOut", "options", "sku", "gtin")
			assert.Negative(t, item.Price.Compare(*item.NormalPrice))
		}
	})
	t.Run("detail", func(t *testing.T) {
		detail, err := ParseDetail(read(t, "detail.json"))
		require.NoError(t, err)
		assertAllKnown(t, detail)
		assert.Regexp(t, `^.+ > .+ > .+$`, *detail.Category)
		assert.Len(t, detail.Offers, 1)
		assert.Positive(t, detail.CatalogID)
	})
	t.Run("options", func(t *testing.T) {
		options, err := ParseOptions(read(t, "options.json"))
		require.NoError(t, err)
		require.Len(t, options, 5)
		for _, option := range options {
			assert.NotEmpty(t, option.Size)
			assert.NotNil(t, option.Stock)
		}
	})
}

// assertAllKnown fails if any field, at any depth, is nil or empty, but for those that the site does not give.
func assertAllKnown[T catalog.Item | catalog.Detail](t *testing.T, value T, except ...string) {
	t.Helper()
	encoded, err := json.Marshal(value)
	require.NoError(t, err)
	for _, unknown := range regexp.MustCompile(`"(\w+)":(null|""|\[\])`).FindAllStringSubmatch(string(encoded), -1) {
		require.Contains(t, except, unknown[1])
	}
}
