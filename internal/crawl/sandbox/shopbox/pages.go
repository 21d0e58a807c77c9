package shopbox

import (
	"crypto/sha256"
	"fmt"
	"html"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	shopName     = "Harbour Lane"
	categoryPath = "/collections/clothing"
	aboutPath    = "/pages/about"
	maxTiles     = 12
)

var productPath = regexp.MustCompile(`^(?:/en|/ko)?/products?/[^/]+-(\d+)/?$`)

// productID returns the id in the path of a product's page, or 0.
func productID(path string) int64 {
	match := productPath.FindStringSubmatch(path)
	if match == nil {
		return 0
	}
	id, _ := strconv.ParseInt(match[1], 10, 64) // One that is too long is no product's.
	return id
}

// PageURL returns the path of a product's page: the English one after SetLanguages. It panics for an unknown id.
func (s *Shop) PageURL(id int64) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.pagePath(s.mustFind(id), s.languages()[0])
}

// languages returns the prefixes under which products are listed.
func (s *Shop) languages() []string {
	if s.switches.languages {
		return []string{"/en", "/ko"}
	}
	return []string{""}
}

func (s *Shop) pagePath(l *listing, language string) string {
	if s.platform == WooCommerce {
		return language + "/product/" + l.handle + "/"
	}
	return language + "/products/" + l.handle
}

func imageURL(c call, l *listing) string { return fmt.Sprintf("%s/images/%d.jpg", c.origin, l.ID) }

func (s *Shop) productPage(c call) reply {
	l := s.find(c.ProductID)
	if l == nil || l.Hidden {
		return errorPage(http.StatusNotFound)
	}
	language := s.languages()[0]
	if s.switches.languages && strings.HasPrefix(c.Path, "/ko/") {
		language = "/ko"
	}
	path := s.pagePath(l, language)
	if asked := strings.TrimSuffix(c.Path, "/"); asked != strings.TrimSuffix(path, "/") &&
		asked != strings.TrimSuffix(s.pagePath(l, ""), "/") {
		return errorPage(http.StatusNotFound)
	}
	v := view{Product: l.Product, origin: c.origin, url: c.origin + path, image: imageURL(c, l)}
	if language == "/ko" {
		v.Name = "명품 " + v.Name + " 정품"
	}
	head, body := s.markup(v)
	head += tag(`<link rel="canonical" href="%s">`, v.url)
	if s.switches.languages {
		for _, other := range s.languages() {
			head += tag(`<link rel="alternate" hreflang="%s" href="%s">`, other[1:], c.origin+s.pagePath(l, other))
		}
	}
	return s.conditional(c, l.modified, s.document(c, v.Name, head, body))
}

// plainPage serves the pages that are about no one product.
func (s *Shop) plainPage(c call) reply {
	switch c.Path {
	case "/":
		body := tag(`<h1>%s</h1><p>Free shipping over 150.00 %s.</p>`, shopName, s.shownCurrency())
		head := script(object{"@context": schemaOrg, "@type": "Organization", "name": shopName, "url": c.origin})
		return s.conditional(c, time.Time{}, s.document(c, "Home", head, body))
	case aboutPath:
		body := "<h1>About us</h1><p>An invented shop. Nothing here is for sale.</p>"
		return s.conditional(c, time.Time{}, s.document(c, "About us", "", body))
	case categoryPath:
		var tiles strings.Builder
		for _, l := range pageOf(s.shown(), 1, maxTiles) {
			tiles.WriteString(s.tile(c.origin+s.pagePath(l, s.languages()[0]), l.Name, s.shownPrice(l.Price)))
		}
		return s.conditional(c, time.Time{}, s.document(c, "Clothing", "", "<h1>Clothing</h1>\n"+tiles.String()))
	}
	return errorPage(http.StatusNotFound)
}

func (s *Shop) document(c call, title, head, body string) string {
	if s.switches.needsJavaScript {
		return `<!doctype html>
<html><head><meta charset="utf-8"><title>` + shopName + `</title><script defer src="/assets/app.js"></script></head>
<body><noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div></body></html>
`
	}
	switch s.platform {
	case Shopify:
		head += s.shopifyScript()
	case WooCommerce:
		head += tag(`<link rel="https://api.w.org/" href="%s/wp-json/">`, c.origin)
		head += tag(`<meta name="generator" content="WooCommerce 9.8.1">`)
	}
	if s.switches.noise {
		head += tag(`<meta name="csrf-token" content="%x">`, s.noise.Uint64())
	}
	language := "en"
	if strings.HasPrefix(c.Path, "/ko/") {
		language = "ko"
	}
	return tag("<!doctype html>\n"+`<html lang="%s"><head><meta charset="utf-8"><title>%s | %s</title>`,
		language, title, shopName) + head + "</head><body>\n" +
		tag(`<nav><a href="/">Home</a> <a href="%s">Clothing</a> <a href="%s">About</a></nav>`,
			categoryPath, aboutPath) + body + "</body></html>\n"
}

// conditional answers with a page, or with 304 if the client has it. A zero time sends no Last-Modified.
func (s *Shop) conditional(c call, modified time.Time, page string) reply {
	sum := sha256.Sum256([]byte(page))
	etag := fmt.Sprintf(`"%x"`, sum[:8])
	c.header.Set("ETag", etag)
	unchanged := false
	if !modified.IsZero() {
		c.header.Set("Last-Modified", modified.Format(http.TimeFormat))
		since, err := http.ParseTime(c.http.Header.Get("If-Modified-Since"))
		unchanged = err == nil && !modified.After(since)
	}
	if known := c.http.Header.Get("If-None-Match"); known != "" {
		unchanged = strings.Contains(known, etag)
	}
	if unchanged && !s.switches.ignoreConditional && !s.switches.noise {
		return reply{http.StatusNotModified, typeHTML, ""}
	}
	return reply{http.StatusOK, typeHTML, page}
}

func errorPage(status int) reply {
	return reply{status, typeHTML, tag("<!doctype html><html><body><h1>%s</h1></body></html>", http.StatusText(status))}
}

// tag formats one line of HTML, and escapes the values that are text.
func tag(format string, values ...any) string {
	escaped := make([]any, len(values))
	for i, value := range values {
		if text, ok := value.(string); ok {
			value = html.EscapeString(text)
		}
		escaped[i] = value
	}
	return fmt.Sprintf(format, escaped...) + "\n"
}
