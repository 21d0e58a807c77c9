// Package web is the HTTP layer: routing, the OpenAPI document, access, limits, errors and
// idempotency keys. Applications add their routes with Handle.
package web

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"reflect"
	"regexp"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/rs/cors"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/limiter"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// Options configure the API.
type Options struct {
	MaxInFlight    int
	Timeout        time.Duration
	TrustedProxies []netip.Prefix
	CORSOrigins    []string

	Version string
	Tokens  *token.Store
	Users   *token.Signer
	// Ready, if set, fails while a broker cannot be reached.
	Ready   func(context.Context) error
	Log     *slog.Logger
	Tracer  trace.Tracer
	Metrics *prometheus.Registry
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("http.max_in_flight", "512", &o.MaxInFlight, settings.Between(1, 1_000_000),
			"Most requests served at once; further ones are refused"),
		settings.New("http.timeout", "30s", &o.Timeout, settings.Duration, "Time allowed for serving one request"),
		settings.New("http.trusted_proxies", "", &o.TrustedProxies, settings.OptionalList(settings.Network),
			"Addresses or CIDR ranges of the proxies whose X-Forwarded-For is believed").Common(),
		settings.New("http.cors_origins", "", &o.CORSOrigins, settings.OptionalList(parseOrigin),
			"Origins, such as https://shop.example.com, whose pages may call the API from a browser; * for any"),
	}
}

// API is an http.Handler to which routes are added before it serves.
type API struct {
	db        *db.DB
	options   Options
	mux       *http.ServeMux
	mounted   []string
	huma      huma.API
	limits    *limits
	cors      *cors.Cors // nil if no other origin is allowed
	durations *prometheus.HistogramVec

	wrongTokens, proxyNotices *limiter.Limiter
}

// New returns an API that serves health, metrics and its own description.
func New(d *db.DB, options Options) *API {
	config := huma.DefaultConfig("Pabal", options.Version)
	config.DocsPath, config.SchemasPath = "", "" // huma's own page loads from a CDN
	config.CreateHooks = nil                     // no "$schema" field in answers
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	config.AllowAdditionalPropertiesByDefault = true // answers may grow; knownNamesOf makes requests strict
	config.Info.Description = aboutUnknownNames
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"bearer": {Type: "http", Scheme: "bearer"},
		"apiKey": {Type: "apiKey", In: "header", Name: "X-API-Key"},
	}

	a := &API{db: d, options: options, mux: http.NewServeMux(), limits: newLimits(options.MaxInFlight)}
	a.wrongTokens, a.proxyNotices = newWrongTokenLimiter(d.Now), newProxyNoticeLimiter(d.Now)
	a.huma, a.cors = humago.New(a.mux, config), newCORS(options.CORSOrigins)
	a.durations = promauto.With(options.Metrics).NewHistogramVec(prometheus.HistogramOpts{
		Name: "pabal_http_request_duration_seconds", Help: "Time to answer a request.",
	}, []string{"route", "status"})
	a.addSystemRoutes()
	return a
}

var ownPackage = regexp.MustCompile(`[\w./-]+/(\w+)\.`)

// schemaName puts a type's package before its name, since crawl and news each have a Run.
func schemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Name() == "" {
		return hint
	}
	name := ownPackage.ReplaceAllString(t.PkgPath()+"."+t.Name(), "$1.")
	return strings.NewReplacer("[", "_", "]", "", "*", "", ",", "_").Replace(name)
}

// Serve answers on listener until ctx ends, and then gives open requests drain to finish.
func (a *API) Serve(ctx context.Context, listener net.Listener, drain time.Duration) error {
	server := &http.Server{
		Handler: a, MaxHeaderBytes: 64 << 10,
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute,
		// Longer than a request's own deadline, so that it can still be told what happened.
		ReadTimeout: a.options.Timeout + time.Second, WriteTimeout: a.options.Timeout + 10*time.Second,
		ErrorLog: slog.NewLogLogger(a.options.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drain)
	defer cancel()
	if server.Shutdown(draining) != nil {
		return server.Close()
	}
	return nil
}
