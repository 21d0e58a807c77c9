package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/limiter"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Access says who may call a route. The zero value admits nobody.
type Access struct {
	public bool
	scope  token.Scope
	// feed also admits feed tokens, the only kind that may be in a URL, where it can leak.
	feed bool
	// metrics also admits metrics tokens.
	metrics bool
	// users admits the shop's users; with adminsOnly, only its admins.
	users, adminsOnly bool
	// services admits other processes, by the token that they sign for themselves.
	services bool
}

// Anyone needs no token, and looks at none.
func Anyone() Access { return Access{public: true} }

// Visitors needs no token, but one that is sent must be valid: UserOf then says whose it is.
func Visitors() Access { return Access{public: true, users: true} }

// Users admits the shop's users, and admin tokens. The handler decides what is theirs.
func Users() Access { return Access{scope: token.Admin, users: true} }

// Admins admits the shop's admins, and admin tokens.
func Admins() Access { return Access{scope: token.Admin, users: true, adminsOnly: true} }

// Services admits only the shop's other services, by the token that they sign for themselves.
func Services() Access { return Access{services: true} }

// Operators admits tokens of one scope, and admin tokens.
func Operators(scope token.Scope) Access { return Access{scope: scope} }

// OrServices also admits what Services does.
func (a Access) OrServices() Access {
	a.services = true
	return a
}

// FeedReaders admits read tokens, and feed tokens, which may also come as ?token=.
func FeedReaders() Access { return Access{scope: token.Read, feed: true} }

// scrapers admits metrics tokens and read tokens.
func scrapers() Access { return Access{scope: token.Read, metrics: true} }

// caller is whoever sent a request: an operator, a user of the shop, both or neither.
type caller struct {
	operator token.Token
	user     token.User
}

// UserOf returns the shop's user who sent the request that ctx belongs to.
func UserOf(ctx context.Context) token.User { return exchangeOf(ctx).caller.user }

func (c caller) name() string {
	if c.operator.Scope == "" {
		return "user " + c.user.ID
	}
	return "operator " + strconv.FormatInt(c.operator.ID, 10)
}

func (c caller) describe() string {
	if c.operator.Scope == "" {
		return fmt.Sprintf("This is the token of a shop user with role `%s`.", c.user.Role)
	}
	return fmt.Sprintf("This token has scope `%s`.", c.operator.Scope)
}

func (a Access) admits(c caller, inURL bool) bool {
	switch scope := c.operator.Scope; {
	case a.public:
		return true
	case scope == token.Feed || inURL:
		return scope == token.Feed && a.feed
	case scope == token.Metrics:
		return a.metrics
	case a.services && scope == "" && c.user.ID == token.OperatorUserID:
		return true
	case scope == "":
		return a.users && (!a.adminsOnly || c.user.IsAdmin())
	default:
		return a.scope != "" && (scope == token.Admin || scope == a.scope)
	}
}

func (a Access) describe() string {
	switch {
	case a.public:
		return "Needs no token."
	case a.services && a.scope == "":
		return "Only for the shop's other services."
	case a.scope == "":
		return "Closed to every token."
	case a.adminsOnly:
		return "Needs the token of a user with role `ADMIN`, or a token with scope `admin`."
	case a.users:
		return "Needs a user's token, or a token with scope `admin`."
	case a.feed:
		return "Needs a token with scope `feed`, `read` or `admin`; as `?token=`, only `feed`."
	case a.metrics:
		return "Needs a token with scope `metrics`, `read` or `admin`."
	case a.scope == token.Admin:
		return "Needs a token with scope `admin`."
	}
	return fmt.Sprintf("Needs a token with scope `%s` or `admin`.", a.scope)
}

func (a Access) security() []map[string][]string {
	schemes := []map[string][]string{{"bearer": {}}, {"apiKey": {}}}
	switch {
	case a.public && a.users:
		return append(schemes, map[string][]string{})
	case a.public:
		return nil
	}
	return schemes
}

func secretOf(r *http.Request) string {
	if scheme, bearer, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(bearer)
	}
	return strings.TrimSpace(r.Header.Get("X-API-Key"))
}

func (a *API) authorize(r *http.Request, access Access) (caller, error) {
	secret := secretOf(r)
	if access.public && (!access.users || secret == "") {
		return caller{}, nil
	}
	inURL := secret == "" && access.feed
	if inURL {
		secret = r.URL.Query().Get("token")
	}
	if secret == "" {
		return caller{}, apperr.New(apperr.Unauthorized, "UNAUTHORIZED",
			"send a token as `Authorization: Bearer TOKEN` or `X-API-Key: TOKEN`")
	}
	c, err := a.authenticate(r.Context(), secret)
	if err == nil && !access.admits(c, inURL) {
		err = apperr.New(apperr.Forbidden, "FORBIDDEN", "%s %s", c.describe(), access.describe())
	}
	return c, err
}

func (a *API) authenticate(ctx context.Context, secret string) (c caller, err error) {
	if a.options.Users != nil && token.LooksSigned(secret) && !a.options.Tokens.IsConfigured(secret) {
		if c.user, err = a.options.Users.Verify(secret); err != nil {
			// A bad signature is logged, but never gets 429. Signatures can be guessed offline anyway, and apps and
			// peers need the 401 to learn that auth_secret has changed.
			_ = a.CountWrongToken(ctx, err)
			return c, err
		}
		return c, a.options.Tokens.CheckNotRevoked(ctx, c.user)
	}
	if c.operator, err = a.options.Tokens.Authenticate(ctx, secret); c.operator.Scope == token.Admin {
		c.user = token.User{ID: token.OperatorUserID, Role: token.ShopAdmin}
	}
	return c, a.CountWrongToken(ctx, err)
}

// ActorOf names the user or the token that sent the request which ctx belongs to, for a record of who did something.
func ActorOf(ctx context.Context) string {
	c := exchangeOf(ctx).caller
	if c.operator.Scope == "" {
		return "user " + c.user.ID
	}
	return c.operator.Label()
}

const wrongTokensPerMinute = 20

func newWrongTokenLimiter(now func() time.Time) *limiter.Limiter {
	refusal := apperr.New(apperr.TooMany, "TOO_MANY_WRONG_TOKENS",
		"this token is wrong, and the limit of %d wrong tokens a minute from one address is reached", wrongTokensPerMinute)
	return limiter.New(now, limiter.Limit{PerMinute: wrongTokensPerMinute, Refusal: refusal})
}

// CountWrongToken takes the result of a token check. For a wrong token it logs the sender's address, or returns 429
// once that address is over its limit. Any other result is returned as it is. A right token always passes, so nobody is
// locked out by a neighbour at the same address.
func (a *API) CountWrongToken(ctx context.Context, outcome error) error {
	if refusal, refused := errors.AsType[*apperr.Error](outcome); !refused || refusal.Code != "UNAUTHORIZED" {
		return outcome
	}
	address := a.ClientAddress(ctx)
	if err := a.wrongTokens.Count(ctx, address); err != nil {
		return err
	}
	a.options.Log.Warn("a wrong token was sent", "address", address,
		"route", exchangeOf(ctx).request.Pattern, "request", RequestID(ctx))
	return outcome
}
