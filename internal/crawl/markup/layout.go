package markup

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// anchor returns the element that shows the product's name. In many Korean shops the h1 is the logo.
func (d *document) anchor(own *Product) *html.Node {
	title := fold(line(d.meta["og:title"]) + " " + d.title)
	if own != nil {
		title += " " + fold(own.Name)
	}
	if d.heading != nil && (title == "" || sharedWords(fold(textOf(d.heading)), title) > 0) {
		return d.heading
	}
	var best *html.Node
	longest, budget := 3, 2000
	walk(d.root, func(n *html.Node) bool {
		if n.DataAtom == atom.H2 || n.DataAtom == atom.H3 || nameHint.MatchString(hints(n)) {
			budget--
			if name := fold(textOf(n)); len(name) > longest && strings.Contains(title, name) && !isLogo(n) {
				best, longest = n, len(name)
			}
		}
		return budget > 0 && !isUnseen(n) && n.DataAtom != atom.A
	})
	if best == nil {
		return d.heading
	}
	return best
}

// isUnseen reports an element that is no part of what a reader takes for the page's content.
func isUnseen(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Head, atom.Nav, atom.Footer, atom.Select, atom.Dialog:
		return true
	}
	return isCode(n) || isHidden(n)
}

// isAside reports whether an element is in a box of recommendations.
func (d *document) isAside(n *html.Node) bool {
	for ; n != nil && n.DataAtom != atom.Body && !d.holdsHeading(n); n = n.Parent {
		if asideHint.MatchString(hints(n)) {
			return true
		}
	}
	return false
}

// inTile reports whether an element is in a card that leads to another page, as each product of a list is.
func (d *document) inTile(n, anchor *html.Node) bool {
	for level := 0; level < 6 && n != nil && n.DataAtom != atom.Body && !contains(n, anchor); level++ {
		if d.leadsAway(n) || d.isCard(n) && len(textOf(n)) < 300 {
			return true
		}
		n = n.Parent
	}
	return false
}

func (d *document) isCard(n *html.Node) bool {
	links, named, headed, budget := 0, false, false, maxTextNodes
	walk(n, func(c *html.Node) bool {
		headed = headed || c != n && isSubheading(c)
		if budget--; budget > 0 && d.leadsAway(c) {
			links++
			named = named || isTitle(c) || isTitle(c.Parent)
			for child := range c.ChildNodes() {
				named = named || child.DataAtom == atom.Img || isTitle(child)
			}
		}
		return budget > 0
	})
	return named || links > 0 && n.DataAtom == atom.Li || (links > 0 || headed) && hasTwin(n)
}

func isTitle(n *html.Node) bool { return isSubheading(n) || nameHint.MatchString(hints(n)) }

func isSubheading(n *html.Node) bool {
	return slices.Contains([]atom.Atom{atom.H2, atom.H3, atom.H4, atom.H5}, n.DataAtom)
}

// hasTwin reports whether an element stands among others of its kind that have prices too.
func hasTwin(n *html.Node) bool {
	next := n.NextSibling
	for next != nil && next.Type != html.ElementNode {
		next = next.NextSibling
	}
	return next != nil && next.Data == n.Data && attr(next, "class") == attr(n, "class") && n.DataAtom != atom.Tr &&
		signAtNumber.MatchString(textOf(next))
}

func (d *document) leadsAway(n *html.Node) bool {
	href := strings.ToLower(strings.TrimSpace(attr(n, "href")))
	if n.DataAtom != atom.A || href == "" || href[0] == '#' || strings.HasPrefix(href, "javascript:") {
		return false
	}
	isPicture := strings.Contains(href, ".jp") && !strings.Contains(href, ".jp/") || strings.Contains(href, ".png") ||
		strings.Contains(href, ".webp")
	return !isPicture && !d.isHere(d.absolute(attr(n, "href")))
}

// linksTo reports whether a name is shown as a link to another page.
func (d *document) linksTo(name string) bool {
	if d.linked == nil {
		d.linked = map[string]bool{}
		walk(d.root, func(n *html.Node) bool {
			if !d.leadsAway(n) {
				return !isCode(n)
			}
			d.linked[fold(textOf(n))] = true
			return false
		})
	}
	return name != "" && d.linked[fold(name)]
}

func (d *document) withoutTiles(nodes []*html.Node) []*html.Node {
	return slices.DeleteFunc(slices.Clone(nodes[:min(len(nodes), maxSelected)]), func(n *html.Node) bool {
		return d.isAside(n) || d.inTile(n, d.heading)
	})
}

// sellsOneThing reports whether the page has a button that buys, and that is not a tile's.
func (d *document) sellsOneThing(anchor *html.Node) bool {
	buttons, budget := 0, 2000
	walk(d.root, func(n *html.Node) bool {
		isLink := n.DataAtom == atom.A && !d.leadsAway(n)
		isStyled := buttonHint.MatchString(hints(n)) && n.FirstChild != nil && n.FirstChild == n.LastChild &&
			n.FirstChild.Type == html.TextNode
		if n.DataAtom == atom.Button || isLink || isStyled || n.DataAtom == atom.Input && attr(n, "type") != "hidden" {
			budget--
			label := strings.ToLower(textOf(n) + attr(n, "value") + attr(n, "alt"))
			if (buyWords.MatchString(label) || buyHint.MatchString(hints(n))) && !d.isAside(n) &&
				!d.inTile(n.Parent, anchor) {
				buttons++
			}
			return false
		}
		return budget > 0 && !isUnseen(n) && (n.DataAtom != atom.Header || contains(n, anchor))
	})
	return buttons > 0 && buttons <= 30
}

// needsScript reports whether a page with no price is an empty shell that a script would fill.
func (d *document) needsScript(page Page) bool {
	if !d.hasScript || len(page.Others) > 0 {
		return false
	}
	letters, asks, isMount := 0, false, false
	walk(d.root, func(n *html.Node) bool {
		switch {
		case n.Type == html.TextNode:
			letters += len(strings.TrimSpace(n.Data))
		case n.DataAtom == atom.Noscript:
			asks = asks || strings.Contains(strings.ToLower(textOf(n)), "javascript") ||
				strings.Contains(textOf(n), "자바스크립트")
		case slices.Contains([]string{"root", "app", "__next", "__nuxt"}, attr(n, "id")) || n.Data == "app-root":
			isMount = isMount || textOf(n) == ""
		}
		return letters < 2000 && !isCode(n) && n.DataAtom != atom.Head
	})
	return letters < 2000 && isMount || letters < 500 && asks || letters < 80 && page.Own == nil && d.heading == nil
}
