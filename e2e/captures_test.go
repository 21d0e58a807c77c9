package e2e

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// replayCaptures serves the real site's replies. They were captured for different items of a
// larger shop, so the item numbers and the count are adjusted, and nothing else.
func replayCaptures(t *testing.T) http.Handler {
	folder := os.Getenv("PABAL_TEST_CAPTURES")
	if folder == "" {
		t.Skip("PABAL_TEST_CAPTURES is not set")
	}
	replay := func(name, captured string, adjusted func(*http.Request) string) http.HandlerFunc {
		content, err := os.ReadFile(filepath.Join(folder, "mustit", name))
		require.NoError(t, err)
		require.Contains(t, string(content), captured)
		return func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Authorization") != "Bearer guest-token" {
				w.WriteHeader(http.StatusBadRequest)
				return
			}
			w.Header().Set("Content-Type", "application/json")
			_, _ = io.WriteString(w, strings.ReplaceAll(string(content), captured, adjusted(r)))
		}
	}
	itemNo := func(r *http.Request) string { return r.PathValue("itemNo") }

	site := http.NewServeMux()
	site.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "token", Value: "guest-token"})
	})
	site.Handle("GET /mustit-api/facade-api/v1/search/mini-shop-search",
		replay("list.json", `"count": 3464`, func(*http.Request) string { return `"count": 20` }))
	site.Handle("GET /mustit-api/facade-api/v1/item/{itemNo}/detail/top", replay("detail.json", "118005032", itemNo))
	site.Handle("GET /mustit-api/legacy-api/v1/auction_products/{itemNo}/options", replay("options.json", "117005038", itemNo))
	return site
}

func TestCrawlOfTheRealSitesReplies(t *testing.T) {
	w := onSQLite(t).with("PABAL_CRAWL_BASE_URL", serveOnLoopback(t, replayCaptures(t)))

	assert.Contains(t, w.run("crawl", "run", "dmont"), "dmont: SUCCESS. 20 items, 20 changes")

	products := decodeLines[catalog.Product](t, w.run("crawl", "export", "products"))
	require.Len(t, products, 20)
	at := slices.IndexFunc(products, func(p catalog.Product) bool { return p.ItemNo == 117757668 })
	require.NotEqual(t, -1, at)
	product := products[at]
	assert.Equal(t, new(money.Whole(1047600)), product.Price)
	assert.Equal(t, new(money.Whole(621000)), product.SellingPrice)
	require.Len(t, product.Options, 5)
	stock := map[int64]int64{}
	for _, option := range product.Options {
		require.NotNil(t, option.Stock)
		stock[option.OptionNo] = *option.Stock
	}
	assert.Equal(t, map[int64]int64{4134224619: 1, 4134224622: 0, 4134224626: 0, 4134224627: 0, 4134224628: 0}, stock)

	assert.Contains(t, w.run("crawl", "run", "dmont", "--full"), "dmont: SUCCESS. 20 items, 0 changes")
}
