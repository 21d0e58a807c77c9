package storefront

import (
	"encoding/xml"
	"fmt"
	"io"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/portal"
)

const (
	sitemapPath      = home + "sitemap.xml"
	sitemapNamespace = "http://www.sitemaps.org/schemas/sitemap/0.9"
)

func addSitemap(site portal.Site) {
	site.Serve("/robots.txt", robots)
	site.Serve(sitemapPath, sitemapIndex)
	site.Serve(home+"sitemap-products.xml", sitemapOfProducts)
}

func robots(v *portal.Visit) error {
	v.Writer().Header().Set("Content-Type", "text/plain; charset=utf-8")
	// A failure to write means that the reader has left, here and below.
	_, _ = fmt.Fprintf(v.Writer(), `User-agent: *
Disallow: /console/
Disallow: /seller/
Disallow: /shop/account
Disallow: /shop/basket
Disallow: /shop/checkout/
Disallow: /shop/orders

Sitemap: %s
`, v.Absolute(sitemapPath))
	return nil
}

type sitemap struct {
	XMLName  xml.Name
	Sitemaps []location `xml:"sitemap"`
	Pages    []location `xml:"url"`
}

type location struct {
	URL string `xml:"loc"`
}

func (s sitemap) send(v *portal.Visit, root string) error {
	s.XMLName = xml.Name{Space: sitemapNamespace, Local: root}
	v.Writer().Header().Set("Content-Type", "application/xml; charset=utf-8")
	_, _ = io.WriteString(v.Writer(), xml.Header)
	_ = xml.NewEncoder(v.Writer()).Encode(s)
	return nil
}

// itemIDs gets what one file lists. The API's pages are well within a sitemap's limit of 50,000 addresses.
func itemIDs(v *portal.Visit) (db.Page[string], error) {
	return portal.Get[db.Page[string]](v, portal.Product.At("/catalogue/ids").Passing(v, "page"))
}

func sitemapIndex(v *portal.Visit) error {
	ids, err := itemIDs(v)
	if err != nil {
		return err
	}
	var index sitemap
	for page := range max(ids.TotalPages, 1) {
		index.Sitemaps = append(index.Sitemaps, location{v.Absolute(fmt.Sprint(home, "sitemap-products.xml?page=", page))})
	}
	return index.send(v, "sitemapindex")
}

func sitemapOfProducts(v *portal.Visit) error {
	ids, err := itemIDs(v)
	if err != nil {
		return err
	}
	var file sitemap
	origin := v.Absolute("")
	for _, id := range ids.Content {
		file.Pages = append(file.Pages, location{origin + productPath(id)})
	}
	return file.send(v, "urlset")
}
