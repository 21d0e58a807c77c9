// Package console is the frame of the operators' web pages, and the backbone's own pages. Each application adds a
// Section. Pages are rendered on the server, work without scripts, and load nothing from any other host.
//
// A page is a list of parts, each of which needs one service. If this process does not run the service of a part, an
// action or a download, it forwards the request to the peer that does.
package console

import (
	"context"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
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
	Options
	sections []Section
	api      *web.API
	// languages are prepared at the first visit, which most processes never have.
	languages    map[lang.Code]func() *language
	pages        http.ServeMux // finds the page that a refused form was on
	servicePeers sync.Map      // caches which peer runs a service
	transfers    chan struct{}
	importing    sync.Mutex
}

// AddRoutes serves the console under Path, and leads there from the root.
func AddRoutes(api *web.API, options Options) {
	c := &Console{Options: options, api: api, transfers: make(chan struct{}, maxTransfers)}
	c.languages = map[lang.Code]func() *language{}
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

// contentPolicy keeps injected markup from running, loading or sending anything.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func setSecurityHeaders(header http.Header) {
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
}

// assetPath changes with the content, so that a browser may keep an asset for good.
func assetPath(name string) string { return Path + "assets/" + name + "?v=" + assetsVersion() }

var assetsVersion = sync.OnceValue(func() string {
	digest := sha256.New()
	names, _ := fs.Glob(embedded, "assets/*") // what is embedded can be read
	for _, name := range names {
		content, _ := embedded.ReadFile(name)
		digest.Write(content)
	}
	return hex.EncodeToString(digest.Sum(nil)[:6])
})

func (c *Console) addAssets() {
	c.api.Mount("GET "+Path+"assets/{name}", func(w http.ResponseWriter, r *http.Request) {
		setSecurityHeaders(w.Header())
		if r.URL.Query().Get("v") == assetsVersion() {
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		http.ServeFileFS(w, r, embedded, "assets/"+r.PathValue("name"))
	})
}
