package markup

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

const maxProperties = 50_000

// readMicrodata returns the things that belong to no other. RDFa says the same with other attributes.
func (d *document) readMicrodata() []*thing {
	var top []*thing
	budget := maxProperties
	var visit func(*html.Node, *thing, bool)
	// Some pages wrap everything in their product, even tiles that have prices but no item of their own.
	visit = func(n *html.Node, owner *thing, isWrapped bool) {
		keys := strings.Fields(cmp.Or(attr(n, "itemprop"), attr(n, "property")))
		types := cmp.Or(attr(n, "itemtype"), attr(n, "typeof"))
		if isWrapped && len(keys) > 0 && slices.Contains([]string{"price", "offers"}, keys[0]) && d.isForeign(n) {
			return
		}
		var v value
		if has(n, "itemscope") || types != "" {
			budget--
			v.thing = &thing{node: n}
			for name := range strings.FieldsSeq(types) {
				v.thing.types = append(v.thing.types, term(name))
			}
			if owner != nil && len(keys) == 0 && v.thing.is("offer", "aggregateoffer") && isProduct(owner) {
				keys = []string{"offers"}
			}
			if isProduct(v.thing) {
				isWrapped = d.holdsHeading(n)
			}
			if owner == nil || len(keys) == 0 {
				top = append(top, v.thing)
			}
		} else if owner != nil && len(keys) > 0 {
			v = propertyOf(n)
		}
		for _, key := range keys {
			if owner != nil && !strings.HasPrefix(key, "og:") && !strings.HasPrefix(key, "product:") {
				budget--
				owner.add(term(key), v)
			}
		}
		for child := range n.ChildNodes() {
			if child.Type == html.ElementNode && !isCode(child) && budget > 0 {
				visit(child, cmp.Or(v.thing, owner), isWrapped)
			}
		}
	}
	visit(d.root, nil, false)
	return top
}

// isForeign reports whether an element is inside a recommendation, or a link to another page.
func (d *document) isForeign(n *html.Node) bool {
	for up := range n.Ancestors() {
		if d.leadsAway(up) && !d.holdsHeading(up) {
			return true
		}
	}
	return d.isAside(n)
}

func propertyOf(n *html.Node) value {
	machine := attr(n, "content")
	switch n.DataAtom {
	case atom.A, atom.Link:
		if n.DataAtom == atom.Link || slices.Contains([]string{"url", "image", "availability"}, attr(n, "itemprop")) {
			machine = cmp.Or(machine, attr(n, "href"))
		}
	case atom.Img, atom.Source:
		machine = cmp.Or(machine, attr(n, "src"))
	case atom.Data, atom.Input:
		machine = cmp.Or(machine, attr(n, "value"))
	}
	if machine != "" {
		return value{text: machine, written: forMachines, node: n}
	}
	return value{text: textWithout(n, isCodeOrStruck), written: forPeople, node: n}
}

func isCodeOrStruck(n *html.Node) bool { return isCode(n) || isStruck(n) }
