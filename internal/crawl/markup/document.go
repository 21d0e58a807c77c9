package markup

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

const (
	maxURLBytes   = 2000
	maxAlternates = 300
	maxHeadings   = 20
	// References let a small page use each of its offers a thousand times.
	maxWork = 50_000
)

// document is a parsed page, with what it says of itself as a whole.
type document struct {
	root                      *html.Node
	base                      *url.URL
	address, canonical, title string
	language                  string // As in "de-ch".
	alternates                []string
	meta                      map[string]string // The first value of each name.
	headings                  []*html.Node      // Each h1 that has text.
	heading                   *html.Node        // The main one, or nil.
	names                     []string          // The headings and titles, folded.
	here                      []*url.URL        // Each address that the page is known by.
	jsonLD                    []string
	hasScript                 bool
	types                     map[string]bool // Of the things at the top of its markup.
	ids                       map[string]*thing
	shown                     map[string]bool // See shows.
	linked                    map[string]bool // See linksTo.
	underHeading              *scan           // See sightings.
	signs                     *pageSigns      // See readSigns.
	isList                    bool            // What it marks up as its product is a category.
	work                      int             // Offers read so far. See maxWork.
}

func newDocument(root *html.Node, address *url.URL) *document {
	d := &document{root: root, base: address, meta: map[string]string{}, types: map[string]bool{}}
	if address != nil {
		d.address = d.absolute(address.String())
	}
	var links []*html.Node
	var base string
	walk(root, func(n *html.Node) bool {
		if n.Type != html.ElementNode {
			return true
		}
		switch n.DataAtom {
		case atom.Html:
			d.language = cmp.Or(attr(n, "lang"), attr(n, "xml:lang"))
		case atom.Base:
			base = cmp.Or(base, attr(n, "href"))
		case atom.Link:
			links = append(links, n)
		case atom.Title:
			d.title = cmp.Or(d.title, line(textOf(n)))
		case atom.Meta:
			name := strings.ToLower(cmp.Or(attr(n, "property"), attr(n, "name"), attr(n, "http-equiv")))
			d.meta[name] = cmp.Or(d.meta[name], strings.TrimSpace(attr(n, "content")))
		case atom.H1:
			if len(d.headings) < maxHeadings && textOf(n) != "" {
				d.headings = append(d.headings, n)
			}
		case atom.Script:
			if !strings.Contains(strings.ToLower(attr(n, "type")), "ld+json") {
				d.hasScript = true
			} else if n.FirstChild != nil {
				d.jsonLD = append(d.jsonLD, n.FirstChild.Data)
			}
		}
		return !isCode(n)
	})
	d.language = cmp.Or(d.language, d.meta["og:locale"], d.meta["content-language"])
	d.language = strings.ReplaceAll(strings.ToLower(line(d.language)), "_", "-")
	d.rebase(base)
	d.readLinks(links)
	for _, heading := range d.headings {
		d.names = append(d.names, fold(line(textOf(heading))))
	}
	d.names = append(d.names, fold(line(d.meta["og:title"])), fold(d.title))
	d.heading = d.mainHeading()
	return d
}

func (d *document) rebase(address string) {
	if base, err := url.Parse(d.absolute(address)); err == nil && base.Host != "" {
		d.base = base
	}
}

func (d *document) readLinks(links []*html.Node) {
	for _, link := range links {
		rel, href := strings.ToLower(strings.TrimSpace(attr(link, "rel"))), d.absolute(attr(link, "href"))
		switch {
		case href == "":
		case rel == "canonical":
			d.canonical = cmp.Or(d.canonical, href)
		case rel == "alternate" && has(link, "hreflang") && len(d.alternates) < maxAlternates:
			if !slices.Contains(d.alternates, href) {
				d.alternates = append(d.alternates, href)
			}
		}
	}
	for _, address := range []string{d.address, d.canonical, d.absolute(d.meta["og:url"])} {
		if u, err := url.Parse(address); err == nil && address != "" {
			d.here = append(d.here, u)
		}
	}
	if d.base == nil && len(d.here) > 0 {
		d.base = d.here[0]
	}
}

// absolute returns an http or https address, or "".
func (d *document) absolute(reference string) string {
	reference = strings.ReplaceAll(strings.TrimSpace(reference), "&amp;", "&")
	if reference == "" || len(reference) > maxURLBytes {
		return ""
	}
	u, err := url.Parse(strings.ToValidUTF8(reference, ""))
	if err != nil {
		return ""
	}
	if d.base != nil {
		u = d.base.ResolveReference(u)
	} else if u.Scheme == "" {
		u.Scheme = "https"
	}
	u.User = nil
	address := u.String()
	if (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" && len(address) <= maxURLBytes {
		return address
	}
	return ""
}

// isHere reports whether an address is this page's. One of the two may have more parameters, such as a variant's.
func (d *document) isHere(address string) bool {
	u, err := url.Parse(address)
	if err != nil || address == "" {
		return false
	}
	return slices.ContainsFunc(d.here, func(here *url.URL) bool {
		if !strings.EqualFold(strings.TrimRight(u.Path, "/"), strings.TrimRight(here.Path, "/")) {
			return false
		}
		if homePath.MatchString(u.Path) && (u.RawQuery == "") != (here.RawQuery == "") {
			return false // There the query is what names the page.
		}
		ours := here.Query()
		for key, values := range u.Query() {
			if ours.Has(key) && ours.Get(key) != values[0] && !choiceKey.MatchString(key) {
				return false
			}
		}
		return true
	})
}

var (
	homePath  = regexp.MustCompile(`(?i)^(/[a-z]{2}([-_][a-z]{2})?)?/?((index|default|main)\.\w+)?$`)
	choiceKey = regexp.MustCompile(`(?i)variant|variation|attribute|size|colou?r|^utm_`)
)

func (d *document) isHome() bool {
	return len(d.here) > 0 && d.here[0].RawQuery == "" && homePath.MatchString(d.here[0].Path)
}

// mainHeading returns the h1 that is most like the page's title, since logos and dialogs have theirs too.
func (d *document) mainHeading() *html.Node {
	var best *html.Node
	most := -1
	title := fold(line(d.meta["og:title"]) + " " + d.title)
	for i, heading := range d.headings {
		shared := sharedWords(d.names[i], title)
		if d.names[i] == fold(line(d.meta["og:site_name"])) || isLogo(heading) {
			continue
		}
		if shared > most {
			best, most = heading, shared
		}
	}
	return best
}

func isLogo(heading *html.Node) bool {
	link := heading.FirstChild
	return strings.Contains(strings.ToLower(attr(heading, "class")+attr(heading, "id")), "logo") ||
		link != nil && attr(link, "href") == "/"
}

func (d *document) name() string {
	if d.heading != nil {
		return line(textOf(d.heading))
	}
	return cmp.Or(line(d.meta["og:title"]), d.title)
}
