// Package console is the frame of the operators' web pages, and the backbone's own pages. Each application adds a
// Section. Pages are rendered on the server, work without scripts, and load nothing from any other host.
//
// An application can also mount a Site of its own on the same frame.
//
// A page is a list of parts, each of which needs one service. If this process does not run the service of a part, an
// action or a download, it forwards the request to the peer that does.
package console

import (
	"context"
	"embed"
	"log/slog"
	"net/http"
	"strings"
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
	Brokers    func(context.Context) error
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
	*site
	sections     []Section
	servicePeers sync.Map // caches which peer runs a service
	importing    sync.Mutex
	root         string
}

// LeadRootTo makes a path of a Site what the bare address opens, in place of the console.
func (c *Console) LeadRootTo(path string) { c.root = path }

// AddRoutes serves the console under Path, and leads there from the root unless an application wants that.
func AddRoutes(api *web.API, options Options) {
	c := &Console{site: newSite(api, options, Path, maxTransfers), root: Path}
	c.cookiePath, c.layout, c.draw = strings.TrimSuffix(Path, "/"), Layout(c.layoutOf), c.renderPart
	c.sections = []Section{overviewSection()}
	for _, add := range options.Applications {
		c.sections = append(c.sections, add(c))
	}
	c.sections = append(c.sections, backboneSection())
	for _, section := range c.sections {
		c.kits = append(c.kits, section.kits()...)
	}
	api.Mount("GET /{$}", http.RedirectHandler(c.root, http.StatusFound).ServeHTTP)
	c.addSignIn()
	c.addOverview()
	c.addBackbone()
	c.addDeadLetters()
	c.addWebhooks()
	c.addTraces()
	c.Page("{unknown...}", noPage)
}
