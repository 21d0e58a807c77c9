package crawler

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

func (s *webShop) pagesAsked() (paths []string) {
	for _, r := range s.site.Requests() {
		if r.Kind == shopbox.ProductPage {
			paths = append(paths, r.Path)
		}
	}
	return paths
}

func TestAnUnchangedPageSendsNoBodyAndAChangedOneGoesFirst(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownWebShop(shopbox.Pages, 6)
		bodies := s.site.BodiesSent()
		w.clock.Advance(time.Hour)
		run := s.crawl()
		assert.Equal(t, bodies, s.site.BodiesSent())
		assert.Len(t, w.tasks(TaskFilter{RunID: run.ID, Type: DetailTask}), 6, "pages with no product are left alone")
		assert.Equal(t, w.clock.Now(), *s.seller().PricesReadAt)

		s.change(4, func(p *shopbox.Product) { halve(&p.Price) })
		asked := len(s.pagesAsked())
		assert.Equal(t, []string{"PRICE price"}, w.kindsOf(s.crawl()))
		assert.Equal(t, s.site.PageURL(s.stock[4].ID), s.pagesAsked()[asked])
		assert.Equal(t, bodies+1, s.site.BodiesSent())

		w.clock.Advance(barrenFor)
		assert.Greater(t, len(w.tasks(TaskFilter{RunID: s.crawl().ID, Type: DetailTask})), 6)
	}, oneWorker)
}

func TestAShortOrMissingSitemapLosesNoProduct(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownWebShop(shopbox.Pages, 6)
		s.site.SetShortSitemap(true)
		s.change(4, func(p *shopbox.Product) { halve(&p.Price) })
		assert.Equal(t, []string{"PRICE price"}, s.succeeds())

		s.site.AddFault(func(r shopbox.Request) bool { return r.Kind == shopbox.Sitemap }, 0, mustitbox.Status(http.StatusNotFound))
		s.change(4, func(p *shopbox.Product) { halve(&p.Price) })
		assert.Equal(t, []string{"PRICE price"}, w.kindsOf(s.crawl()))
		assert.Equal(t, 6, s.listed())
	})
}

func TestAProductInTwoLanguagesIsOneProduct(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openWebShop(shopbox.Pages, 6)
		s.site.SetLanguages(true)
		assert.Len(t, s.succeeds(), 6)
		assert.Empty(t, s.succeeds())
		s.change(2, func(p *shopbox.Product) { halve(&p.Price) })
		assert.Equal(t, []string{"PRICE price"}, w.kindsOf(s.crawl()))
		s.change(2, func(p *shopbox.Product) { p.Hidden = true })
		assert.Equal(t, []string{"DELISTED status"}, w.kindsOf(s.crawl()))
	})
}

func TestTheAddressOfOneProductTracksOnlyThatPage(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		site := shopbox.New(shopbox.Shopify, 4)
		s := w.register(object{"url": w.serve(site) + site.PageURL(site.Products()[2].ID)})
		assert.Len(t, s.succeeds(), 1)
		assert.Equal(t, site.Products()[2].Name, s.products()[0].Name)
	})
}

func TestAShopThatNeedsJavaScriptSaysSo(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openWebShop(shopbox.Pages, 3)
		s.site.SetNeedsJavaScript(true)
		for range 2 {
			run := s.crawl()
			assert.Equal(t, RunPartial, run.Status)
			assert.Contains(t, *run.Message, "JavaScript")
		}
	})
}

// handMade is a site whose pages a test writes, by path. {origin} stands for its address.
type handMade struct{ pages sync.Map }

func (h *handMade) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	page, found := h.pages.Load(r.URL.Path)
	if !found {
		http.NotFound(w, r)
		return
	}
	body := strings.ReplaceAll(page.(string), "{origin}", "http://"+r.Host)
	if target, moved := strings.CutPrefix(body, "301 "); moved {
		http.Redirect(w, r, target, http.StatusMovedPermanently)
		return
	}
	_, _ = io.WriteString(w, body)
}

func (h *handMade) sitemap(path, element string, addresses ...string) {
	root, body := map[string]string{"url": "urlset", "sitemap": "sitemapindex"}[element], ""
	for _, address := range addresses {
		if strings.HasPrefix(address, "/") {
			address = "{origin}" + address
		}
		body += "<" + element + "><loc>" + address + "</loc></" + element + ">"
	}
	h.pages.Store(path, `<?xml version="1.0"?><`+root+">"+body+"</"+root+">")
}

func (h *handMade) product(path, sku, name string, price int) {
	h.pages.Store(path, fmt.Sprintf(`<!doctype html><html><title>%[2]s</title><script type="application/ld+json">
		{"@context":"https://schema.org","@type":"Product","sku":%[1]q,"name":%[2]q,
		"offers":{"@type":"Offer","price":%[3]d,"priceCurrency":"KRW"}}</script><h1>%[2]s</h1><b id="sale">9,900원</b>`, sku, name, price))
}

func TestAPageIsNeverTakenForAnotherProduct(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		site := &handMade{}
		site.sitemap("/sitemap.xml", "url", "/a", "/b", "/c", "/d")
		site.product("/a", "SAME", "Linen shirt", 10_000)
		site.product("/b", "SAME", "Wool coat", 90_000)
		site.product("/c", "C-1", "Canvas bag", 30_000)
		site.product("/d", "D-1", "Silk scarf", 40_000)
		s := w.register(object{"url": w.serve(site)})
		assert.Len(t, s.succeeds(), 4, "a shared SKU does not make two products one")
		assert.Empty(t, s.succeeds())

		site.pages.Store("/c", "301 /a")
		assert.Equal(t, []string{"DELISTED status"}, s.succeeds(), "a redirect to a replacement is no change of price")

		site.product("/e", "D-1", "Silk scarf", 40_000)
		site.pages.Delete("/d")
		site.sitemap("/sitemap.xml", "url", "/a", "/b", "/e")
		assert.Empty(t, s.succeeds(), "a product that moves to another address stays")
		site.product("/e", "D-1", "Silk scarf", 35_000)
		assert.Equal(t, []string{"PRICE price"}, w.kindsOf(s.crawl()))

		site.product("/b", "B-2", "Straw hat", 5_000)
		assert.ElementsMatch(t, []string{"NEW status", "DELISTED status"}, s.succeeds())
	}, oneWorker)
}

func TestASelectorBeatsTheMarkupAndIsNoChangeOfPrice(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		site := &handMade{}
		site.product("/a", "A-1", "Linen shirt", 10_000)
		s := w.register(object{"url": w.serve(site) + "/a"})
		s.succeeds()
		data[sellers.Seller](w.patch("/sellers", s.sellerID, object{"priceSelector": "#sale"}), http.StatusOK)
		assert.Empty(t, s.succeeds())
		assert.Equal(t, won(9900), s.products()[0].Price)
	})
}

func TestAHostileSitemapCostsOnlyItsBadParts(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		var strayed atomic.Int64
		elsewhere := w.serve(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strayed.Add(1) }))
		var bomb bytes.Buffer
		packer := gzip.NewWriter(&bomb)
		_, _ = io.WriteString(packer, "<urlset>")
		_, _ = packer.Write(bytes.Repeat([]byte(" "), 1<<20))
		require.NoError(t, packer.Close())

		site := &handMade{}
		site.sitemap("/sitemap.xml", "sitemap", "/sitemap.xml", "/loop.xml", "/bomb.xml.gz", elsewhere+"/sitemap.xml", "/good.xml")
		site.sitemap("/loop.xml", "sitemap", "/sitemap.xml", "/loop.xml")
		site.pages.Store("/bomb.xml.gz", strings.Repeat(bomb.String(), 60))
		site.sitemap("/good.xml", "url", "/good", "/deep", "/away", elsewhere+"/page")
		site.product("/good", "G-1", "Linen shirt", 10_000)
		site.pages.Store("/deep", "<!doctype html>"+strings.Repeat("<div>", 100_000))
		site.pages.Store("/away", "301 "+elsewhere)

		s := w.register(object{"url": w.serve(site)})
		run := s.crawl()
		assert.Equal(t, []string{"NEW status"}, w.kindsOf(run))
		assert.Equal(t, RunSuccess, run.Status)
		assert.Len(t, w.tasks(TaskFilter{Type: MiniShopTask}), 4)
		assert.Equal(t, 4, run.Rejected, "%s", jsonOf(run.RejectedItems))
		assert.Zero(t, strayed.Load())
	})
}

func TestAPageThatFailedCanBeRetriedAlone(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openWebShop(shopbox.Pages, 3)
		s.site.AddFault(func(r shopbox.Request) bool { return r.ProductID == s.stock[0].ID }, 1, mustitbox.Status(http.StatusBadGateway))
		assert.Equal(t, RunPartial, s.crawl().Status)
		again := w.finish(data[Task](w.retry(w.onlyTask(TaskFilter{Failed: true}).ID), http.StatusOK).RunID)
		assert.Equal(t, RunSuccess, again.Status)
		assert.Equal(t, 3, s.listed())
	}, noRetries)
}

func TestAPageWithNoIdKeepsItsProductOnlyThroughARename(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		site := &handMade{}
		page := func(path, name string, price int) {
			site.product(path, "", name, price)
			body, _ := site.pages.Load(path)
			site.pages.Store(path, strings.Replace(body.(string), "<title>", `<link rel="canonical" href="{origin}/p?no=50"><title>`, 1))
		}
		site.sitemap("/sitemap.xml", "url", "/winter")
		page("/winter", "겨울 코트", 300_000)
		s := w.register(object{"url": w.serve(site)})
		s.succeeds()

		site.sitemap("/sitemap.xml", "url", "/winter", "/sale-winter")
		page("/winter", "[특가] 겨울 코트", 250_000)
		page("/sale-winter", "[특가] 겨울 코트", 250_000)
		assert.Equal(t, []string{"INFO name", "PRICE price"}, s.succeeds())

		page("/winter", "양말", 5000)
		page("/sale-winter", "양말", 5000)
		assert.ElementsMatch(t, []string{"NEW status", "DELISTED status"}, s.succeeds())
		assert.Empty(t, s.succeeds())
	}, oneWorker)
}
