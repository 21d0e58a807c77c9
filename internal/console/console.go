// Package console is the frame of the operators' web pages, and the backbone's own pages. Each application adds a
// Section. Pages are rendered on the server, work without scripts, and load nothing from any other host.
//
// A page is a row of parts, each of which needs one service. A part, an action or a download whose
// service this process lacks is asked of the peer that has it.
package console

import (
	"context"
	"embed"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

// Path is the address of the first page.
const Path = "/console/"

//go:embed templates assets ko.toml
var embedded embed.FS

// Options configure the console.
type Options struct {
	ops.Backbone
	// Applications each add their pages, and return their section.
	Applications []func(*Console) Section

	Tokens          *token.Store
	Signer          *token.Signer
	SessionLifetime time.Duration
	// Brokers fails while one cannot be reached.
	Brokers func(context.Context) error
	// Invitation is for the demo alone.
	Invitation Invitation

	// Retention is how long finished runs and events are kept.
	Retention time.Duration

	Version string
	Zone    *time.Location
	// Language is for a browser that asks for neither English nor Korean.
	Language lang.Code
	Log      *slog.Logger
}

// Console is what an application adds its pages to.
type Console struct {
	Options
	sections []Section
	api      *web.API
	// languages are prepared at the first visit, which most processes never have.
	languages map[lang.Code]func() *language
	pages     http.ServeMux // finds the page that a refused form was on
	holders   sync.Map      // a service's name to the peer that was last seen to hold it
	transfers chan struct{}
	importing sync.Mutex
}

// AddRoutes serves the console under Path, and leads there from the root.
func AddRoutes(api *web.API, options Options) {
	c := &Console{Options: options, api: api, languages: map[lang.Code]func() *language{}, transfers: make(chan struct{}, maxTransfers)}
	for _, code := range []lang.Code{lang.English, lang.Korean} {
		c.languages[code] = sync.OnceValue(func() *language { return c.newLanguage(code) })
	}
	for _, pattern := range []string{"GET /{$}", "GET /console"} {
		api.Mount(pattern, http.RedirectHandler(Path, http.StatusFound).ServeHTTP)
	}
	c.sections = []Section{overviewSection()}
	for _, add := range options.Applications {
		c.sections = append(c.sections, add(c))
	}
	c.sections = append(c.sections, backboneSection())
	c.addAssets()
	c.addSignIn()
	c.addOverview()
	c.addBackbone()
	c.addDeadLetters()
	c.addWebhooks()
	c.addTraces()
	c.Page("{unknown...}", Show(here, "", func(*Visit) (struct{}, error) { return struct{}{}, errNoPage }))
}

// contentPolicy lets no text that slipped into a page run, load or send anything.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func protect(header http.Header) {
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
}
