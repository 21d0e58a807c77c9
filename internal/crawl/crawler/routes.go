package crawler

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/dates"
)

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
	r.addAnswerRoutes()
	watch.AddRoutes(api, r.Group, s.Watches)
}

// handleOne adds a route that answers with one wrapped object.
func handleOne[In, T any](r routes, route web.Route, handler func(context.Context, *In) (T, error)) {
	web.Handle(r.api, route, func(ctx context.Context, in *In) (web.Wrapped[T], error) {
		data, err := handler(ctx, in)
		return web.Wrap(ctx, data, r.db.Now()), err
	})
}

// createOnce runs a POST's work so that a repeat gets the first answer, byte for byte.
func createOnce[T any](ctx context.Context, r routes, in web.Idempotent, work func(context.Context, *db.Tx) (T, error),
	keys ...idempotency.Key) (web.Wrapped[T], error) {
	return web.Idempotently(ctx, r.api, in, func(ctx context.Context, tx *db.Tx) (web.Wrapped[T], error) {
		data, err := work(ctx, tx)
		return web.Wrap(ctx, data, tx.Now()), err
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
	Brand    string                `query:"brand" maxLength:"200" doc:"In any case, or by its Korean name."`
}

type productPath struct {
	ItemNo int64 `path:"itemNo"`
}

// Week is the period of the drops and of the report, unless another is asked for.
const Week = 7 * 24 * time.Hour

// Period bounds a list in time, as typed.
type Period struct {
	Since string `query:"since" doc:"An RFC 3339 time, a day in the server's time zone, or an age such as 7d."`
	Until string `query:"until" doc:"In the same forms. A day is included whole."`
}

// Read returns the period's start and the first moment after it. Each is zero if it was left out.
func (p Period) Read(now time.Time, zone *time.Location) (since, until time.Time, err error) {
	if p.Since != "" {
		if since, err = dates.ParseSince(p.Since, now, zone); err != nil {
			return since, until, apperr.InField("since", err)
		}
	}
	if p.Until != "" {
		if until, err = dates.ParseUntil(p.Until, now, zone); err != nil {
			return since, until, apperr.InField("until", err)
		}
		if !until.After(since) {
			return since, until, apperr.InvalidField("until", "ENDS_BEFORE_IT_BEGINS", "must be later than the start")
		}
	}
	return since.UTC(), until.UTC(), nil
}

// ChangeQuery is all that selects and orders a list of changes, as typed.
type ChangeQuery struct {
	catalog.Criteria
	Period
	Sort string `query:"sort" enum:"drop" doc:"drop keeps the moves of prices, largest drop first. By default the newest come first."`
}

// Read checks the query.
func (q ChangeQuery) Read(now time.Time, zone *time.Location) (filter catalog.ChangeFilter, err error) {
	if filter, err = q.Filter(); err != nil {
		return filter, err
	}
	if filter.ByDrop = q.Sort == "drop"; !filter.ByDrop && q.Sort != "" {
		return filter, apperr.InvalidField("sort", "NOT_A_SORT", "must be drop, or be left out")
	}
	filter.Since, filter.Until, err = q.Period.Read(now, zone)
	return filter, err
}

type changeQuery struct {
	web.Paging
	ChangeQuery
}

func (r routes) addProductRoutes() {
	web.Handle(r.api, r.Get("/products", "listCrawledProducts", "List and search products"),
		func(ctx context.Context, in *productQuery) (db.Page[catalog.Product], error) {
			filter := catalog.ProductFilter{SellerID: in.SellerID, Status: in.Status, Words: in.Words, Brand: in.Brand}
			return r.Catalog.ListProducts(ctx, filter, in.Window())
		})
	handleOne(r, r.Get("/products/{itemNo}", "getCrawledProduct", "Show a product"),
		func(ctx context.Context, in *productPath) (catalog.Product, error) {
			return r.Catalog.FindProduct(ctx, in.ItemNo)
		})
	web.Handle(r.api, r.Get("/changes", "listChanges", "List changes"),
		func(ctx context.Context, in *changeQuery) (db.Page[catalog.Change], error) {
			filter, err := in.Read(r.db.Now(), r.options.Zone)
			if err != nil {
				return db.Page[catalog.Change]{}, err
			}
			return r.Catalog.ListChanges(ctx, filter, in.Window())
		})
}
