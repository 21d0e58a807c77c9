package user

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

type userPath struct {
	ID string `path:"userId"`
}

type userQuery struct {
	web.Paging
	Email string `query:"email" maxLength:"254" doc:"An address or a part of one, in any case."`
}

type userPatch struct {
	ID   string `path:"userId"`
	Body struct {
		Role     token.Role           `json:"role,omitempty" enum:"CUSTOMER,OWNER,ADMIN" doc:"Only for admins."`
		Name     web.Nullable[string] `json:"name,omitzero" required:"false"`
		Language web.Nullable[string] `json:"language,omitzero" required:"false" doc:"ko or en; null for the shop's own."`
	}
}

func (s *Service) addAccountRoutes(api *web.API, routes web.Group) {
	web.Handle(api, routes.Get("/users", "listUsers", "List and search users").For(web.Admins()),
		func(ctx context.Context, in *userQuery) (db.Page[Account], error) {
			return s.list(ctx, web.UserOf(ctx).ID, in.Email, in.Window())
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
	web.Handle(api, routes.Patch("/users/{userId}", "updateUser", "Change a user's name, language or role"),
		func(ctx context.Context, in *userPatch) (Account, error) {
			if in.ID == "me" {
				in.ID = web.UserOf(ctx).ID
			}
			id, err := parseUserID(in.ID)
			if err != nil {
				return Account{}, err
			}
			c := change{role: in.Body.Role, name: in.Body.Name.Pointer(), language: in.Body.Language.Pointer()}
			return s.update(ctx, web.UserOf(ctx).ID, id, c)
		})
}
