package mustit

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/crawl/source"
)

func TestTheHomePageAndRobotsTxtServeThoughTheirTextDoesNotDecode(t *testing.T) {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "token", Value: "a-guest-token"})
		pages := map[string]string{"/": "<p>\xc8\xad\xc0\xe7", "/robots.txt": "# \xc8\xad\xc0\xe7\nUser-agent: *\nDisallow: /closed", "/open": "{}"}
		_, _ = w.Write([]byte(pages[r.URL.Path]))
	}))
	defer site.Close()
	client := NewClient(Options{BaseURL: site.URL, UserAgent: "PabalTest", ObeyRobots: true})
	defer client.Close()

	_, err := client.Get(t.Context(), site.URL+"/open")
	assert.NoError(t, err)
	_, err = client.Get(t.Context(), site.URL+"/closed")
	assert.ErrorIs(t, err, source.ErrDisallowed)
}
