package markup

import (
	"cmp"
	"slices"
	"strings"
)

const maxCandidates = 500

// candidate is a product in the markup, which may or may not be the page's own.
type candidate struct {
	Product
	source *thing
	isMain bool // The page calls it its main entity.
	// isListed says that it is inside a list, a review or another product, or in a box of recommendations.
	isListed bool
	isUsed   bool // Its price is that of a used item.
}

func (d *document) candidates() []candidate {
	var found []candidate
	var visit func(t, parent *thing, key string, isListed bool)
	visit = func(t, parent *thing, key string, isListed bool) {
		if isProduct(t) {
			if key == "itemoffered" && t.values["offers"] == nil {
				t.add("offers", value{thing: parent})
			}
			found = append(found, candidate{source: t, isMain: key == "mainentity", isListed: isListed})
		} else if key == "" || key == "@graph" || key == "mainentity" {
			for _, name := range t.types {
				d.types[name] = true
			}
		}
		isListed = isListed || isProduct(t) && t.values["name"] != nil ||
			t.is("itemlist", "offercatalog", "collectionpage", "searchresultspage")
		for _, inner := range t.keys {
			if isProduct(t) && slices.Contains([]string{"hasvariant", "offers", "review", "isvariantof"}, inner) {
				continue // These are the same product again.
			}
			for _, v := range t.values[inner] {
				if v.thing != nil && len(found) < 10*maxVariants {
					visit(v.thing, t, inner, isListed || slices.Contains(mentions, inner))
				}
			}
		}
	}
	for _, t := range slices.Concat(d.readJSONLD(), d.readMicrodata()) {
		visit(t, nil, "", false)
	}
	found = d.joinGroups(found)
	// The page's own product must not be lost behind a long list.
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(count(a.isListed), count(b.isListed)) })
	found = found[:min(len(found), maxCandidates)]
	for i := range found {
		c := &found[i]
		c.Product, c.isUsed = d.readProduct(c.source)
		c.isListed = c.isListed || c.source.node != nil && d.isAside(c.source.node)
	}
	if d.work > maxWork {
		return nil
	}
	return found
}

var mentions = []string{
	"itemlistelement", "isrelatedto", "issimilarto", "itemreviewed", "mentions", "makesoffer", "haspart",
	"isaccessoryorsparepartfor", "isconsumablefor",
}

// joinGroups moves each product that stands beside its ProductGroup into it.
func (d *document) joinGroups(found []candidate) []candidate {
	groups, members := map[string]*thing{}, map[*thing]bool{}
	for _, c := range found {
		if c.source.is("productgroup") {
			groups[c.source.raw("@id")], groups[c.source.raw("productgroupid")] = c.source, c.source
			for _, part := range d.things(c.source, "hasvariant") {
				members[part] = part != c.source
			}
		}
	}
	delete(groups, "")
	return slices.DeleteFunc(found, func(c candidate) bool {
		group := groups[c.source.raw("inproductgroupwithid", "isvariantof")]
		for _, v := range c.source.values["isvariantof"] {
			if v.thing != nil {
				group = cmp.Or(group, groups[v.thing.raw("@id")])
			}
		}
		if group != nil && group != c.source && !members[c.source] {
			group.add("hasvariant", value{thing: c.source})
			return true
		}
		return members[c.source]
	})
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// declares reports whether the markup gives the page any of the types.
func (d *document) declares(types ...string) bool {
	return slices.ContainsFunc(types, func(name string) bool { return d.types[name] })
}

// saysProduct reports whether OpenGraph calls the page one product's. "product.group" is a category.
func (d *document) saysProduct() bool {
	kind := strings.ToLower(d.meta["og:type"])
	return strings.HasSuffix(kind, "product") || kind == "product.item"
}

// saysOther reports whether the page says that it is a list, an article or a home page.
func (d *document) saysOther() bool {
	return d.isList || d.isHome() || d.meta["og:type"] == "product.group" ||
		d.declares("collectionpage", "searchresultspage") ||
		!d.saysProduct() && d.declares("blogposting", "newsarticle", "article", "blog", "recipe")
}
