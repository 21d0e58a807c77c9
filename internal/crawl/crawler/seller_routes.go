package crawler

import (
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

type addSellerRequest struct {
	web.Idempotent
	Body struct {
		Login string `json:"mustItSellerName" doc:"The seller's login on MustIt."`
		Name  string `json:"sellerName,omitempty" nullable:"true" doc:"The login, if left out."`
	}
}

type sellerQuery struct {
	web.Paging
	sellers.Filter
}

type sellerPath struct {
	ID int64 `path:"sellerId"`
}

type editSellerRequest struct {
	ID   int64 `path:"sellerId"`
	Body struct {
		Login *string              `json:"mustItSellerName,omitempty" doc:"The products and their history follow. Other than in case, only while the seller has no unfinished run."`
		Name  web.Nullable[string] `json:"sellerName,omitzero"`
	}
}

func (r routes) addSellerRoutes() {
	web.Handle(r.api, r.Post("/sellers", "addSeller", "Register a seller", http.StatusCreated),
		func(ctx context.Context, in *addSellerRequest) (Wrapped[sellers.Seller], error) {
			return createOnce(ctx, r, in.Idempotent, func(ctx context.Context, tx *db.Tx) (sellers.Seller, error) {
				return sellers.Add(ctx, tx, in.Body.Login, in.Body.Name)
			})
		})
	web.Handle(r.api, r.Get("/sellers", "listSellers", "List sellers"),
		func(ctx context.Context, in *sellerQuery) (db.Page[sellers.Seller], error) {
			return r.Sellers.List(ctx, in.Filter, in.Window())
		})
	handleOne(r, r.Get("/sellers/{sellerId}", "getSeller", "Show a seller"),
		func(ctx context.Context, in *sellerPath) (sellers.Seller, error) {
			return sellers.Find(ctx, r.db, in.ID)
		})
	handleOne(r, r.Patch("/sellers/{sellerId}", "editSeller", "Rename a seller"),
		func(ctx context.Context, in *editSellerRequest) (sellers.Seller, error) {
			return r.Sellers.Edit(ctx, in.ID, sellers.Edit{Login: in.Body.Login, Name: in.Body.Name.Pointer()})
		})
}

// ScheduleFields are what creating and changing a schedule have in common. null resets any but the status.
type ScheduleFields struct {
	Name           web.Nullable[string]    `json:"name,omitzero"`
	CronExpression web.Nullable[string]    `json:"cronExpression,omitzero" doc:"5 fields, 6 with seconds first, cron(...) or rate(...). With none, it fires only when triggered."`
	Timezone       web.Nullable[string]    `json:"timezone,omitzero" doc:"An IANA zone; by default the setting timezone."`
	RefreshAfter   web.Nullable[string]    `json:"refreshAfter,omitzero" doc:"Such as 30m, 6h or 2d; by default the setting crawl.refresh_after."`
	Status         *sellers.ScheduleStatus `json:"status,omitempty" enum:"ACTIVE,INACTIVE"`
}

func (f ScheduleFields) edit() sellers.ScheduleEdit {
	return sellers.ScheduleEdit{
		Name: f.Name.Pointer(), CronExpression: f.CronExpression.Pointer(), Timezone: f.Timezone.Pointer(),
		RefreshAfter: f.RefreshAfter.Pointer(), Status: f.Status,
	}
}

type addScheduleRequest struct {
	web.Idempotent
	Body struct {
		SellerID int64 `json:"sellerId" minimum:"1"`
		ScheduleFields
	}
}

type scheduleQuery struct {
	web.Paging
	SellerID int64                  `query:"sellerId" minimum:"1"`
	Status   sellers.ScheduleStatus `query:"status" enum:"ACTIVE,INACTIVE"`
}

type schedulePath struct {
	ID int64 `path:"crawlScheduleId"`
}

type editScheduleRequest struct {
	ID   int64 `path:"crawlScheduleId"`
	Body ScheduleFields
}

func (r routes) addScheduleRoutes() {
	web.Handle(r.api, r.Post("/schedules", "addSchedule", "Give a seller a schedule", http.StatusCreated),
		func(ctx context.Context, in *addScheduleRequest) (Wrapped[sellers.Schedule], error) {
			return createOnce(ctx, r, in.Idempotent, func(ctx context.Context, tx *db.Tx) (sellers.Schedule, error) {
				return r.Sellers.AddSchedule(ctx, tx, in.Body.SellerID, in.Body.edit())
			})
		})
	web.Handle(r.api, r.Get("/schedules", "listSchedules", "List schedules"),
		func(ctx context.Context, in *scheduleQuery) (db.Page[sellers.Schedule], error) {
			return r.Sellers.ListSchedules(ctx, in.SellerID, in.Status, in.Window())
		})
	handleOne(r, r.Get("/schedules/{crawlScheduleId}", "getSchedule", "Show a schedule"),
		func(ctx context.Context, in *schedulePath) (sellers.Schedule, error) {
			return r.Sellers.DescribeSchedule(ctx, r.db, in.ID)
		})
	handleOne(r, r.Patch("/schedules/{crawlScheduleId}", "editSchedule", "Change, pause or resume a schedule"),
		func(ctx context.Context, in *editScheduleRequest) (sellers.Schedule, error) {
			return r.Sellers.EditSchedule(ctx, in.ID, in.Body.edit())
		})
	web.HandleEmpty(r.api, r.Delete("/schedules/{crawlScheduleId}", "deleteSchedule", "Delete a schedule"),
		func(ctx context.Context, in *schedulePath) error { return r.Sellers.DeleteSchedule(ctx, in.ID) })
}
