package sitetest

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"
)

// Element is a part of a page.
type Element struct{ node *html.Node }

// Attr returns an attribute's value, or "".
func (e Element) Attr(name string) string {
	for _, a := range e.node.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// Has reports whether the element has an attribute.
func (e Element) Has(name string) bool {
	return slices.ContainsFunc(e.node.Attr, func(a html.Attribute) bool { return a.Key == name })
}

// All returns the elements within e of a tag, or of any for "". An attribute's name and value narrow them.
func (e Element) All(tag string, nameAndValue ...string) (found []Element) {
	for n := range e.node.Descendants() {
		inner := Element{n}
		if n.Type == html.ElementNode && (tag == "" || n.Data == tag) &&
			(nameAndValue == nil || inner.Attr(nameAndValue[0]) == nameAndValue[1]) {
			found = append(found, inner)
		}
	}
	return found
}

// Text returns the words of some elements, with one space between them.
func Text(elements ...Element) string {
	var words []string
	for _, e := range elements {
		for n := range e.node.Descendants() {
			if n.Type == html.TextNode {
				words = append(words, strings.Fields(n.Data)...)
			}
		}
	}
	return strings.Join(words, " ")
}

// Page is the answer at the end of any redirects.
type Page struct {
	Element
	browser Browser
	URL     *url.URL
	Status  int
	Header  http.Header
	Body    string
}

// OK requires the status 200.
func (p Page) OK() Page {
	p.browser.t.Helper()
	require.Equal(p.browser.t, http.StatusOK, p.Status, "%s: %s", p.URL, p.Alerts())
	return p
}

// Text returns the words of the page's content.
func (p Page) Text() string { return Text(p.All("main")...) }

// Alerts returns the page's errors.
func (p Page) Alerts() string { return Text(p.All("", "role", "alert")...) }

// Notice returns what the page says of the last action.
func (p Page) Notice() string { return Text(p.All("", "role", "status")...) }

// Form is one that posts. Values are what it would send as it stands.
type Form struct {
	Element
	Values url.Values
	page   Page
	action *url.URL
	files  []File
}

// Forms returns the forms that post, to a path if one is given.
func (p Page) Forms(path string) (forms []Form) {
	for _, e := range p.All("form", "method", "post") {
		action, err := p.URL.Parse(e.Attr("action"))
		require.NoError(p.browser.t, err)
		if path == "" || action.Path == path {
			forms = append(forms, Form{Element: e, Values: valuesOf(e), page: p, action: action})
		}
	}
	return forms
}

// Form returns the first form that posts to a path.
func (p Page) Form(path string) Form {
	p.browser.t.Helper()
	forms := p.Forms(path)
	require.NotEmpty(p.browser.t, forms, "%s has no form for %s", p.URL, path)
	return forms[0]
}

// Submit fills in and sends the first form that posts to a path.
func (p Page) Submit(path string, fields ...string) Page {
	p.browser.t.Helper()
	return p.Form(path).Submit(fields...)
}

// Attach chooses files.
func (f Form) Attach(files ...File) Form {
	f.files = files
	return f
}

// In returns the same form for another tab or browser to send.
func (f Form) In(b Browser) Form {
	f.page.browser = b
	return f
}

// Submit sends the form. Fields are given as a name and its value in turn, and replace what the form holds under that
// name. Each must be the name of an input or a button. A form can be sent again, as by a double click.
func (f Form) Submit(fields ...string) Page {
	b, values, typed := f.page.browser, maps.Clone(f.Values), url.Values{}
	b.t.Helper()
	for pair := range slices.Chunk(fields, 2) {
		require.NotEmpty(b.t, f.All("", "name", pair[0]), "the form for %s has no field %s", f.action, pair[0])
		typed.Add(pair[0], pair[1])
	}
	maps.Copy(values, typed)
	return b.post(f.page.URL, f.action.RequestURI(), values, f.Attr("enctype") == "multipart/form-data", f.files)
}

func valuesOf(form Element) url.Values {
	values := url.Values{}
	for _, e := range form.All("") {
		name, kind := e.Attr("name"), e.Attr("type")
		switch {
		case name == "" || e.Has("disabled") || kind == "file" || kind == "submit":
		case kind == "checkbox" || kind == "radio":
			if e.Has("checked") {
				values.Add(name, cmp.Or(e.Attr("value"), "on"))
			}
		case e.node.Data == "input":
			values.Add(name, e.Attr("value"))
		case e.node.Data == "textarea":
			values.Add(name, cmp.Or(e.node.FirstChild, new(html.Node)).Data)
		case e.node.Data == "select":
			if options := e.All("option"); len(options) > 0 {
				chosen := slices.IndexFunc(options, func(option Element) bool { return option.Has("selected") })
				values.Add(name, options[max(chosen, 0)].Attr("value"))
			}
		}
	}
	return values
}
