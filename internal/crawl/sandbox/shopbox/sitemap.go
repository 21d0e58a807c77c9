package shopbox

import (
	"compress/gzip"
	"fmt"
	"html"
	"net/http"
	"strings"
	"time"
)

const (
	maxSitemapURLs = 50_000
	pagesSitemap   = "/sitemap-pages.xml"
	productSitemap = "/sitemap-products-"
)

func sitemapNumber(path string) int {
	number, _, _ := strings.Cut(strings.TrimPrefix(path, productSitemap), ".")
	return positive(number, 0)
}

// sitemapPath names the nth sitemap of products, from 1. The second is gzipped.
func sitemapPath(n int) string {
	if n == 2 {
		return productSitemap + "2.xml.gz"
	}
	return fmt.Sprintf("%s%d.xml", productSitemap, n)
}

// sitemapFiles deals the products out in turn, so that hiding one moves no other to another file.
func (s *Shop) sitemapFiles() [][]*listing {
	perFile := maxSitemapURLs / len(s.languages())
	files := make([][]*listing, max(2, (len(s.listings)+perFile-1)/perFile))
	listed := s.listings
	if s.switches.shortSitemap {
		listed = listed[:len(listed)/2]
	}
	for i, l := range listed {
		if !l.Hidden {
			files[i%len(files)] = append(files[i%len(files)], l)
		}
	}
	return files
}

func (s *Shop) sitemap(c call) reply {
	var entries strings.Builder
	origin := html.EscapeString(c.origin)
	entry := func(tag, path string, modified time.Time) {
		fmt.Fprintf(&entries, "<%s><loc>%s%s</loc><lastmod>%s</lastmod></%[1]s>\n",
			tag, origin, path, modified.Format(time.RFC3339))
	}
	root, files := "urlset", s.sitemapFiles()
	switch {
	case c.Path == "/sitemap.xml":
		root = "sitemapindex"
		entry("sitemap", pagesSitemap, opened)
		// A product that was hidden or left out changes its file too, so the files claim to be new.
		for i := range files {
			entry("sitemap", sitemapPath(i+1), after(opened))
		}
	case c.Path == pagesSitemap:
		for _, path := range []string{"/", categoryPath, aboutPath} {
			entry("url", path, opened)
		}
	case c.Page >= 1 && c.Page <= len(files) && c.Path == sitemapPath(c.Page):
		for _, l := range shuffled(s, files[c.Page-1]) {
			for _, language := range shuffled(s, s.languages()) {
				entry("url", s.pagePath(l, language), l.modified)
			}
		}
	default:
		return errorPage(http.StatusNotFound)
	}
	body := fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<%s xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
%s</%[1]s>
`, root, entries.String())
	if strings.HasSuffix(c.Path, ".gz") {
		return reply{http.StatusOK, typeGzip, gzipped(body)}
	}
	return reply{http.StatusOK, typeXML, body}
}

func gzipped(text string) string {
	var packed strings.Builder
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(text)) // A Builder takes everything.
	_ = w.Close()
	return packed.String()
}
