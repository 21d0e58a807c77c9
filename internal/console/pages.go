package console

import (
	"bytes"
	"cmp"
	"errors"
	"html"
	"html/template"
	"net/http"
	"regexp"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

var errNoPage = apperr.New(apperr.NotFound, "PAGE_NOT_FOUND", "there is no such page")

// part is one piece of a page. Its name is that of its template.
type part struct {
	service, name string
	render        func(*visit) (template.HTML, error)
}

// frame is what a template gets: Data, and the visit's widgets under $.
type frame[T any] struct {
	*visit
	Data T
}

// Beside returns a frame for a template that several pages share.
func (v *visit) Beside(data any) frame[any] { return frame[any]{v, data} }

func show[T any](service, name string, load func(*visit) (T, error)) part {
	return part{service: service, name: name, render: func(v *visit) (template.HTML, error) {
		data, err := load(v)
		if err := cmp.Or(v.mistake, err); err != nil {
			return renderRefusedFilters(v, name, load, err)
		}
		return render(v, name, data)
	}}
}

func render[T any](v *visit, name string, data T) (template.HTML, error) {
	var out bytes.Buffer
	err := v.templates.ExecuteTemplate(&out, name, frame[T]{v, data})
	return template.HTML(out.String()), err
}

// page serves parts one below the other.
func (c *console) page(path string, parts ...part) {
	c.pages.Handle(Path+path, pageParts(parts))
	c.signedIn("GET "+Path+path, func(v *visit) error {
		v.status = http.StatusOK
		if v.forwarded {
			return c.answerPeer(v, parts)
		}
		content, err := c.compose(v, parts)
		if err != nil {
			return err
		}
		return c.send(v, v.status, content)
	})
}

// pageParts is a handler only so that a ServeMux can find it by an address.
type pageParts []part

func (pageParts) ServeHTTP(http.ResponseWriter, *http.Request) {}

// partsAt returns the parts of the page that a request names, and gives the request its path values.
func (c *console) partsAt(r *http.Request) []part {
	handler, _ := c.pages.Handler(r)
	parts, found := handler.(pageParts)
	if found {
		c.pages.ServeHTTP(nil, r)
	}
	return parts
}

// compose renders parts. Only the first must succeed: a later one that fails says so in its place,
// and one whose service runs nowhere, or is closed to the visitor, is left out.
func (c *console) compose(v *visit, parts []part) (content template.HTML, _ error) {
	for i, p := range parts {
		rendered, err := c.renderPart(v, p)
		switch {
		case err != nil && i == 0:
			return "", err
		case errors.Is(err, errNotRunning), errors.Is(err, errAdminsOnly):
		case err != nil:
			if rendered, err = render(v, "refusal", c.explain(v, err)); err != nil {
				return "", err
			}
		}
		content += rendered
	}
	return content, nil
}

func (c *console) renderPart(v *visit, p part) (template.HTML, error) {
	peer, err := c.holderOf(v, p.service)
	if err != nil {
		return "", err
	}
	if peer != "" {
		return c.askPeer(v, peer, p)
	}
	return p.render(v)
}

type layout struct {
	Title, Notice, Version string
	Menu                   menu
	Content                template.HTML
}

var (
	heading = regexp.MustCompile(`(?s)<h1>(.*?)</h1>`)
	markup  = regexp.MustCompile(`<[^>]*>`)
)

// send puts content into the layout. The title is read from its heading, since a peer may have written it.
func (c *console) send(v *visit, status int, content template.HTML) error {
	l := layout{Notice: v.takeNotice(), Version: c.Version, Menu: c.menu(v), Content: content}
	if found := heading.FindStringSubmatch(string(content)); found != nil {
		l.Title = html.UnescapeString(markup.ReplaceAllString(found[1], ""))
	}
	whole, err := render(v, "layout", l)
	if err == nil {
		v.write(status, whole)
	}
	return err
}

func (v *visit) write(status int, content template.HTML) {
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.WriteHeader(status)
	_, _ = v.w.Write([]byte(content)) // the browser has left
}

func sendPart[T any](c *console, v *visit, status int, name string, data T) error {
	content, err := render(v, name, data)
	if err != nil {
		return err
	}
	return c.send(v, status, content)
}
