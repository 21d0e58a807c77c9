package payment

import (
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

type acceptanceInput struct {
	ID   string `path:"paymentId"`
	Body struct {
		RefundedAmount int64 `json:"refundedAmount" minimum:"1" doc:"The payment's refundedAmount as you saw it."`
	}
}

// addBooksRoutes serves what an admin needs where Pabal's books and Toss's differ.
func (s *Service) addBooksRoutes(api *web.API, routes web.Group) {
	routes.Access = web.Admins()
	web.Handle(api, routes.Post("/{paymentId}/accept-partial-refund", "acceptPartialRefund", "Accept a partial refund made at Toss as final", http.StatusOK),
		func(ctx context.Context, in *acceptanceInput) (WholePayment, error) {
			p, err := s.AcceptPartialRefund(ctx, in.ID, in.Body.RefundedAmount, web.ActorOf(ctx))
			return s.whole(p), err
		})
	web.Handle(api, routes.Get("/reconciliation", "getReconciliation", "Say when the payments last agreed with Toss's books"),
		func(ctx context.Context, _ *struct{}) (Reconciliation, error) {
			summary, err := s.Summarise(ctx)
			return summary.Reconciliation, err
		})
	web.Handle(api, routes.Get("/unknown-charges", "listUnknownCharges", "List the charges at Toss that belong to no payment"),
		func(ctx context.Context, in *struct{ web.Paging }) (db.Page[UnknownCharge], error) {
			return s.ListUnknownCharges(ctx, in.Window())
		})
}
