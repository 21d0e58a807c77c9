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
	// feed also admits feed tokens, the only kind that may be in a URL, where it can leak.
	feed bool
}

// Anyone needs no token.
func Anyone() Access { return Access{public: true} }

// Operators admits tokens of one scope, and admin tokens.
func Operators(scope token.Scope) Access { return Access{scope: scope} }

// FeedReaders admits read tokens, and feed tokens, which may also come as ?token=.
func FeedReaders() Access { return Access{scope: token.Read, feed: true} }

func (a Access) admits(scope token.Scope, inURL bool) bool {
	if scope == token.Feed || inURL {
		return scope == token.Feed && a.feed
	}
	return a.scope != "" && (scope == token.Admin || scope == a.scope)
}

func (a Access) describe() string {
	switch {
	case a.public:
		return "Needs no token."
	case a.scope == "":
		return "Closed to every token."
	case a.feed:
		return "Needs a token with scope `feed`, `read` or `admin`; as `?token=`, only `feed`."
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
	inURL := secret == "" && access.feed
	if inURL {
		secret = r.URL.Query().Get("token")
	}
	if secret == "" {
		return token.Token{}, fault.New(fault.Unauthorized, "UNAUTHORIZED", "send a token as `Authorization: Bearer TOKEN` or `X-API-Key: TOKEN`")
	}
	caller, err := a.options.Tokens.Authenticate(r.Context(), secret)
	if err == nil && !access.admits(caller.Scope, inURL) {
		err = fault.New(fault.Forbidden, "FORBIDDEN", "This token has scope `%s`. %s", caller.Scope, access.describe())
	}
	return caller, err
}
