package markup

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPricesOfRealPages(t *testing.T) {
	captures := os.Getenv("PABAL_TEST_CAPTURES")
	if captures == "" {
		t.Skip("PABAL_TEST_CAPTURES is not set")
	}
	folder := filepath.Join(captures, "shops", "pages")
	labels, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	require.NoError(t, err)
	var expected map[string]struct {
		URL   string
		Price []string
	}
	require.NoError(t, json.Unmarshal(labels, &expected))

	var priced, given, right float64
	givenBy, rightBy := map[string]int{}, map[string]int{}
	for _, name := range slices.Sorted(maps.Keys(expected)) {
		want := expected[name]
		address, err := url.Parse(want.URL)
		require.NoError(t, err)
		page, err := Read(unzip(t, filepath.Join(folder, name+".html.gz")), "text/html", address, Selectors{})
		require.NoError(t, err, name)
		priced += float64(count(len(want.Price) > 0))
		if page.Own == nil || page.Own.Price == nil {
			t.Logf("%s: want %v: %s", name, want.Price, page.Why)
			continue
		}
		own := page.Own
		given++
		givenBy[own.From]++
		if slices.ContainsFunc(want.Price, func(s string) bool { return equal(exact(strings.TrimSpace(s)), own.Price) }) {
			right++
			rightBy[own.From]++
		} else {
			t.Logf("%s: want %v, got %v from %s", name, want.Price, own.Price, own.From)
		}
	}
	precision, recall, f1 := right/given, right/priced, 2*right/(given+priced)
	t.Logf("precision %.3f, recall %.3f, F1 %.3f; right %v of %v", precision, recall, f1, rightBy, givenBy)
	assert.GreaterOrEqual(t, precision, 0.90)
	assert.GreaterOrEqual(t, f1, 0.78)
}

func unzip(t *testing.T, path string) []byte {
	t.Helper()
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	reader, err := gzip.NewReader(file)
	require.NoError(t, err)
	body, err := io.ReadAll(reader)
	require.NoError(t, err)
	return body
}
