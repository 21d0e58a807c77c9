package console_test

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/pabal-dev/pabal/internal/console"
)

var idOrValue = regexp.MustCompile(`/[^/?]*\d[^/?]*|=[^&]*\d[^&]*`)

// shapeOf returns an address without its ids.
func shapeOf(address string) string { return idOrValue.ReplaceAllString(address, "/{id}") }

// walk follows the links of the console's pages, but to no more than perShape that differ only in an id.
func (v visitor) walk(perShape int, look func(page)) { v.walkFrom(console.Path, perShape, look) }

func (v visitor) walkFrom(start string, perShape int, look func(page)) {
	queue, seen, shapes := []string{start}, map[string]bool{console.Path: true}, map[string]int{}
	for ; len(queue) > 0; queue = queue[1:] {
		p := v.see(queue[0])
		look(p)
		for _, link := range p.all("a") {
			href := attribute(link, "href")
			address, err := url.Parse(href)
			if err == nil && (address.Query().Has("lang") || address.Query().Has("theme") || address.Query().Has("format")) {
				continue // no page, but a choice or a file
			}
			if strings.HasPrefix(href, console.Path) && !seen[href] && shapes[shapeOf(href)] < perShape {
				seen[href] = true
				shapes[shapeOf(href)]++
				queue = append(queue, href)
			}
		}
	}
}
