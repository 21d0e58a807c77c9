package console_test

import (
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/pabal-dev/pabal/integration/programtest"
)

// The subtests share one world, as filling it is what costs. Only the last changes it.
func TestAFilledConsole(t *testing.T) {
	programtest.Databases.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url)
		t.Run("with no data yet", func(t *testing.T) { checkEveryPage(t, w.in(t), 24) })
		f := w.fill()
		run := func(name string, test func(*testing.T, *filled)) {
			t.Run(name, func(t *testing.T) {
				inner := *f
				inner.world, inner.admin.t = w.in(t), t
				test(t, &inner)
			})
		}
		run("every page", func(t *testing.T, f *filled) { checkEveryPage(t, f.world, 60) })
		run("every list", checkEveryList)
		run("searches", checkSearches)
		run("exports", checkExports)
		run("the tracker's answers", checkAnswers)
		run("odd addresses", checkOddAddresses)
		run("every form is guarded", checkEveryForm)
		run("actions", checkActions)
	})
}

func TestAProcessWithFewRolesLinksOnlyToPagesThatWork(t *testing.T) {
	t.Parallel()
	for _, roles := range []string{"crawl-worker", "news", "order analytics", "payment"} {
		w := onSQLite(t, func(c *programtest.Config) { c.Roles, c.News.Options.API.Key = strings.Fields(roles), "" })
		checkEveryPage(t, w, 9)
		missing := w.admin().get("shop/stores")
		assert.Equal(t, http.StatusNotFound, missing.status)
		assert.Contains(t, missing.alerts(), "`roles`")
	}
}

// korean returns the phrases of some folders, no two of which may translate the same one.
func korean(t testing.TB, folders ...string) map[string]string {
	phrases := map[string]string{}
	for _, name := range filesIn(t, folders, "ko.toml") {
		content, err := os.ReadFile(name)
		require.NoError(t, err)
		var file struct{ Phrases map[string]string }
		require.NoError(t, toml.Unmarshal(content, &file), name)
		for english, translation := range file.Phrases {
			assert.Empty(t, phrases[english], "%q is in %s and in another file", english, name)
			phrases[english] = translation
		}
	}
	return phrases
}

// flaws are what fmt makes of nil, a wrong verb and a pointer; what templates make of a bad value; a status with no words.
var flaws = []string{"&lt;nil&gt;", "%!", "0xc0", "ZgotmplZ", "no value", "NaN", "0001-01-01", `class="badge "`}

func checkEveryPage(t *testing.T, w *world, atLeast int) {
	translations, admin := korean(t, consoleFolders...), w.admin()
	for _, language := range []string{"en", "ko"} {
		pages := 0
		admin.with("Accept-Language", language).walk(5, func(p page) {
			pages++
			assert.Equal(t, language, attribute(p.all("html")[0], "lang"), p.path)
			assert.Empty(t, p.alerts(), p.path)
			assert.Len(t, p.all("h1"), 1, p.path)
			assert.Empty(t, append(p.all("zap"), p.all("zip")...), p.path)
			assert.NotContains(t, p.body, slackSecret, p.path)
			assert.Contains(t, p.header.Get("Content-Security-Policy"), "default-src 'none'", p.path)
			assert.Equal(t, "no-store", p.header.Get("Cache-Control"), p.path)
			for _, flaw := range flaws {
				assert.False(t, strings.Contains(p.body, flaw), "%s has %s", p.path, flaw)
			}
			if len(p.all("", "id", "list")) > 0 && len(p.rows()) == 0 {
				assert.NotEmpty(t, textOf(p.all("p", "class", "nothing")...), "%s says what to do next", p.path)
			}
			for n := range p.Descendants() {
				if said := strings.TrimSpace(n.Data); language == "ko" && n.Type == html.TextNode && translations[said] != "" {
					assert.Equal(t, translations[said], said, "%s is not translated", p.path)
				}
			}
		})
		assert.GreaterOrEqual(t, pages, atLeast)
	}
}

func checkOddAddresses(t *testing.T, f *filled) {
	for _, path := range []string{
		"nowhere", "crawl/sellers/99", "crawl/sellers/x", "crawl/runs/x", "crawl/tasks/99999999999999999999", "crawl/products/1", "news/articles/x",
		"shop/orders/x", "shop/products/x", "dead-letters/99", "enter?ticket=", "exports/users", "crawl/watches/99", "crawl/watches/x",
	} {
		assert.Equal(t, http.StatusNotFound, f.admin.get(path).status, path)
	}
	for path, field := range map[string]string{
		"crawl/runs?page=x": "Page", "crawl/products?seller=-1": "Seller", "crawl/changes?since=soon": "Since", "alerts?peer=x": "Peer",
		"crawl/drops?minDropPercent=101": "Drop of at least (%)", "crawl/drops?maxPrice=19,99": "Price at most", "crawl/changes?sort=x": "Sorting",
		"crawl/changes?direction=up&minDropPercent=5": "Direction", "crawl/undercuts?seller=x": "Seller", "crawl/watches/new?currency=euros": "Currency",
		"news/articles?from=2026-03-02&to=2026-03-01": "To", "shop/orders?store=x": "Store", "shop/sales?to=x": "To", "jobs?q=" + strings.Repeat("x", 201): "Search",
	} {
		refused := f.admin.get(path)
		assert.Equal(t, http.StatusBadRequest, refused.status, path)
		assert.Contains(t, refused.alerts(), field+" :", path)
	}
	for _, list := range f.lists() {
		for _, name := range slices.Concat(slices.Collect(maps.Keys(list.choices())), []string{"q", "page"}, list.typedFilters()) {
			for _, value := range []string{"%22%27%3E%3Czap%3E%25_%5C", "%00%FF", "9223372036854775807"} {
				p := f.admin.get(list.path + "?" + name + "=" + value)
				assert.Less(t, p.status, http.StatusInternalServerError, p.path)
				assert.Empty(t, p.all("zap"), p.path)
			}
		}
	}
	assert.Contains(t, f.admin.follow(f.admin.get("trace?id="+f.declined)).text(), "The payment failed")
	assert.Contains(t, f.admin.follow(f.admin.get("trace?id=..")).text(), "No event is known")
}
