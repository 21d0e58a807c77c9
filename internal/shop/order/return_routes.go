package order

import (
	"cmp"
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

type returnRequest struct {
	web.Idempotent
	ID   string `path:"orderId"`
	Body ReturnRequest
}

type returnsQuery struct {
	web.Paging
	ReturnFilter
}

type returnPath struct {
	ID string `path:"returnId"`
}

type acceptRequest struct {
	ID   string `path:"returnId"`
	Body *Settlement
}

type rejectRequest struct {
	ID   string `path:"returnId"`
	Body struct {
		Note string `json:"note" doc:"Tells the customer why."`
	}
}

func (s *Service) addReturnRoutes(api *web.API) {
	routes := web.Group{Prefix: "/api/v1", Tag: "Shop: returns", Access: web.Users()}
	web.Handle(api, routes.Post("/orders/{orderId}/returns", "requestReturn", "Ask to send units back", http.StatusCreated),
		func(ctx context.Context, in *returnRequest) (Return, error) {
			opened, err := web.Idempotently(ctx, api, in.Idempotent, func(ctx context.Context, tx *db.Tx) (string, error) {
				r, err := s.RequestReturn(ctx, tx, actorOf(ctx), in.ID, in.Body)
				return r.ID, err // only the id is stored for repeats, since a note may be personal
			})
			if err != nil {
				return Return{}, err
			}
			return findReturn(ctx, s.db, opened)
		})
	web.Handle(api, routes.Post("/orders/{orderId}/returns/quote", "quoteReturn",
		"Say what a return would refund, without asking for it", http.StatusOK), s.quoteReturn)
	web.Handle(api, routes.Get("/returns", "listReturns", "List your returns and those of your stores, or as an admin all"),
		func(ctx context.Context, in *returnsQuery) (db.Page[Return], error) {
			return s.ListReturns(ctx, web.UserOf(ctx), in.ReturnFilter, in.Window())
		})
	web.Handle(api, routes.Get("/returns/{returnId}", "getReturn", "Show a return"),
		func(ctx context.Context, in *returnPath) (Return, error) {
			return s.FindReturn(ctx, web.UserOf(ctx), in.ID)
		})
	web.Handle(api, routes.Post("/returns/{returnId}/accept", "acceptReturn", "Accept a return, and refund it", http.StatusOK),
		func(ctx context.Context, in *acceptRequest) (Return, error) {
			return s.AcceptReturn(ctx, actorOf(ctx), in.ID, *cmp.Or(in.Body, &Settlement{}))
		})
	web.Handle(api, routes.Post("/returns/{returnId}/reject", "rejectReturn", "Refuse a return", http.StatusOK),
		func(ctx context.Context, in *rejectRequest) (Return, error) {
			return s.RejectReturn(ctx, actorOf(ctx), in.ID, in.Body.Note)
		})
	web.Handle(api, routes.Post("/returns/{returnId}/withdraw", "withdrawReturn", "Keep the goods after all", http.StatusOK),
		func(ctx context.Context, in *returnPath) (Return, error) {
			return s.WithdrawReturn(ctx, actorOf(ctx), in.ID)
		})
}
