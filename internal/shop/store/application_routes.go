package store

import (
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

type applyRequest struct {
	web.Idempotent
	Body Proposal
}

type applicationsQuery struct {
	web.Paging
	Status event.ApplicationStatus `query:"status" enum:"PENDING,APPROVED,REJECTED"`
}

type applicationPath struct {
	ID string `path:"applicationId"`
}

// ApplicationApproval holds the terms on which an applicant may sell.
type ApplicationApproval struct {
	CommissionPercent float64 `json:"commissionPercent,omitempty" minimum:"0" maximum:"100" doc:"At most two decimals."`
}

// ApplicationRejection says why an applicant may not sell.
type ApplicationRejection struct {
	Note string `json:"note,omitempty" doc:"The applicant sees it."`
}

type approveRequest struct {
	ID   string `path:"applicationId"`
	Body ApplicationApproval
}

type rejectRequest struct {
	ID   string `path:"applicationId"`
	Body ApplicationRejection
}

func (s *Service) addApplicationRoutes(api *web.API) {
	routes := web.Group{Prefix: "/api/v1/store-applications", Tag: "Shop: stores", Access: web.Users()}

	web.Handle(api, routes.Post("", "applyToSell", "Apply to sell", http.StatusCreated),
		func(ctx context.Context, in *applyRequest) (Application, error) {
			user := web.UserOf(ctx)
			proposal, err := in.Body.checked(user)
			if err != nil {
				return Application{}, err
			}
			// As with a new store, the stored answer leaves out what is personal, and the request supplies it.
			a, err := web.Idempotently(ctx, api, in.Idempotent, func(ctx context.Context, tx *db.Tx) (Application, error) {
				a, err := s.apply(ctx, tx, user.ID, proposal)
				a.Proposal = Proposal{}
				return a, err
			})
			a.Proposal = proposal
			return a, err
		})
	web.Handle(api, routes.Get("", "listStoreApplications", "List your applications to sell, or as an admin all"),
		func(ctx context.Context, in *applicationsQuery) (db.Page[Application], error) {
			return s.ListApplications(ctx, web.UserOf(ctx), in.Status, in.Window())
		})
	web.Handle(api, routes.Get("/{applicationId}", "getStoreApplication", "Show one of your applications to sell"),
		func(ctx context.Context, in *applicationPath) (Application, error) {
			a, err := findApplication(ctx, s.db, in.ID)
			if err == nil && !web.UserOf(ctx).ActsFor(a.UserID) {
				err = apperr.New(apperr.Forbidden, "FORBIDDEN", "this application is another user's")
			}
			return a, err
		})

	routes.Access = web.Admins()
	web.Handle(api, routes.Post("/{applicationId}/approve", "approveStoreApplication",
		"Approve an application, and so open its store", http.StatusOK),
		func(ctx context.Context, in *approveRequest) (Application, error) {
			return s.Approve(ctx, in.ID, in.Body)
		})
	web.Handle(api, routes.Post("/{applicationId}/reject", "rejectStoreApplication", "Reject an application", http.StatusOK),
		func(ctx context.Context, in *rejectRequest) (Application, error) {
			return s.Reject(ctx, in.ID, in.Body)
		})
}
