package console

import (
	"bytes"
	"cmp"
	"errors"
	"html/template"
	"net/http"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

var errNoPage = apperr.New(apperr.NotFound, "PAGE_NOT_FOUND", "there is no such page")

var noPage = Show(here, "", func(*Visit) (struct{}, error) { return struct{}{}, errNoPage })

// Part is one piece of a page. Its name is that of its template.
type Part struct {
	service, name string
	render        func(*Visit) (template.HTML, error)
	// gathers and still are set by Gather and Still.
	gathers, still bool
}

// Still returns the part left out of its page's refreshes. It is for one that is costly, and has nothing [data-live].
func (p Part) Still() Part {
	p.still = true
	return p
}

// frame is what a template gets: Data, and the visit's widgets under $.
type frame[T any] struct {
	*Visit
	Data T
}

// Beside pairs data with the visit, so that a nested template gets $ too.
func (v *Visit) Beside(data any) frame[any] { return frame[any]{v, data} }

// Show returns a part that loads its data with a service, and renders the template of that name.
func Show[T any](service, name string, load func(*Visit) (T, error)) Part {
	return Part{service: service, name: name, render: func(v *Visit) (template.HTML, error) {
		data, err := load(v)
		if err := cmp.Or(v.paramErr, err); err != nil {
			return renderRefusedFilters(v, name, load, err)
		}
		return render(v, name, data)
	}}
}

func render[T any](v *Visit, name string, data T) (template.HTML, error) {
	var out bytes.Buffer
	err := v.templates.ExecuteTemplate(&out, name, frame[T]{v, data})
	if err == nil {
		var head template.HTML
		head, err = v.optionalTemplate(name+"-head", frame[T]{v, data})
		v.document.Head += head
	}
	return template.HTML(out.String()), err
}

// Page serves parts one below the other.
func (c *Console) Page(path string, parts ...Part) {
	c.pages.Handle(Path+path, pageParts(parts))
	c.signedIn("GET "+Path+path, func(v *Visit) error {
		if v.forwarded {
			return c.answerPeer(v, parts)
		}
		if v.Scope == staffScope && v.r.URL.Path == Path {
			return c.staffHome(v)
		}
		return v.show(parts)
	})
}

func (v *Visit) show(parts []Part) error {
	content, err := v.site.compose(v, parts)
	if err != nil {
		return err
	}
	return v.send(v.status, content)
}

// pageParts is a handler only so that a ServeMux can look it up by URL.
type pageParts []Part

func (pageParts) ServeHTTP(http.ResponseWriter, *http.Request) {}

// partsAt returns the parts of the page that a request names, and gives the request its path values.
func (s *site) partsAt(r *http.Request) []Part {
	handler, _ := s.pages.Handler(r)
	parts, found := handler.(pageParts)
	if found {
		s.pages.ServeHTTP(nil, r)
	}
	return parts
}

// compose renders parts. Only the first must succeed: a later one that fails says so in its place,
// and one whose service runs nowhere, or is closed to the visitor, is left out.
func (s *site) compose(v *Visit, parts []Part) (content template.HTML, _ error) {
	for i, p := range parts {
		if p.still && v.byScript() {
			continue
		}
		rendered, err := s.draw(v, p)
		switch {
		case err != nil && i == 0:
			return "", err
		case errors.Is(err, errNotRunning), errors.Is(err, errAdminsOnly):
		case err != nil:
			if rendered, err = render(v, "refusal", v.Explain(err)); err != nil {
				return "", err
			}
		}
		content += rendered
	}
	return content, nil
}

func (c *Console) renderPart(v *Visit, p Part) (template.HTML, error) {
	peer, err := c.peerFor(v, p.service)
	if err != nil {
		return "", err
	}
	if peer != "" && !p.gathers {
		return c.askPeer(v, peer, p)
	}
	return p.render(v)
}

func (v *Visit) write(status int, content template.HTML) {
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	body := []byte(content)
	if v.document.compressed {
		v.w.Header().Add("Vary", "Accept-Encoding")
		if acceptsGzip.MatchString(v.r.Header.Get("Accept-Encoding")) {
			v.w.Header().Set("Content-Encoding", "gzip")
			body = gzipped(body)
		}
	}
	v.w.WriteHeader(status)
	_, _ = v.w.Write(body) // the browser has left
}

// Answer ends an action with the template of that name. A script shows the part of it with the id "answer" in place.
func Answer[T any](v *Visit, name string, data T) error {
	return sendPart(v, http.StatusOK, name, data)
}

func sendPart[T any](v *Visit, status int, name string, data T) error {
	content, err := render(v, name, data)
	if err != nil {
		return err
	}
	return v.send(status, content)
}
