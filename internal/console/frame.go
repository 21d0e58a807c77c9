package console

import (
	"html/template"
	"io/fs"
	"net/http"
	"strings"
	"sync"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

// Kit is a set of templates, assets and words. Where two kits of a site use one name, the later wins.
type Kit struct {
	// Files holds ko.toml, and may hold templates/*.html and assets/*.
	Files fs.FS
	Funcs template.FuncMap
	// These are as in a Section.
	Statuses     map[string]Meaning
	Labels       map[string]Phrase
	InputAtFault map[string]string

	// templates, if set, names the only templates to load.
	templates []string
}

func (k Kit) templateFiles() []string {
	if k.templates != nil {
		return k.templates
	}
	names, _ := fs.Glob(k.Files, "templates/*.html") // the pattern is well formed
	return names
}

// site is the frame that the console and each Site have an instance of.
type site struct {
	Options
	api              *web.API
	path, cookiePath string
	secure           bool
	kits             []Kit
	layout           Part
	draw             func(*Visit, Part) (template.HTML, error)
	// identify, if set, learns who is visiting before anything is done or refused.
	identify func(*Visit)

	// languages and assets are prepared at the first visit, which most processes never have.
	languages map[lang.Code]func() *language
	assets    func() map[string]asset
	pages     http.ServeMux // finds the page that a refused form was on
	transfers chan struct{}
}

func newSite(api *web.API, options Options, path string, maxTransfers int) *site {
	s := &site{Options: options, api: api, path: path, transfers: make(chan struct{}, maxTransfers)}
	s.assets, s.languages = sync.OnceValue(s.loadAssets), map[lang.Code]func() *language{}
	for _, code := range []lang.Code{lang.English, lang.Korean} {
		s.languages[code] = sync.OnceValue(func() *language { return s.newLanguage(code) })
	}
	api.Mount("GET "+strings.TrimSuffix(path, "/"), http.RedirectHandler(path, http.StatusFound).ServeHTTP)
	api.Mount("GET "+path+"assets/{name}", s.serveAsset)
	return s
}

// public serves a route that needs no sign-in.
func (s *site) public(pattern string, do Action) {
	crossOrigin := http.NewCrossOriginProtection()
	s.api.Mount(pattern, func(w http.ResponseWriter, r *http.Request) {
		setSecurityHeaders(w.Header())
		v := &Visit{w: w, r: r, site: s, document: new(Document), status: http.StatusOK}
		if s.readPreferences(v) {
			return
		}
		if s.identify != nil {
			s.identify(v)
		}
		err := crossOrigin.Check(r)
		if err != nil {
			err = apperr.New(apperr.Forbidden, "CROSS_ORIGIN", "this form was sent from another site")
		} else {
			err = do(v)
		}
		if err != nil {
			s.refuse(v, err)
		}
	})
}

// Document is what a layout puts around and into its page.
type Document struct {
	Title, Notice string
	// Head is what the templates NAME-head of the page's parts have rendered.
	Head, Content template.HTML
	compressed    bool
}

// Document returns the page that is being laid out.
func (v *Visit) Document() Document { return *v.document }

// Titled makes a text the page's title, and returns it for the heading.
func (v *Visit) Titled(title string) string {
	v.document.Title = title
	return title
}

// Layout returns the part that renders the template "layout". load cannot fail, since error pages need the layout too.
func Layout[T any](load func(*Visit) T) Part {
	return Part{render: func(v *Visit) (template.HTML, error) { return render(v, "layout", load(v)) }}
}

// send puts content into the layout.
func (v *Visit) send(status int, content template.HTML) error {
	v.document.Notice, v.document.Content = v.takeNotice(), content
	whole, err := v.site.layout.render(v)
	if err == nil {
		v.write(status, whole)
	}
	return err
}
