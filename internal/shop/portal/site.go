package portal

import (
	"cmp"
	"net"
	"net/http"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/words"
)

// Visit is one request to a site. A template's $ is the console.Visit in it, and $.Account.ID is "" for a guest.
type Visit struct {
	*console.Visit
	session *session
}

func visitOf(v *console.Visit) *Visit { return &Visit{v, v.Account.(*session)} }

// User returns the visitor as their token describes them, or the zero value for a guest. Its role may be out of date,
// so leave it to the API to say what they may do.
func (v *Visit) User() token.User { return v.session.current().user }

// Absolute returns the URL of a path of this server: under public_url, or else at the address that the server listens
// on. Only a server that listens on every address takes the visitor's word for its name.
func (v *Visit) Absolute(path string) string {
	options, host := v.session.portal.options, v.Request().Host
	if own, known := v.Context().Value(http.LocalAddrContextKey).(net.Addr); known && !options.ListensEverywhere {
		host = own.String()
	}
	return cmp.Or(options.PublicURL, "http://"+host) + path
}

// Action changes something. It answers with GoTo, GoBack or console.Answer, or else returns an error.
type Action func(*Visit) error

func (do Action) plain(v *console.Visit) error {
	visit := visitOf(v)
	return visit.orSignIn(do(visit))
}

// Show returns a part of a page, which renders the template of that name with what load returns as .Data.
func Show[T any](name string, load func(*Visit) (T, error)) console.Part {
	return console.Show("", name, func(v *console.Visit) (T, error) {
		visit := visitOf(v)
		data, err := load(visit)
		return data, visit.orSignIn(err)
	})
}

// Plain returns a part that loads nothing.
func Plain(name string) console.Part {
	return Show(name, func(*Visit) (struct{}, error) { return struct{}{}, nil })
}

// Site takes a site's routes. They lead a guest to sign in, unless they are added through Public.
type Site struct{ site console.Site }

// NewSite mounts a site with the pages that sign in and out. Its kit defines the template "layout", whose .Data is what
// layout returns. Error pages have the layout too, so it must do without a service that is down.
func NewSite[L any](c *console.Console, p *Portal, path string, own console.Kit, layout func(*Visit) L) Site {
	s := Site{c.NewSite(console.SiteOptions{
		Path: path, Kits: []console.Kit{words.Kit(), kit(), own}, Secure: strings.HasPrefix(p.options.PublicURL, "https://"),
		Layout:   console.Layout(func(v *console.Visit) L { return layout(visitOf(v)) }),
		Identify: func(v *console.Visit) console.Account { return p.resume(v) },
	})}
	p.addAccountPages(s, path)
	return Site{s.site.Guarded(Action((*Visit).RequireSignIn).plain)}
}

// Public returns the same site, for routes that guests may use too.
func (s Site) Public() Site { return Site{s.site.Guarded(func(*console.Visit) error { return nil })} }

// Page serves parts one below the other. The path is below the site's, and "" is its first page. Only the first part
// must succeed: a later one that fails says so in its place.
func (s Site) Page(path string, parts ...console.Part) { s.site.Page(path, parts...) }

// Act serves a form. If do fails, the form's page is shown again with what was typed and what is wrong.
func (s Site) Act(path string, do Action) { s.site.Act(path, do.plain) }

// Upload is Act for a multipart form whose files may have maxBytes in all.
func (s Site) Upload(path string, maxBytes int64, do Action) { s.site.Upload(path, maxBytes, do.plain) }

// Download serves, at exports/NAME, the file of the call that source returns.
func (s Site) Download(name string, source func(*Visit) Call) {
	s.site.Download(name, Action(func(v *Visit) error { return Stream(v, source(v)) }).plain)
}

// Serve answers a GET with whatever do writes to v.Writer(). Its path is from the root, such as /robots.txt.
func (s Site) Serve(path string, do Action) { s.site.Serve(path, do.plain) }
