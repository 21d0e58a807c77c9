package shopbox

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// get asks for a path, with headers as names and values, and checks the status and that the body holds each part.
func get(t *testing.T, s *Shop, path string, status int, headers []string, parts ...string) *httptest.ResponseRecorder {
	t.Helper()
	r, w := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	s.ServeHTTP(w, r)
	if w.Code != status {
		t.Fatalf("%s answered %d, want %d", path, w.Code, status)
	}
	for _, part := range parts {
		if !strings.Contains(w.Body.String(), part) {
			t.Errorf("%s lacks %s:\n%s", path, part, w.Body)
		}
	}
	return w
}

func TestShopify(t *testing.T) {
	s := New(Shopify, 251)
	s.Update(firstProductID, func(p *Product) { p.Price = money.Whole(100) })
	get(t, s, "/products.json?limit=999&page=2", 200, nil, `"price":"100.00"`, "Default Title")
	get(t, s, "/products.json?limit=250&page=100", 200, nil, `{"products":[]}`)
	get(t, s, "/products.json?limit=250&page=101", 400, nil)
	get(t, s, wooPath, 404, nil)
	s.SetRate("KRW", "1391.42")
	get(t, s, "/products.json?limit=250&page=2", 200, nil, `"price":"139200"`)
	get(t, s, "/", 200, nil, `Shopify.currency = {"active":"KRW","rate":"1391.42"};`)
	get(t, s, "/meta.json", 200, nil, `"currency":"USD"`)
	s.SetListForbidden(true)
	get(t, s, shopifyPath, 403, nil)
	get(t, s, s.PageURL(firstProductID), 200, nil, `"price":"139200"`)
}

func TestWooCommerce(t *testing.T) {
	s := New(WooCommerce, 5)
	s.Update(firstProductID+3, func(p *Product) { p.Price = money.Whole(100) })
	s.Update(firstProductID, func(p *Product) { p.Price = money.Amount{} })
	s.SetMinorUnit(3)
	get(t, s, wooPath, 200, nil, `"price":"0"`, "#8217;", `"value":"navy-blue"`, `"name":"Navy Blue"`,
		`{"max_amount":"120000","min_amount":"100000"}`)
	w := get(t, s, wooPath+"?type=variation&parent=7100000004&per_page=2", 200, nil, "Color: Navy Blue, Size: L")
	if total, pages := w.Header().Get("X-WP-Total"), w.Header().Get("X-WP-TotalPages"); total != "3" || pages != "2" {
		t.Errorf("%s variations on %s pages, want 3 on 2", total, pages)
	}
	get(t, s, wooPath+"?per_page=101", 400, nil)
	get(t, s, shopifyPath, 404, nil)
}

func locations(t *testing.T, s *Shop, url string) (urls []string) {
	t.Helper()
	body := io.Reader(get(t, s, url, 200, nil).Body)
	if strings.HasSuffix(url, ".gz") {
		var err error
		if body, err = gzip.NewReader(body); err != nil {
			t.Fatal(err)
		}
	}
	text, err := io.ReadAll(body)
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile("<loc>(.*?)</loc>").FindAllStringSubmatch(string(text), -1) {
		urls = append(urls, match[1])
	}
	return urls
}

func TestSitemapLeadsToEveryPage(t *testing.T) {
	for _, platform := range []Platform{Shopify, WooCommerce, Pages} {
		s := New(platform, 7)
		s.SetLanguages(true)
		s.SetNoise(true)
		s.Update(firstProductID+6, func(p *Product) { p.Hidden = true })
		get(t, s, s.PageURL(firstProductID+6), 404, nil)
		for _, child := range locations(t, s, "/sitemap.xml") {
			for _, url := range locations(t, s, child) {
				if page := get(t, s, url, 200, nil).Body.String(); strings.Contains(page, "%!") {
					t.Errorf("a bad format in %s", page)
				}
			}
		}
		if s.BodiesSent() != 12 {
			t.Errorf("%s sent %d product pages, want 12", platform, s.BodiesSent())
		}
	}
}

func TestMarkupAndConditionalRequests(t *testing.T) {
	s := New(Pages, 5)
	for i, part := range []string{`"gtin13":`, "ProductGroup", "<main itemscope", "hasVariant", "og:type"} {
		id := firstProductID + int64(i)
		s.Update(id, func(*Product) {})
		header := get(t, s, s.PageURL(id), 200, nil, part, recommendedName).Header()
		byTag := []string{"If-None-Match", header.Get("ETag")}
		byDate := []string{"If-Modified-Since", header.Get("Last-Modified")}
		get(t, s, s.PageURL(id), 304, byTag)
		get(t, s, s.PageURL(id), 304, byDate)
		s.Update(id, func(p *Product) { p.SoldOut = true })
		get(t, s, s.PageURL(id), 200, byTag, "Sold out")
		get(t, s, s.PageURL(id), 200, byDate)
	}
}

func TestDriftChangesThatManyProducts(t *testing.T) {
	s := New(Pages, 50_000)
	before := s.Products()
	s.Drift(200)
	changed := 0
	for i, p := range s.Products() {
		if !reflect.DeepEqual(p, before[i]) {
			changed++
		}
	}
	if changed != 200 {
		t.Errorf("%d products changed, want 200", changed)
	}
}
