package crawler

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/dates"
)

// Wrapped is the form of every single object under /api/v1/crawl.
type Wrapped[T any] struct {
	Success   bool      `json:"success"`
	Data      T         `json:"data"`
	Timestamp time.Time `json:"timestamp"`
	RequestID string    `json:"requestId"`
}

type routes struct {
	*Service
	web.Group
	api *web.API
}

// AddRoutes serves /api/v1/crawl.
func (s *Service) AddRoutes(api *web.API) {
	r := routes{Service: s, Group: web.Group{Prefix: "/api/v1/crawl", Tag: "Crawl"}, api: api}
	r.addSellerRoutes()
	r.addScheduleRoutes()
	r.addTaskRoutes()
	r.addRunRoutes()
	r.addProductRoutes()
}

func wrap[T any](ctx context.Context, data T, now time.Time) Wrapped[T] {
	return Wrapped[T]{Success: true, Data: data, Timestamp: now, RequestID: web.RequestID(ctx)}
}

// handleOne adds a route that answers with one wrapped object.
func handleOne[In, T any](r routes, route web.Route, handler func(context.Context, *In) (T, error)) {
	web.Handle(r.api, route, func(ctx context.Context, in *In) (Wrapped[T], error) {
		data, err := handler(ctx, in)
		return wrap(ctx, data, r.db.Now()), err
	})
}

// createOnce runs a POST's work so that a repeat gets the first answer, byte for byte.
func createOnce[T any](ctx context.Context, r routes, in web.Idempotent, work func(context.Context, *db.Tx) (T, error),
	keys ...idempotency.Key) (Wrapped[T], error) {
	return web.Idempotently(ctx, r.api, in, func(ctx context.Context, tx *db.Tx) (Wrapped[T], error) {
		data, err := work(ctx, tx)
		return wrap(ctx, data, tx.Now()), err
	}, keys...)
}

// readTime reads an optional date or time; "" is the zero time.
func (s *Service) readTime(field, typed string) (time.Time, error) {
	if typed == "" {
		return time.Time{}, nil
	}
	at, err := dates.Parse(typed, s.options.Zone)
	if err != nil {
		return at, apperr.InField(field, err)
	}
	return at.UTC(), nil
}

type productQuery struct {
	web.Paging
	SellerID int64                 `query:"sellerId" minimum:"1"`
	Status   catalog.ProductStatus `query:"status" enum:"LISTED,DELISTED"`
	Words    string                `query:"q" maxLength:"200" doc:"Each word must occur in the name, the brand or the item number."`
}

type productPath struct {
	ItemNo int64 `path:"itemNo"`
}

type changeQuery struct {
	web.Paging
	SellerID int64              `query:"sellerId" minimum:"1"`
	ItemNo   int64              `query:"itemNo" minimum:"1"`
	Type     catalog.ChangeType `query:"type" enum:"PRICE,STOCK,SOLD_OUT,RESTOCKED,INFO,NEW,DELISTED,RELISTED"`
	Since    string             `query:"since" doc:"An RFC 3339 time, or a day in the server's time zone."`
}

func (r routes) addProductRoutes() {
	web.Handle(r.api, r.Get("/products", "listCrawledProducts", "List and search products"),
		func(ctx context.Context, in *productQuery) (db.Page[catalog.Product], error) {
			filter := catalog.ProductFilter{SellerID: in.SellerID, Status: in.Status, Words: in.Words}
			return r.Catalog.ListProducts(ctx, filter, in.Window())
		})
	handleOne(r, r.Get("/products/{itemNo}", "getCrawledProduct", "Show a product"),
		func(ctx context.Context, in *productPath) (catalog.Product, error) {
			return r.Catalog.FindProduct(ctx, in.ItemNo)
		})
	web.Handle(r.api, r.Get("/changes", "listChanges", "List changes"),
		func(ctx context.Context, in *changeQuery) (db.Page[catalog.Change], error) {
			since, err := r.readTime("since", in.Since)
			if err != nil {
				return db.Page[catalog.Change]{}, err
			}
			filter := catalog.ChangeFilter{SellerID: in.SellerID, ItemNo: in.ItemNo, Type: in.Type, Since: since}
			return r.Catalog.ListChanges(ctx, filter, in.Window())
		})
}
