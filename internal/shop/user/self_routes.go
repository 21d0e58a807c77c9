package user

import (
	"cmp"
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/shop/contact"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

type forgotRequest struct {
	Body struct {
		Email string `json:"email"`
	}
}

type resetRequest struct {
	Body struct {
		Token    string `json:"token" doc:"From the mail, or from pabal shop users reset."`
		Password string `json:"password" doc:"The new one."`
	}
}

type verifyRequest struct {
	Body struct {
		Token string `json:"token" doc:"From the mail."`
	}
}

// addLinkRoutes adds the routes of users who need not be signed in.
func (s *Service) addLinkRoutes(api *web.API, routes web.Group) {
	web.HandleEmpty(api, routes.Post("/auth/password/forgot", "forgotPassword",
		"Mail a link that resets a password, if the address has an account", http.StatusAccepted),
		func(ctx context.Context, in *forgotRequest) error {
			return s.forgot(ctx, api.ClientAddress(ctx), in.Body.Email)
		})
	web.HandleEmpty(api, routes.Post("/auth/password/reset", "resetPassword",
		"Set a password with a link's token, and end every sign-in", http.StatusNoContent),
		func(ctx context.Context, in *resetRequest) error {
			return s.reset(ctx, in.Body.Token, in.Body.Password)
		})
	web.HandleEmpty(api, routes.Post("/auth/verify", "verifyEmail",
		"Verify an email address with a link's token", http.StatusNoContent),
		func(ctx context.Context, in *verifyRequest) error { return s.verify(ctx, in.Body.Token) })
}

type changeRequest struct {
	Body struct {
		CurrentPassword string `json:"currentPassword"`
		Password        string `json:"password" doc:"The new one."`
	}
}

type leaveRequest struct {
	Body struct {
		Password string `json:"password"`
	}
}

func (s *Service) addSelfRoutes(api *web.API, routes web.Group) {
	web.HandleEmpty(api, routes.Post("/auth/password/change", "changePassword",
		"Change the caller's password, and end their other sign-ins", http.StatusNoContent),
		func(ctx context.Context, in *changeRequest) error {
			return s.changePassword(ctx, api.ClientAddress(ctx), web.UserOf(ctx), in.Body.CurrentPassword, in.Body.Password)
		})
	web.HandleEmpty(api, routes.Post("/auth/verify/resend", "resendVerification",
		"Mail the caller another link that verifies their address", http.StatusAccepted),
		func(ctx context.Context, _ *web.None) error { return s.resendVerification(ctx, web.UserOf(ctx).ID) })
	web.HandleEmpty(api, routes.Delete("/users/me", "deleteOwnUser", "Leave the shop, and be erased"),
		func(ctx context.Context, in *leaveRequest) error {
			return s.leave(ctx, api.ClientAddress(ctx), web.UserOf(ctx).ID, in.Body.Password)
		})
}

type addressPath struct {
	ID string `path:"addressId"`
}

type addressEdit struct {
	ID   string `path:"addressId"`
	Body contact.Address
}

// addressID turns what is no id into one that matches no row.
func addressID(typed string) string {
	id, _ := event.ParseID(typed)
	return cmp.Or(id, "-")
}

func (s *Service) addAddressRoutes(api *web.API, routes web.Group) {
	web.Handle(api, routes.Get("/users/me/addresses", "listAddresses", "List the caller's saved addresses, latest first"),
		func(ctx context.Context, in *struct{ web.Paging }) (db.Page[SavedAddress], error) {
			saved, err := addressesOf(ctx, s.db, web.UserOf(ctx).ID)
			return db.PageOf(saved, in.Window()), err
		})
	web.Handle(api, routes.Post("/users/me/addresses", "saveAddress",
		"Save an address, or move a saved one to the front", http.StatusCreated),
		func(ctx context.Context, in *struct{ Body contact.Address }) (SavedAddress, error) {
			return s.saveAddress(ctx, web.UserOf(ctx).ID, "", in.Body)
		})
	web.Handle(api, routes.Patch("/users/me/addresses/{addressId}", "replaceAddress", "Replace a saved address"),
		func(ctx context.Context, in *addressEdit) (SavedAddress, error) {
			return s.saveAddress(ctx, web.UserOf(ctx).ID, addressID(in.ID), in.Body)
		})
	web.HandleEmpty(api, routes.Delete("/users/me/addresses/{addressId}", "deleteAddress", "Delete a saved address"),
		func(ctx context.Context, in *addressPath) error {
			return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
				return deleteAddress(ctx, tx, web.UserOf(ctx).ID, addressID(in.ID))
			})
		})
}
