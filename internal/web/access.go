package web

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/pabal-dev/pabal/internal/fault"
	"github.com/pabal-dev/pabal/internal/token"
)

// Access says who may call a route. The zero value admits nobody.
type Access struct {
	public bool
	scope  token.Scope
}

// Anyone needs no token.
func Anyone() Access { return Access{public: true} }

// Operators admits tokens of one scope, and admin tokens.
func Operators(scope token.Scope) Access { return Access{scope: scope} }

func (a Access) describe() string {
	switch {
	case a.public:
		return "Needs no token."
	case a.scope == "":
		return "Closed to every token."
	case a.scope == token.Admin:
		return "Needs a token with scope `admin`."
	}
	return fmt.Sprintf("Needs a token with scope `%s` or `admin`.", a.scope)
}

func (a Access) security() []map[string][]string {
	if a.public {
		return nil
	}
	return []map[string][]string{{"bearer": {}}, {"apiKey": {}}}
}

func (a *API) authorize(r *http.Request, access Access) (token.Token, error) {
	if access.public {
		return token.Token{}, nil
	}
	secret := strings.TrimSpace(r.Header.Get("X-API-Key"))
	if scheme, bearer, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		secret = strings.TrimSpace(bearer)
	}
	if secret == "" {
		return token.Token{}, fault.New(fault.Unauthorized, "UNAUTHORIZED", "send a token as `Authorization: Bearer TOKEN` or `X-API-Key: TOKEN`")
	}
	caller, err := a.options.Tokens.Authenticate(r.Context(), secret)
	if err == nil && (access.scope == "" || (caller.Scope != token.Admin && caller.Scope != access.scope)) {
		err = fault.New(fault.Forbidden, "FORBIDDEN", "This token has scope `%s`. %s", caller.Scope, access.describe())
	}
	return caller, err
}
