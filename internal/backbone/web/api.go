// Package web is the HTTP layer: routing, the OpenAPI document, access, limits, errors and
// idempotency keys. Applications add their routes with Handle.
package web

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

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
	}
}

// API is an http.Handler to which routes are added before it serves.
type API struct {
	db        *db.DB
	options   Options
	mux       *http.ServeMux
	huma      huma.API
	bounds    *bounds
	durations *prometheus.HistogramVec

	wrongTokens, proxyNotices *limiter.Limiter
}

// New returns an API that serves health, metrics and its own description.
func New(d *db.DB, options Options) *API {
	config := huma.DefaultConfig("Pabal", options.Version)
	config.DocsPath, config.SchemasPath = "", "" // huma's own page loads from a CDN
	config.CreateHooks = nil                     // no "$schema" field in answers
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	config.AllowAdditionalPropertiesByDefault = true // answers may grow; knownNamesOf closes requests
	config.Info.Description = aboutUnknownNames
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"bearer": {Type: "http", Scheme: "bearer"},
		"apiKey": {Type: "apiKey", In: "header", Name: "X-API-Key"},
	}

	a := &API{db: d, options: options, mux: http.NewServeMux(), bounds: newBounds(options.MaxInFlight)}
	a.wrongTokens, a.proxyNotices = newWrongTokenLimiter(d.Now), newProxyNoticeLimiter(d.Now)
	a.huma = humago.New(a.mux, config)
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

// Route declares one operation.
type Route struct {
	// ID is the OpenAPI operation id.
	ID, Method, Path, Tag, Summary string
	// Access is required: a route that declares none is closed to everyone.
	Access Access
	// Status is that of success; 0 means 200, or 204 with no body.
	Status int
	// AlsoStatus is a second status of success, with the same form of body, that a POST may choose.
	AlsoStatus int

	foreignBody, anyQuery bool
}

// For returns the route with another access rule.
func (r Route) For(access Access) Route {
	r.Access = access
	return r
}

// Reply is an answer with a JSON body.
type Reply[T any] struct {
	Body T
}

// None is the input of a route that takes nothing, or the output of one that answers 204.
type None struct{}

// Handle adds a route that answers with T as JSON. In's tags name and validate its parameters and Body.
func Handle[In, T any](a *API, route Route, handler func(context.Context, *In) (T, error)) {
	HandleWhole(a, route, func(ctx context.Context, in *In) (*Reply[T], error) {
		body, err := handler(ctx, in)
		return &Reply[T]{Body: body}, err
	})
}

// HandleEmpty adds a route that answers 204.
func HandleEmpty[In any](a *API, route Route, handler func(context.Context, *In) error) {
	HandleWhole(a, route, func(ctx context.Context, in *In) (*None, error) { return &None{}, handler(ctx, in) })
}

type textReply struct {
	ContentType string `header:"Content-Type"`
	Body        []byte
}

// HandleText adds a GET route that answers with a document of another media type than JSON.
func HandleText[In any](a *API, route Route, mediaType string, handler func(context.Context, *In) (string, error)) {
	HandleWhole(a, route, func(ctx context.Context, in *In) (*textReply, error) {
		document, err := handler(ctx, in)
		return &textReply{ContentType: mediaType + "; charset=utf-8", Body: []byte(document)}, err
	})
	a.huma.OpenAPI().Paths[route.Path].Get.Responses["200"] = &huma.Response{
		Description: "OK", Content: map[string]*huma.MediaType{mediaType: {Schema: &huma.Schema{Type: huma.TypeString}}},
	}
}

// HandleWhole adds a route whose answer is a struct of header fields and a Body.
func HandleWhole[In, Out any](a *API, route Route, handler func(context.Context, *In) (*Out, error)) {
	var known knownNames
	operation := huma.Operation{
		OperationID: route.ID, Method: route.Method, Path: route.Path, Tags: []string{route.Tag},
		Summary: route.Summary, Description: route.Access.describe() + route.describeLeniency(), Security: route.Access.security(),
		DefaultStatus: route.Status, MaxBodyBytes: -1, BodyReadTimeout: -1, // admit has read and bounded the body
		Middlewares: huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
			r, w := humago.Unwrap(ctx)
			err := a.admit(r, route.Access)
			if err == nil {
				err = known.check(r.URL.Query(), exchangeOf(r.Context()).body)
			}
			if err != nil {
				a.writeProblem(w, r, err)
				return
			}
			next(ctx)
		}},
	}
	huma.Register(a.huma, operation, func(ctx context.Context, in *In) (*Out, error) {
		out, err := handler(ctx, in)
		if err != nil {
			return nil, a.Explain(ctx, err)
		}
		return out, nil
	})
	path := a.huma.OpenAPI().Paths[route.Path]
	registered := map[string]*huma.Operation{
		http.MethodGet: path.Get, http.MethodPost: path.Post, http.MethodPut: path.Put, http.MethodPatch: path.Patch, http.MethodDelete: path.Delete,
	}[route.Method]
	known = knownNamesOf(a.huma.OpenAPI(), registered, route)
	if route.AlsoStatus != 0 {
		responses := registered.Responses
		responses[strconv.Itoa(route.AlsoStatus)] = &huma.Response{Description: http.StatusText(route.AlsoStatus), Content: responses[strconv.Itoa(route.Status)].Content}
	}
}
