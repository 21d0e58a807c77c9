package payment

import (
	"cmp"
	"context"
	"crypto/subtle"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/payment/toss"
)

// Request asks for a payment to be confirmed. It has no amount: that is the order's.
type Request struct {
	PaymentID  string `json:"paymentId"`
	OrderID    string `json:"orderId"`
	Method     string `json:"method,omitempty" maxLength:"64" doc:"Kept until Toss says which it was."`
	PaymentKey string `json:"paymentKey" doc:"From Toss's payment window."`
}

// Completion asks whether a payment has gone through.
type Completion struct {
	PaymentID      string `json:"paymentId"`
	ApprovalNumber string `json:"pgApprovalNumber" doc:"The paymentKey. It is compared, never trusted."`
}

func (r Request) checked() (_ Request, err error) {
	if r.PaymentID, err = web.UUIDField("paymentId", r.PaymentID); err != nil {
		return r, err
	}
	if r.OrderID, err = web.UUIDField("orderId", r.OrderID); err != nil {
		return r, err
	}
	r.Method, r.PaymentKey = text.Name(r.Method), strings.TrimSpace(r.PaymentKey)
	if err := toss.CheckKey(r.PaymentKey); err != nil {
		return r, apperr.InvalidField("paymentKey", "NOT_A_PAYMENT_KEY",
			"must be the key that Toss's payment window returned")
	}
	return r, nil
}

func (p Payment) hasKey(key string) bool {
	return p.key != "" && subtle.ConstantTimeCompare([]byte(p.key), []byte(key)) == 1
}

func (p Payment) errCancelled() error {
	if p.RefundedAt != nil {
		return apperr.New(apperr.Conflict, "PAYMENT_CANCELLED", "the order is cancelled, and the payment has been refunded")
	}
	return apperr.New(apperr.Conflict, "PAYMENT_CANCELLED", "the order is cancelled, and can no longer be paid")
}

func (p Payment) errFailed(kind apperr.Kind) error {
	refusal := apperr.New(kind, "PAYMENT_FAILED",
		"%s. A failed order cannot be paid again; place a new one.", p.FailureReason.Words(lang.English))
	refusal.Reason = string(*p.FailureReason)
	return refusal
}

// admitRequest decides whether /request is allowed in the payment's state, and reports whether it is the first.
func (p Payment) admitRequest(r Request, expired bool) (first bool, err error) {
	switch {
	case r.OrderID != p.OrderID:
		return false, apperr.InvalidField("orderId", "OTHER_ORDER", "is not the order of this payment")
	case p.Status == Cancelled:
		return false, p.errCancelled()
	case p.Status == Failed:
		return false, p.errFailed(apperr.Conflict)
	case p.Status == Waiting && expired:
		return false, apperr.New(apperr.Conflict, "PAYMENT_EXPIRED",
			"the time to pay this order has passed; place a new one")
	case p.Status != Waiting && !p.hasKey(r.PaymentKey):
		return false, apperr.New(apperr.Conflict, "PAYMENT_ALREADY_REQUESTED",
			"this payment was requested with another paymentKey")
	}
	return p.Status == Waiting, nil
}

// admitCompletion decides whether /complete is allowed in the payment's state.
func (p Payment) admitCompletion(number string) error {
	switch {
	case p.Status == Waiting:
		return apperr.New(apperr.Conflict, "PAYMENT_NOT_REQUESTED",
			"this payment has not been requested; call /api/v1/payments/request first")
	case (p.Status == Requested || p.Status == Completed) && !p.hasKey(strings.TrimSpace(number)):
		return apperr.New(apperr.Invalid, "APPROVAL_NUMBER_MISMATCH", "pgApprovalNumber is not that of this payment")
	}
	return nil
}

func (s *Service) expiresAt(p Payment) time.Time { return p.orderedAt.Add(s.options.Window) }

func (p Payment) checkPayer(user token.User) error {
	if p.UserID != user.ID {
		return apperr.New(apperr.Forbidden, "FORBIDDEN", "only its customer can pay an order")
	}
	return nil
}

// request commits PAYMENT_REQUEST with the key before Toss hears of it, so no charge is ever unrecorded.
func (s *Service) request(ctx context.Context, user token.User, r Request) (Payment, error) {
	var (
		p     Payment
		first bool
	)
	err := s.take(ctx, turn{paymentID: r.PaymentID, key: r.PaymentKey}, func(ctx context.Context, tx *db.Tx, t turn) error {
		before := *t.payment
		err := before.checkPayer(user)
		if err != nil {
			return err
		}
		p = before
		if first, err = before.admitRequest(r, !tx.Now().Before(s.expiresAt(before))); !first {
			return err
		}
		if !s.Enabled() {
			return apperr.New(apperr.Unavailable, "PAYMENTS_NOT_CONFIGURED",
				"payments are off, because the setting shop.toss_secret_key is empty").WithRetryAfter(time.Minute)
		}
		p.request(r.PaymentKey, r.Method, tx.Now())
		if t.lost {
			p.rejectKey(tx.Now())
			return s.save(ctx, tx, before, p)
		}
		return s.saveAndCheck(ctx, tx, before, &p)
	})
	if err != nil || !first {
		return p, err
	}
	return s.awaitCheck(ctx, p)
}

func (s *Service) complete(ctx context.Context, user token.User, c Completion) (Payment, error) {
	id, err := web.UUIDField("paymentId", c.PaymentID)
	if err != nil {
		return Payment{}, err
	}
	p, err := db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Payment, error) {
		p, err := lockPayment(ctx, tx, id)
		if err := cmp.Or(err, p.checkPayer(user)); err != nil {
			return p, err
		}
		if err := p.admitCompletion(c.ApprovalNumber); err != nil || p.Status != Requested {
			return p, err
		}
		err = s.ensureCheck(ctx, tx, &p)
		return p, err
	})
	if err != nil {
		return p, err
	}
	return s.awaitCheck(ctx, p)
}

// awaitCheck returns the payment once it has an outcome, the check last asked for has ended, or patience runs out.
func (s *Service) awaitCheck(ctx context.Context, p Payment) (Payment, error) {
	if p.Status != Requested {
		return p, nil
	}
	id, asked := p.ID, p.followUp.Asked
	err := s.waiters.Until(ctx, id, s.options.Patience, func() (done bool, err error) {
		p, err = s.find(ctx, id)
		undecided := p.Status == Requested || (p.Status == Completed && p.cancelRequested())
		return !undecided || p.followUp.Ended >= asked, err
	})
	return p, err
}
