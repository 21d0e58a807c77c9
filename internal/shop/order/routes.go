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
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

type placeRequest struct {
	web.Idempotent
	Body Basket
}

type listQuery struct {
	web.LongPaging
	Filter
}

type orderQuery struct {
	ID   string `path:"orderId"`
	Wait string `query:"wait" doc:"Such as 5s: holds the answer until the order can be paid or has ended. It is cut to fit http.timeout."`
}

type orderPath struct {
	ID string `path:"orderId"`
}

// AddRoutes serves /api/v1/orders and /api/v1/returns, and the stores' ledgers.
func (s *Service) AddRoutes(api *web.API) {
	routes := web.Group{Prefix: "/api/v1/orders", Tag: "Shop: orders", Access: web.Users()}

	placeOrder := routes.Post("", "placeOrder", "Place an order", http.StatusCreated)
	api.Shed(placeOrder, s.shed)
	web.Handle(api, placeOrder, s.placeIfAdmitted)
	web.Handle(api, routes.Get("", "listOrders", "List your orders and those of your stores, or as an admin all"), s.list)
	web.Handle(api, routes.Get("/{orderId}", "getOrder", "Show an order, or wait until it can be paid"), s.show)
	web.Handle(api, routes.Post("/{orderId}/cancel", "cancelOrder",
		"Cancel an order that has not been sent, and refund it if paid", http.StatusOK), s.answerWith(s.CancelFor))
	s.addFulfilmentRoutes(api, routes)
	s.addReturnRoutes(api)
	s.addLedgerRoutes(api)
	s.addFileRoutes(api, routes)

	internal := web.Group{Prefix: "/api/v1/internal", Tag: "Shop: between services", Access: web.Services()}
	serveCall(api, internal, "/close-gate", "closeGate", "Take no more orders for a store that is being deleted", s.CloseGate)
	serveCall(api, internal, "/follow-store", "followStore", "Take a store's new terms ahead of their event", s.FollowStore)
	serveCall(api, internal, "/close-customer", "closeCustomer", "Take no more orders from a user who is leaving", s.CloseAccount)
}

// serveCall adds a route by which another service calls this one.
func serveCall[T interface{ Validate() error }](api *web.API, routes web.Group, path, id, summary string,
	call func(context.Context, T) error) {
	web.HandleEmpty(api, routes.Post(path, id, summary, http.StatusNoContent).WithForeignBody(),
		func(ctx context.Context, in *struct{ Body T }) error {
			if err := in.Body.Validate(); err != nil {
				return apperr.InField("body", err)
			}
			return call(ctx, in.Body)
		})
}

type shipRequest struct {
	ID   string `path:"orderId"`
	Body Shipment
}

type refundRequest struct {
	web.Idempotent
	ID   string `path:"orderId"`
	Body RefundRequest
}

func (s *Service) addFulfilmentRoutes(api *web.API, routes web.Group) {
	web.Handle(api, routes.Post("/{orderId}/ship", "shipOrder",
		"Record that an order has been sent, or correct its tracking number", http.StatusOK),
		func(ctx context.Context, in *shipRequest) (WholeOrder, error) {
			o, err := s.Ship(ctx, actorOf(ctx), in.ID, in.Body)
			if err != nil {
				return WholeOrder{}, err
			}
			return s.answer(ctx, o)
		})
	web.Handle(api, routes.Post("/{orderId}/deliver", "deliverOrder", "Record that an order has arrived", http.StatusOK),
		s.answerWith(s.Deliver))
	web.Handle(api, routes.Post("/{orderId}/close", "closeOrder",
		"Confirm a purchase, which makes its money the seller's", http.StatusOK), s.answerWith(s.Close))
	web.Handle(api, routes.Post("/{orderId}/refunds", "refundOrder", "Refund some lines, or a sum", http.StatusCreated),
		func(ctx context.Context, in *refundRequest) (Refund, error) {
			r, err := web.Idempotently(ctx, api, in.Idempotent, func(ctx context.Context, tx *db.Tx) (Refund, error) {
				r, err := s.Refund(ctx, tx, actorOf(ctx), in.ID, in.Body)
				r.Reason = "" // it may be personal, so it is not stored for repeats
				return r, err
			})
			r.Reason = text.Name(in.Body.Reason)
			return r, err
		})
}

func actorOf(ctx context.Context) Actor { return Actor{User: web.UserOf(ctx), Name: web.ActorOf(ctx)} }

// answerWith returns the handler of a route that changes an order, and answers with it.
func (s *Service) answerWith(
	change func(context.Context, Actor, string) (Order, error),
) func(context.Context, *orderPath) (WholeOrder, error) {
	return func(ctx context.Context, in *orderPath) (WholeOrder, error) {
		o, err := change(ctx, actorOf(ctx), in.ID)
		if err != nil {
			return WholeOrder{}, err
		}
		return s.answer(ctx, o)
	}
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
		o, err = s.find(ctx, id)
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
