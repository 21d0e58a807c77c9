package console_test

import (
	"cmp"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// page is an answer of the console.
type page struct {
	*html.Node
	path, body string
	status     int
	header     http.Header
}

func attribute(element *html.Node, name string) string {
	for _, a := range element.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// within returns the elements of a tag, or of any for "", that have an attribute's value if one is given.
func within(root *html.Node, tag string, nameAndValue ...string) (found []*html.Node) {
	for n := range root.Descendants() {
		if n.Type == html.ElementNode && (tag == "" || n.Data == tag) && (nameAndValue == nil || attribute(n, nameAndValue[0]) == nameAndValue[1]) {
			found = append(found, n)
		}
	}
	return found
}

func (p page) all(tag string, nameAndValue ...string) []*html.Node {
	return within(p.Node, tag, nameAndValue...)
}

func textOf(elements ...*html.Node) string {
	var words []string
	for _, element := range elements {
		for n := range element.Descendants() {
			if n.Type == html.TextNode {
				words = append(words, strings.Fields(n.Data)...)
			}
		}
	}
	return strings.Join(words, " ")
}

func (p page) text() string          { return textOf(p.all("main")...) }
func (p page) alerts() string        { return textOf(p.all("", "role", "alert")...) }
func (p page) part(id string) string { return textOf(p.all("", "id", id)...) }

// rows returns the markup of each row of the page's list.
func (p page) rows() (rows []string) {
	for _, list := range p.all("", "id", "list") {
		for _, holder := range append(within(list, "tbody"), within(list, "ul", "class", "entries")...) {
			for row := range holder.ChildNodes() {
				var markup strings.Builder
				if row.Type == html.ElementNode && html.Render(&markup, row) == nil {
					rows = append(rows, markup.String())
				}
			}
		}
	}
	return rows
}

var totalInPager = regexp.MustCompile(`of ([\d,]+)`)

// total is the length of the whole list, as an English page gives it.
func (p page) total() (total int) {
	if found := totalInPager.FindStringSubmatch(textOf(p.all("nav", "class", "pager")...)); found != nil {
		total, _ = strconv.Atoi(strings.ReplaceAll(found[1], ",", ""))
	}
	return total
}

func (p page) dayFilters() []*html.Node {
	return within(p.all("form", "role", "search")[0], "input", "type", "date")
}

// typedFilters returns the names of the filters that take any text.
func (p page) typedFilters() (names []string) {
	for _, input := range within(p.all("form", "role", "search")[0], "input", "type", "") {
		names = append(names, attribute(input, "name"))
	}
	return names
}

// choices returns the values that each drop-down filter offers.
func (p page) choices() map[string][]string {
	choices := map[string][]string{}
	for _, form := range p.all("form", "role", "search") {
		for _, choice := range within(form, "select") {
			name := attribute(choice, "name")
			for _, option := range within(choice, "option")[1:] {
				choices[name] = append(choices[name], attribute(option, "value"))
			}
		}
	}
	return choices
}

// rowKeys returns the ids of the list's rows, with spaces between.
func (p page) rowKeys() string {
	var keys []string
	for _, row := range within(p.all("", "id", "list")[0], "") {
		if has(row, "data-row") {
			keys = append(keys, attribute(row, "data-row"))
		}
	}
	return strings.Join(keys, " ")
}

// suggested returns the ids that the page's picker offers.
func (p page) suggested() (ids []string) {
	for _, option := range p.all("option") {
		if has(option, "data-id") {
			ids = append(ids, attribute(option, "data-id"))
		}
	}
	return ids
}

// targets returns where the page's forms post to, and whether each takes a file.
func (p page) targets() map[string]bool {
	targets := map[string]bool{}
	for _, form := range p.all("form", "method", "post") {
		targets[attribute(form, "action")] = attribute(form, "enctype") != ""
		for _, button := range within(form, "button") {
			if other := attribute(button, "formaction"); other != "" {
				targets[other] = false
			}
		}
	}
	return targets
}

// sends returns what a form sends as it stands, before any button adds its own value.
func sends(form *html.Node) url.Values {
	values := url.Values{}
	for _, input := range within(form, "input") {
		if name := attribute(input, "name"); attribute(input, "type") != "checkbox" {
			values.Add(name, attribute(input, "value"))
		} else if has(input, "checked") {
			values.Add(name, cmp.Or(attribute(input, "value"), "on"))
		}
	}
	for _, choice := range within(form, "select") {
		for _, option := range within(choice, "option") {
			if has(option, "selected") {
				values.Add(attribute(choice, "name"), attribute(option, "value"))
			}
		}
	}
	return values
}

func has(element *html.Node, name string) bool {
	return slices.ContainsFunc(element.Attr, func(a html.Attribute) bool { return a.Key == name })
}

// exports returns the address that each of the list's export buttons asks for.
func (p page) exports() (addresses []string) {
	filters := p.all("form", "role", "search")[0]
	for _, button := range within(filters, "button", "name", "format") {
		query := sends(filters)
		query.Set("format", attribute(button, "value"))
		addresses = append(addresses, attribute(button, "formaction")+"?"+query.Encode())
	}
	return addresses
}
