package web

import (
	"cmp"
	"net/http"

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
	return Route{ID: id, Method: method, Path: g.Prefix + path, Tag: g.Tag, Summary: summary, Access: cmp.Or(g.Access, Operators(scope)), Status: status}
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
