package sources

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var kinds = map[shopbox.Platform]source.Kind{
	shopbox.Shopify: source.Shopify, shopbox.WooCommerce: source.WooCommerce, shopbox.Pages: source.Pages,
}

type rig struct {
	*Set
	t    *testing.T
	box  *shopbox.Shop
	shop source.Shop
}

func newRig(t *testing.T, platform shopbox.Platform, products int) *rig {
	box := shopbox.New(platform, products)
	server := httptest.NewServer(box)
	t.Cleanup(server.Close)
	set := New(Options{ClientOptions: source.ClientOptions{UserAgent: "pabal/test", ObeyRobots: true}})
	t.Cleanup(set.Close)
	return &rig{set, t, box, source.Shop{URL: server.URL}}
}

func (r *rig) detect() (Detection, error) { return r.Detect(r.t.Context(), &source.Visit{}, r.shop) }

func (r *rig) read(kind source.Kind, request source.Request) source.Result {
	result, err := r.Of(kind).Read(r.t.Context(), &source.Visit{}, r.shop, request)
	require.NoError(r.t, err)
	require.Empty(r.t, result.Page.Rejects)
	return result
}

// crawl reads a whole shop, as a run does.
func (r *rig) crawl(kind source.Kind) (items []catalog.Item) {
	found := r.read(kind, source.Request{Step: source.Meta})
	r.shop.Pricing = found.Pricing
	for page := 0; kind != source.Pages; page++ {
		list := r.read(kind, source.Request{Step: source.List, Page: page, PageSize: 25}).Page
		if items = append(items, list.Items...); list.Rows == 0 {
			return items
		}
	}
	for i := 0; i < len(found.Sitemaps); i++ {
		list := r.read(kind, source.Request{Step: source.List, URL: found.Sitemaps[i]})
		found.Sitemaps, found.Links = append(found.Sitemaps, list.Sitemaps...), append(found.Links, list.Links...)
	}
	for _, link := range found.Links {
		if item := r.read(kind, source.Request{Step: source.Detail, URL: link.URL}).Product.Item; item != nil {
			items = append(items, *item)
		}
	}
	return items
}

func TestEachSourceReadsItsShop(t *testing.T) {
	for platform, kind := range kinds {
		t.Run(string(platform), func(t *testing.T) {
			r := newRig(t, platform, 60)
			r.box.SetNoise(true)
			found, err := r.detect()
			require.NoError(t, err)
			require.Equal(t, Detection{Kind: kind}, found)

			byName := map[string]catalog.Item{}
			for _, item := range r.crawl(kind) {
				byName[strings.ReplaceAll(item.Name, "’", "'")] = item // WordPress curls quotes.
			}
			require.Len(t, byName, 60)
			for _, want := range r.box.Products() {
				item := byName[want.Name]
				assert.Equal(t, want.Price.AsPrice(), item.Price, want.Name)
				assert.Equal(t, &want.SoldOut, item.SoldOut, want.Name)
				assert.True(t, item.Price == nil || item.Currency == "USD", want.Name)
				assert.Contains(t, item.URL, r.shop.URL)
				require.NotNil(t, item.Options)
				var options, variants []shopbox.Variant
				for _, v := range want.Variants {
					variants = append(variants, shopbox.Variant{Label: v.Label, Price: v.Price, SoldOut: v.SoldOut})
				}
				for _, o := range item.Options {
					options = append(options, shopbox.Variant{Label: o.Label, Price: *o.Price, SoldOut: *o.SoldOut})
				}
				assert.ElementsMatch(t, variants, options, want.Name)
			}
		})
	}
}

func TestAProductsPageIsTrackedAloneAndConditionally(t *testing.T) {
	r := newRig(t, shopbox.Shopify, 1)
	r.shop.URL = r.crawl(source.Shopify)[0].URL
	found, err := r.detect()
	require.NoError(t, err)
	require.Equal(t, Detection{source.Pages, true}, found)

	r.shop.OnePage = true
	require.Len(t, r.crawl(source.Pages), 1)
	request := source.Request{Step: source.Detail, URL: r.shop.URL}
	request.Known = r.read(source.Pages, request).Product.Validators
	assert.Equal(t, source.ProductPage{Unchanged: true}, r.read(source.Pages, request).Product)

	r.box.Update(r.box.Products()[0].ID, func(p *shopbox.Product) { p.Hidden = true })
	_, err = r.detect()
	assert.ErrorIs(t, err, source.ErrNotFound, "it must not become the whole shop")
}

func TestAPlatformIsFoundUnderThePathOrAtTheRoot(t *testing.T) {
	for platform, kind := range kinds {
		r := newRig(t, platform, 3)
		r.shop.URL += "/store/"
		found, err := r.detect()
		require.NoError(t, err)
		assert.Equal(t, kind, found.Kind)
		assert.Len(t, r.crawl(kind), 3)
	}
	r := newRig(t, shopbox.WooCommerce, 3)
	server := httptest.NewServer(http.StripPrefix("/store", r.box))
	defer server.Close()
	r.shop.URL = server.URL + "/store/"
	assert.Len(t, r.crawl(source.WooCommerce), 3)
}

func TestOnlyAClearAnswerRulesAPlatformOut(t *testing.T) {
	for status, concludes := range map[int]bool{200: true, 403: true, 404: true, 429: false, 430: false, 502: false} {
		r := newRig(t, shopbox.Shopify, 3)
		r.box.AddFault(func(req shopbox.Request) bool { return req.Kind == shopbox.List }, 0,
			func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) })
		found, err := r.detect()
		assert.Equal(t, concludes, err == nil, status)
		assert.Equal(t, concludes, found.Kind == source.Pages, status)
	}
	r := newRig(t, shopbox.Shopify, 3)
	r.box.SetRobots("User-agent: *\nDisallow: /products.json\nCrawl-delay: 4")
	found, err := r.detect()
	require.NoError(t, err)
	assert.Equal(t, source.Pages, found.Kind)
	assert.Equal(t, 4*time.Second, r.CrawlDelay("", r.shop))
}

func TestAShopThatHasMovedSaysWhere(t *testing.T) {
	r := newRig(t, shopbox.Shopify, 3)
	old := httptest.NewServer(http.RedirectHandler(r.shop.URL, http.StatusMovedPermanently))
	defer old.Close()
	r.shop.URL = old.URL
	_, err := r.detect()
	assert.ErrorIs(t, err, source.ErrOffSite)
	assert.Zero(t, r.box.RequestCount())
}
