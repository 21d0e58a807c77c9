package console_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/sitetest"
)

const maxPageBytes = 100_000

// The walk reaches whatever the sites link to, so a new page needs no change here.
func TestEveryPageAndFormOfTheSites(t *testing.T) {
	t.Parallel()
	w := onSQLite(t).World
	owner := sitetest.NewUser(w, token.Owner)
	storeID := w.OpenStore(owner.User)
	w.Settle()
	w.Place(owner.User, storeID, shoptest.Item(w.AddProduct(storeID, 10_000, 5), 1))
	w.Settle()

	for _, b := range []sitetest.Browser{sitetest.Guest(w), sitetest.Guest(w).SignIn(owner)} {
		for _, site := range []string{"/shop/", "/seller/"} {
			b.Walk(site, func(p sitetest.Page) {
				checkSitePage(t, p, "en")
				checkSiteForms(t, b, p)
			})
			b.Korean().Walk(site, func(p sitetest.Page) {
				checkSitePage(t, p, "ko")
				assert.Less(t, weightOf(t, b, p), maxPageBytes, p.URL)
			})
		}
	}
}

func checkSitePage(t *testing.T, p sitetest.Page, language string) {
	assert.Equal(t, language, p.All("html")[0].Attr("lang"), p.URL)
	assert.Empty(t, p.Alerts(), p.URL)
	assert.Len(t, p.All("h1"), 1, p.URL)
	assert.Contains(t, p.Header.Get("Content-Security-Policy"), "default-src 'none'", p.URL)
	assert.Equal(t, "no-store", p.Header.Get("Cache-Control"), p.URL)
	for _, flaw := range flaws {
		assert.False(t, strings.Contains(p.Body, flaw), "%s has %s", p.URL, flaw)
	}
}

func checkSiteForms(t *testing.T, b sitetest.Browser, p sitetest.Page) {
	for _, form := range p.Forms("") {
		assert.Contains(t, form.In(b.With("Sec-Fetch-Site", "cross-site")).Submit().Alerts(), "another site", p.URL)
		unproven := form.Submit("proof", "")
		assert.Equal(t, http.StatusForbidden, unproven.Status, p.URL)
		assert.Contains(t, unproven.Alerts(), "another session", p.URL)
	}
}

// weightOf returns the bytes of a page with its own styles and scripts, which must be cacheable.
func weightOf(t *testing.T, b sitetest.Browser, p sitetest.Page) int {
	weight := len(p.Body)
	for _, e := range append(p.All("link", "rel", "stylesheet"), p.All("script")...) {
		if path := e.Attr("href") + e.Attr("src"); strings.HasPrefix(path, "/") {
			plain, compressed := b.See(path), b.With("Accept-Encoding", "gzip, br").See(path)
			assert.Contains(t, compressed.Header.Get("Cache-Control"), "immutable", path)
			assert.True(t, len(plain.Body) < 1000 || compressed.Header.Get("Content-Encoding") == "gzip", path)
			weight += len(plain.Body)
		}
	}
	return weight
}
