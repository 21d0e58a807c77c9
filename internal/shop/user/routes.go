package user

import (
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

type signupRequest struct {
	web.Idempotent
	Body Signup
}

type refreshRequest struct {
	Body struct {
		RefreshToken refreshToken `json:"refreshToken"`
	}
}

type tokensReply struct {
	CacheControl string `header:"Cache-Control"`
	Body         Tokens
}

func uncached(tokens Tokens, err error) (*tokensReply, error) {
	return &tokensReply{CacheControl: "no-store", Body: tokens}, err
}

// AddRoutes serves /api/v1/auth and /api/v1/users.
func (s *Service) AddRoutes(api *web.API) {
	routes := web.Group{Prefix: "/api/v1", Tag: "Shop: users", Access: web.Anyone()}
	s.addLoginRoutes(api, routes)
	s.addLinkRoutes(api, routes)
	routes.Access = web.Users()
	s.addAccountRoutes(api, routes)
	s.addSelfRoutes(api, routes)
	s.addAddressRoutes(api, routes)
}

func (s *Service) addLoginRoutes(api *web.API, routes web.Group) {
	web.Handle(api, routes.Post("/auth/signup", "signUp", "Create a customer's account", http.StatusCreated),
		func(ctx context.Context, in *signupRequest) (Identity, error) {
			return s.signUp(ctx, api.ClientAddress(ctx), in.Key, in.Body)
		})
	web.HandleWhole(api, routes.Post("/auth/login", "logIn", "Get tokens for an email and a password", http.StatusOK),
		func(ctx context.Context, in *struct{ Body Credentials }) (*tokensReply, error) {
			return uncached(s.logIn(ctx, api.ClientAddress(ctx), in.Body))
		})
	web.HandleWhole(api, routes.Post("/auth/refresh", "refreshTokens", "Swap a refresh token for new tokens", http.StatusOK),
		func(ctx context.Context, in *refreshRequest) (*tokensReply, error) {
			return uncached(s.refresh(ctx, in.Body.RefreshToken))
		})
	web.HandleEmpty(api, routes.Post("/auth/logout", "logOut", "End a sign-in and its tokens", http.StatusNoContent),
		func(ctx context.Context, in *refreshRequest) error {
			// An unknown token is no error, so that a logout can be repeated. But an access token sent by mistake would
			// then end nothing and still report success.
			if token.LooksSigned(string(in.Body.RefreshToken)) {
				return apperr.InvalidField("refreshToken", "ACCESS_TOKEN_GIVEN",
					"is an access token; send the refresh token that came with it")
			}
			return s.logOut(ctx, in.Body.RefreshToken)
		})
}

type userPath struct {
	ID string `path:"userId"`
}

type userQuery struct {
	web.Paging
	Email     string     `query:"email" maxLength:"254" doc:"An address or a part of one, in any case."`
	Words     string     `query:"q" maxLength:"254" doc:"Words that must each be part of the email or the name."`
	Role      token.Role `query:"role" enum:"CUSTOMER,OWNER,ADMIN"`
	Suspended string     `query:"suspended" enum:"true,false"`
}

func (q userQuery) filter() Filter {
	filter := Filter{EmailPart: q.Email, Words: q.Words, Role: q.Role}
	if q.Suspended != "" {
		filter.Suspended = new(q.Suspended == "true")
	}
	return filter
}

type userPatch struct {
	ID   string `path:"userId"`
	Body struct {
		Role      token.Role           `json:"role,omitempty" enum:"CUSTOMER,OWNER,ADMIN" doc:"Only for admins."`
		Name      web.Nullable[string] `json:"name,omitzero" required:"false"`
		Language  web.Nullable[string] `json:"language,omitzero" required:"false" doc:"ko or en; null for the shop's own."`
		Suspended *bool                `json:"suspended,omitempty" doc:"Only for admins. It ends the user's sign-ins."`
	}
}

func (s *Service) addAccountRoutes(api *web.API, routes web.Group) {
	web.Handle(api, routes.Get("/users", "listUsers", "List and search users").For(web.Admins()),
		func(ctx context.Context, in *userQuery) (db.Page[Account], error) {
			return s.list(ctx, web.UserOf(ctx).ID, in.filter(), in.Window())
		})
	web.Handle(api, routes.Get("/users/me", "getOwnUser", "Show the caller's account"),
		func(ctx context.Context, _ *web.None) (Account, error) {
			return findAccount(ctx, s.db, web.UserOf(ctx).ID)
		})
	web.Handle(api, routes.Get("/users/{userId}", "getUser", "Show a user, to themself or an admin"),
		func(ctx context.Context, in *userPath) (Account, error) {
			id, err := parseUserID(in.ID)
			if err != nil {
				return Account{}, err
			}
			return s.show(ctx, web.UserOf(ctx).ID, id)
		})
	web.Handle(api, routes.Patch("/users/{userId}", "updateUser", "Change a user's name, language or role, or suspend them"),
		func(ctx context.Context, in *userPatch) (Account, error) {
			if in.ID == "me" {
				in.ID = web.UserOf(ctx).ID
			}
			id, err := parseUserID(in.ID)
			if err != nil {
				return Account{}, err
			}
			c := change{
				role: in.Body.Role, name: in.Body.Name.Pointer(), language: in.Body.Language.Pointer(),
				suspended: in.Body.Suspended,
			}
			return s.update(ctx, web.UserOf(ctx).ID, id, c)
		})
}
