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

// addAdminRoutes serves the routes with which admins find and fix payments.
func (s *Service) addAdminRoutes(api *web.API, routes web.Group) {
	routes.Access = web.Admins()
	web.Handle(api, routes.Get("", "listPayments", "List payments, such as those that need a person"),
		func(ctx context.Context, in *listQuery) (db.Page[WholePayment], error) {
			page, err := s.ListPayments(ctx, in.Filter, in.Window())
			wholes := make([]WholePayment, len(page.Content))
			for i, p := range page.Content {
				wholes[i] = s.whole(p)
			}
			return db.WithContent(page, wholes), err
		})
	web.Handle(api, routes.Post("/{paymentId}/outside-refund", "recordOutsideRefund",
		"Record that a refund which Toss refused was made another way", http.StatusOK),
		func(ctx context.Context, in *outsideRefundInput) (WholePayment, error) {
			p, err := s.RecordOutsideRefund(ctx, in.ID, in.Body.Note, web.ActorOf(ctx))
			return s.whole(p), err
		})
	web.Handle(api, routes.Post("/{paymentId}/accept-partial-refund", "acceptPartialRefund",
		"Accept a partial refund made at Toss as final", http.StatusOK),
		func(ctx context.Context, in *acceptanceInput) (WholePayment, error) {
			p, err := s.AcceptPartialRefund(ctx, in.ID, in.Body.RefundedAmount, web.ActorOf(ctx))
			return s.whole(p), err
		})
	web.Handle(api, routes.Get("/reconciliation", "getReconciliation", "Say when the payments last agreed with Toss"),
		func(ctx context.Context, _ *struct{}) (Reconciliation, error) {
			summary, err := s.Summarise(ctx)
			return summary.Reconciliation, err
		})
	web.Handle(api, routes.Get("/unknown-charges", "listUnknownCharges", "List Toss's charges that match no payment"),
		func(ctx context.Context, in *struct{ web.Paging }) (db.Page[UnknownCharge], error) {
			return s.ListUnknownCharges(ctx, in.Window())
		})
}
