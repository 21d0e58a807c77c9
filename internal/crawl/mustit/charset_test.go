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
	client := New(source.ClientOptions{UserAgent: "PabalTest", ObeyRobots: true}, Endpoints{BaseURL: site.URL})
	defer client.Close()

	err := client.Get(t.Context(), &source.Visit{}, site.URL+"/open")
	assert.NoError(t, err)
	err = client.Get(t.Context(), &source.Visit{}, site.URL+"/closed")
	assert.ErrorIs(t, err, source.ErrDisallowed)
}
