package crawler

import (
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

// ShopFields name a new seller, and say how its pages are read.
type ShopFields struct {
	Login           *string `json:"mustItSellerName,omitempty" doc:"The seller's login on MustIt. Give this or url."`
	URL             *string `json:"url,omitempty" doc:"The address of a shop, of one product's page, or of a seller's page on MustIt."`
	PriceSelector   *string `json:"priceSelector,omitempty" doc:"A CSS selector of the price, which beats a page's markup."`
	SoldOutSelector *string `json:"soldOutSelector,omitempty" doc:"A CSS selector that matches only when the item is sold out."`
}

func (f ShopFields) edit() sellers.Edit {
	return sellers.Edit{Login: f.Login, URL: f.URL, PriceSelector: f.PriceSelector, SoldOutSelector: f.SoldOutSelector}
}

type addSellerRequest struct {
	web.Idempotent
	Body struct {
		ShopFields
		Name string `json:"sellerName,omitempty" nullable:"true" doc:"The login or the host, if left out."`
		Own  bool   `json:"own,omitempty" nullable:"true"`
	}
}

type inspectRequest struct{ Body ShopFields }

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
		Login           *string              `json:"mustItSellerName,omitempty" doc:"The products and their history follow. Other than in case, only while the seller has no unfinished run."`
		Name            web.Nullable[string] `json:"sellerName,omitzero"`
		URL             *string              `json:"url,omitempty" doc:"Only while the seller has no unfinished run."`
		PriceSelector   web.Nullable[string] `json:"priceSelector,omitzero"`
		SoldOutSelector web.Nullable[string] `json:"soldOutSelector,omitzero"`
		Own             *bool                `json:"own,omitempty"`
		Status          *sellers.Status      `json:"status,omitempty" enum:"ACTIVE,INACTIVE" doc:"INACTIVE starts no more runs."`
	}
}

func (r routes) addSellerRoutes() {
	web.Handle(r.api, r.Post("/sellers", "addSeller", "Register a seller", http.StatusCreated),
		func(ctx context.Context, in *addSellerRequest) (web.Wrapped[sellers.Seller], error) {
			return createOnce(ctx, r, in.Idempotent, func(ctx context.Context, tx *db.Tx) (sellers.Seller, error) {
				edit := in.Body.edit()
				edit.Name, edit.Own = &in.Body.Name, &in.Body.Own
				return r.Sellers.Add(ctx, tx, edit)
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
	handleOne(r, r.Patch("/sellers/{sellerId}", "editSeller", "Change, pause or resume a seller"),
		func(ctx context.Context, in *editSellerRequest) (sellers.Seller, error) {
			return r.Sellers.Edit(ctx, in.ID, sellers.Edit{
				Login: in.Body.Login, URL: in.Body.URL, Name: in.Body.Name.Pointer(), Own: in.Body.Own, Status: in.Body.Status,
				PriceSelector: in.Body.PriceSelector.Pointer(), SoldOutSelector: in.Body.SoldOutSelector.Pointer(),
			})
		})
	web.HandleEmpty(r.api, r.Delete("/sellers/{sellerId}", "deleteSeller", "Delete a seller with all its data"),
		func(ctx context.Context, in *sellerPath) error { return r.DeleteSeller(ctx, in.ID, BriefWait) })
	handleOne(r, r.Post("/inspect", "inspectShop", "Show what would be read from a shop, and store nothing", http.StatusOK),
		func(ctx context.Context, in *inspectRequest) (Inspection, error) {
			return r.Inspect(ctx, in.Body.edit())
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
		func(ctx context.Context, in *addScheduleRequest) (web.Wrapped[sellers.Schedule], error) {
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
