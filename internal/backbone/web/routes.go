package web

import (
	"cmp"
	"context"
	"net/http"
	"strconv"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/pabal-dev/pabal/internal/backbone/token"
)

// Group declares routes under one prefix.
type Group struct {
	Prefix, Tag string
	// Access is that of every route. Without it they are operator routes: reading needs a read
	// token, and every change an admin token.
	Access Access
}

func (g Group) route(method, path, id, summary string, scope token.Scope, status int) Route {
	return Route{
		ID: id, Method: method, Path: g.Prefix + path, Tag: g.Tag, Summary: summary,
		Access: cmp.Or(g.Access, Operators(scope)), Status: status,
	}
}

// Get declares a GET route.
func (g Group) Get(path, id, summary string) Route {
	return g.route(http.MethodGet, path, id, summary, token.Read, http.StatusOK)
}

// Post declares a POST route whose success has the given status.
func (g Group) Post(path, id, summary string, status int) Route {
	return g.route(http.MethodPost, path, id, summary, token.Admin, status)
}

// Patch declares a PATCH route.
func (g Group) Patch(path, id, summary string) Route {
	return g.route(http.MethodPatch, path, id, summary, token.Admin, http.StatusOK)
}

// Delete declares a DELETE route.
func (g Group) Delete(path, id, summary string) Route {
	return g.route(http.MethodDelete, path, id, summary, token.Admin, http.StatusNoContent)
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

	foreignBody, anyQuery, upload bool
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
	handleBytes(a, route, mediaType, "; charset=utf-8", handler)
}

// HandleFile is HandleText for content that is no text.
func HandleFile[In any](a *API, route Route, mediaType string, handler func(context.Context, *In) ([]byte, error)) {
	handleBytes(a, route, mediaType, "", handler)
}

func handleBytes[In any, T string | []byte](a *API, route Route, mediaType, parameters string,
	handler func(context.Context, *In) (T, error)) {
	HandleWhole(a, route, func(ctx context.Context, in *In) (*textReply, error) {
		document, err := handler(ctx, in)
		return &textReply{ContentType: mediaType + parameters, Body: []byte(document)}, err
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
		Summary: route.Summary, Description: route.Access.describe() + route.describeLeniency(),
		Security:      route.Access.security(),
		DefaultStatus: route.Status, MaxBodyBytes: -1, BodyReadTimeout: -1, // admit has read and bounded the body
		Middlewares: huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
			r, w := humago.Unwrap(ctx)
			err := a.admit(r, route, known.lists)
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
		http.MethodGet: path.Get, http.MethodPost: path.Post, http.MethodPut: path.Put,
		http.MethodPatch: path.Patch, http.MethodDelete: path.Delete,
	}[route.Method]
	known = knownNamesOf(a.huma.OpenAPI(), registered, route)
	if route.upload {
		file := &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}}
		// A copy, or huma would try to read the body itself.
		documented := *registered
		documented.RequestBody = &huma.RequestBody{
			Required: true, Content: map[string]*huma.MediaType{"application/octet-stream": file},
		}
		path.Post = &documented
	}
	if route.AlsoStatus != 0 {
		also := &huma.Response{Description: http.StatusText(route.AlsoStatus)}
		also.Content = registered.Responses[strconv.Itoa(route.Status)].Content
		registered.Responses[strconv.Itoa(route.AlsoStatus)] = also
	}
}
