// Package portal is what the storefront and the seller's desk stand on: one sign-in, and a client through which their
// pages call the shop's API as the visitor. Pages reach the services in no other way, so they can do only what the API
// lets that user do, wherever the services run.
package portal

import (
	"embed"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/console"
)

// The paths of the sites.
const (
	StorefrontPath = "/shop/"
	DeskPath       = "/seller/"
)

//go:embed templates assets ko.toml
var files embed.FS

// Options configure a Portal.
type Options struct {
	// Runs reports whether this process runs a service. URLOf returns its address, which wins unless it is "".
	Runs           func(service string) bool
	URLOf          func(service string) string
	ConnectTimeout time.Duration

	Signer         *token.Signer
	SignInLifetime time.Duration
	// PublicURL has no final slash, and may be "".
	PublicURL string
	// ListensEverywhere means that the server has no one address of its own.
	ListensEverywhere bool
	Now               func() time.Time
	Log               *slog.Logger
}

// Portal is shared by the sites of one process.
type Portal struct {
	// Invitations must be set before the sites are added.
	Invitations []Invitation

	options   Options
	api       *web.API
	transport *http.Transport
	callers   map[Service]*web.WaitingRoom
	renewals  renewals
}

// maxCallers bounds the pages that wait for one service in another process.
const maxCallers = 1024

// New returns a portal, which needs AddRoutes before it serves.
func New(options Options) *Portal {
	p := &Portal{options: options, callers: map[Service]*web.WaitingRoom{}, transport: &http.Transport{
		Proxy: http.ProxyFromEnvironment, DialContext: (&net.Dialer{Timeout: options.ConnectTimeout}).DialContext,
		MaxIdleConnsPerHost: 64, IdleConnTimeout: 90 * time.Second,
	}}
	for _, service := range []Service{User, Store, Product, Order, Payment} {
		p.callers[service] = web.NewWaitingRoom("the "+string(service)+" service", maxCallers)
	}
	return p
}

// AddRoutes gives the portal the API of this process. If Product runs elsewhere, it also serves the pictures under the
// paths that Product gives them.
func (p *Portal) AddRoutes(api *web.API) {
	p.api = api
	if !p.options.Runs(string(Product)) {
		api.Mount("GET "+apiPath+"/pictures/{pictureId}", p.relayPicture)
	}
}

func (p *Portal) relayPicture(w http.ResponseWriter, r *http.Request) {
	call := Product.At("/pictures/%s", r.PathValue("pictureId")).With("size", r.URL.Query().Get("size"))
	if _, err := p.send(r.Context(), request{Call: call, method: http.MethodGet, through: w}, ""); err != nil {
		p.api.Refuse(w, r, err)
	}
}

// Close drops the idle connections.
func (p *Portal) Close() { p.transport.CloseIdleConnections() }

func kit() console.Kit {
	return console.Kit{
		Files: files,
		Labels: map[string]console.Phrase{
			"password": console.Phrase("Password"), "currentPassword": console.Phrase("Current password"),
			"token": console.Phrase("Code from the mail"), "body": console.Phrase("File"),
			"recipient": console.Phrase("Recipient"), "phone": console.Phrase("Phone"),
			"postcode": console.Phrase("Postcode"), "address": console.Phrase("Address"),
			"addressDetail": console.Phrase("Address, second line"), "memo": console.Phrase("Note for the courier"),
		},
		InputAtFault: map[string]string{"EMAIL_TAKEN": "email"},
	}
}
