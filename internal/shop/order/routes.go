package order

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/dates"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

type placeRequest struct {
	web.Idempotent
	Body Basket
}

type listQuery struct {
	web.Paging
	Filter
}

type orderQuery struct {
	ID   string `path:"orderId"`
	Wait string `query:"wait" doc:"Such as 5s: holds the answer until the order can be paid or has ended. It is cut to fit http.timeout."`
}

type orderPath struct {
	ID string `path:"orderId"`
}

// AddRoutes serves /api/v1/orders.
func (s *Service) AddRoutes(api *web.API) {
	routes := web.Group{Prefix: "/api/v1/orders", Tag: "Shop: orders", Access: web.Users()}

	placing := routes.Post("", "placeOrder", "Place an order", http.StatusCreated)
	api.Shed(placing, s.shed)
	web.Handle(api, placing,
		func(ctx context.Context, in *placeRequest) (WholeOrder, error) {
			return s.placeIfAdmitted(ctx, api, in)
		})
	web.Handle(api, routes.Get("", "listOrders", "List your orders and those of your stores, or as an admin all"), s.list)
	web.Handle(api, routes.Get("/{orderId}", "getOrder", "Show an order, or wait until it can be paid"), s.show)
	web.Handle(api, routes.Post("/{orderId}/cancel", "cancelOrder", "Cancel an order, and refund it if paid", http.StatusOK),
		func(ctx context.Context, in *orderPath) (WholeOrder, error) {
			o, err := s.CancelFor(ctx, web.UserOf(ctx), web.ActorOf(ctx), in.ID)
			if err != nil {
				return WholeOrder{}, err
			}
			return s.answer(ctx, o)
		})

	internal := web.Group{Prefix: "/api/v1/internal", Tag: "Shop: between services", Access: web.Services()}
	web.HandleEmpty(api, internal.Post("/close-gate", "closeGate",
		"Take no more orders for a store that is being deleted", http.StatusNoContent).WithForeignBody(),
		func(ctx context.Context, in *struct{ Body event.Store }) error {
			if err := in.Body.Validate(); err != nil {
				return apperr.InField("body", err)
			}
			return s.CloseGate(ctx, in.Body)
		})
}

func (s *Service) answer(ctx context.Context, o Order) (WholeOrder, error) {
	return s.wholeOne(ctx, o.seenBy(web.UserOf(ctx)), lang.Code(web.UserOf(ctx).Language))
}

func (s *Service) list(ctx context.Context, in *listQuery) (db.Page[WholeOrder], error) {
	return s.ListOrders(ctx, web.UserOf(ctx), in.Filter, in.Window())
}

func (s *Service) show(ctx context.Context, in *orderQuery) (WholeOrder, error) {
	patience, err := parseWait(in.Wait)
	if err != nil {
		return WholeOrder{}, err
	}
	var o Order
	id, _ := event.ParseID(in.ID)
	err = s.waiters.Until(ctx, id, patience, func() (done bool, err error) {
		o, err = findOrder(ctx, s.db, id)
		return o.Status.answered(), cmp.Or(err, o.checkViewer(web.UserOf(ctx)))
	})
	if err != nil {
		return WholeOrder{}, err
	}
	return s.answer(ctx, o)
}

// parseWait reads a bare number as seconds.
func parseWait(text string) (time.Duration, error) {
	for _, candidate := range []string{cmp.Or(text, "0"), text + "s"} {
		if wait, err := dates.ParseDuration(candidate); err == nil && wait >= 0 {
			return wait, nil
		}
	}
	return 0, apperr.InvalidField("wait", "NOT_A_WAIT", "must be a length of time, such as 5s")
}
