package markup

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
)

func BenchmarkRead(b *testing.B) {
	shop := shopbox.New(shopbox.Pages, 50)
	var addresses []*url.URL
	var bodies [][]byte
	for _, p := range shop.Products() {
		request := httptest.NewRequestWithContext(b.Context(), http.MethodGet, "http://shop.example"+shop.PageURL(p.ID), nil)
		reply := httptest.NewRecorder()
		shop.ServeHTTP(reply, request)
		addresses, bodies = append(addresses, request.URL), append(bodies, reply.Body.Bytes())
	}
	for i := 0; b.Loop(); i = (i + 1) % len(bodies) {
		page, err := Read(bodies[i], "text/html", addresses[i], Selectors{})
		require.NoError(b, err)
		require.NotNil(b, page.Own)
	}
}
