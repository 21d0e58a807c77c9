package payment

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// WholePayment is a payment with what Toss's payment window needs.
type WholePayment struct {
	Payment
	RefundPending  bool      `json:"refundPending" doc:"Toss holds money of it that must go back."`
	RefundDue      int64     `json:"refundDueAmount" doc:"The refund that is being made, or that Toss has refused."`
	ClientKey      string    `json:"clientKey"`
	ExpiresAt      time.Time `json:"expiresAt" doc:"When its payment window ends."`
	ApprovalNumber *string   `json:"pgApprovalNumber" doc:"The paymentKey, once Toss has approved it."`
}

// Outcome answers a request to pay that has not failed.
type Outcome struct {
	PaymentID      string `json:"paymentId"`
	Status         string `json:"status" enum:"COMPLETED,PAYMENT_REQUEST" doc:"PAYMENT_REQUEST, with 202, while the outcome is unknown."`
	ApprovalNumber string `json:"pgApprovalNumber,omitempty"`
}

type outcomeReply struct {
	Status int
	Body   Outcome
}

type paymentPath struct {
	ID string `path:"paymentId"`
}

type listQuery struct {
	web.Paging
	Filter
}

type exportQuery struct {
	web.Exporting
	Filter
}

type outsideRefundInput struct {
	ID   string `path:"paymentId"`
	Body struct {
		Note string `json:"note" doc:"How the money went back, such as a bank transfer's reference."`
	}
}

// webhookInput takes any JSON, since Toss sends many kinds of event and resends those that are refused.
type webhookInput struct{ Body json.RawMessage }

// Receipt answers a webhook. It is the same whether or not the payment is known.
type Receipt struct {
	Received bool `json:"received"`
}

// AddRoutes serves /api/v1/payments.
func (s *Service) AddRoutes(api *web.API) {
	routes := web.Group{Prefix: "/api/v1/payments", Tag: "Shop: payments", Access: web.Users()}
	paying := func(path, id, summary string) web.Route {
		route := routes.Post(path, id, summary, http.StatusOK)
		route.AlsoStatus = http.StatusAccepted
		return route
	}

	web.HandleWhole(api, paying("/request", "requestPayment", "Confirm a payment with Toss"),
		func(ctx context.Context, in *struct{ Body Request }) (*outcomeReply, error) {
			request, err := in.Body.checked()
			if err != nil {
				return nil, err
			}
			return outcomeOf(s.request(ctx, web.UserOf(ctx), request))
		})
	web.HandleWhole(api, paying("/complete", "completePayment", "Get a payment's outcome, asking Toss if need be"),
		func(ctx context.Context, in *struct{ Body Completion }) (*outcomeReply, error) {
			return outcomeOf(s.complete(ctx, web.UserOf(ctx), in.Body))
		})
	web.Handle(api, routes.Get("/{paymentId}", "getPayment", "Show a payment"),
		func(ctx context.Context, in *paymentPath) (WholePayment, error) {
			p, err := s.find(ctx, in.ID)
			if user := web.UserOf(ctx); err == nil && !user.ActsFor(p.UserID) && !user.Manages(p.storeOwnerID) {
				err = apperr.New(apperr.Forbidden, "FORBIDDEN", "this payment belongs to another customer")
			}
			if !web.UserOf(ctx).IsAdmin() {
				p.RecordedBy = nil
			}
			return s.whole(p), err
		})
	web.Handle(api, routes.Get("/window", "getPaymentWindow", "Say whether orders can be paid, and with which SDK"),
		func(context.Context, *struct{}) (Window, error) { return s.window(), nil })
	s.addAdminRoutes(api, routes)
	webhook := routes.Post("/webhook", "tossWebhook", "Receive Toss's webhook, and look the payment up", http.StatusOK)
	web.Handle(api, webhook.For(web.Anyone()).WithForeignBody().WithAnyQuery(),
		func(ctx context.Context, in *webhookInput) (Receipt, error) {
			return Receipt{Received: true}, s.receiveWebhook(ctx, in.Body)
		})
}

func (s *Service) whole(p Payment) WholePayment {
	whole := WholePayment{Payment: p, RefundPending: p.AwaitsRefund(), ExpiresAt: s.expiresAt(p)}
	whole.RefundDue = p.RefundDueAmount()
	whole.ClientKey = s.options.ClientKey.Reveal()
	if p.ApprovedAt != nil {
		whole.ApprovalNumber = &p.key
	}
	return whole
}

func outcomeOf(p Payment, err error) (*outcomeReply, error) {
	switch {
	case err != nil:
		return nil, err
	case p.Status == Completed:
		return &outcomeReply{http.StatusOK, Outcome{PaymentID: p.ID, Status: "COMPLETED", ApprovalNumber: p.key}}, nil
	case p.Status == Failed:
		return nil, p.errFailed(apperr.Invalid)
	case p.Status == Cancelled:
		return nil, p.errCancelled()
	case p.followUp.KeyRefused:
		return nil, apperr.New(apperr.Unavailable, "PAYMENT_HELD", "Toss refuses this shop's shop.toss_secret_key; "+
			"the payment is held, and goes on if that is mended within 10 minutes").WithRetryAfter(10 * time.Second)
	}
	return &outcomeReply{http.StatusAccepted, Outcome{PaymentID: p.ID, Status: string(Requested)}}, nil
}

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
	web.HandleExport(api, routes.Get("/export", "exportPayments", "Export payments"), "payments",
		func(ctx context.Context, in *exportQuery, format sheet.Format, file io.Writer) error {
			_, err := sheet.Export(file, format, s.options.Zone,
				func(visit func([]ExportedPayment) error) error { return s.WalkPayments(ctx, in.Filter, visit) })
			return err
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
