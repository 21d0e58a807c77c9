package payment

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const (
	causeSecretKey     = "toss-secret-key"
	causeWrongAmount   = "payment-wrong-amount"
	causeMerchant      = "toss-merchant"
	causeRefundedTwice = "payment-refunded-twice"
)

func (p Problem) cause() string {
	return "payment-" + strings.ReplaceAll(strings.ToLower(string(p)), "_", "-")
}

func (p Problem) words() string {
	return map[Problem]string{
		RefundRefused:  "Toss refuses to refund it",
		PartlyRefunded: "it was refunded in part at Toss",
		Unresolved:     "Toss has long given no answer that ends it, so it may hold the customer's money",
	}[p]
}

func (p Payment) problemInWords() string {
	if p.Has(RefundRefused) && p.duePartial() >= 0 {
		return fmt.Sprintf("Toss refuses to refund %d won of it", p.RefundDueAmount())
	}
	return p.Problem.words()
}

// wronglyCharged reports whether Toss approved a wrong amount, even if the payment had failed for another reason.
func (p Payment) wronglyCharged() bool {
	// A cancellation that overtook its order has no amount to compare.
	return p.approvedAmount != nil && p.Amount > 0 && (*p.approvedAmount != p.Amount || p.failedFor(event.AmountMismatch))
}

func (p Payment) failedFor(reason event.FailureReason) bool {
	return p.FailureReason != nil && *p.FailureReason == reason
}

func syncAlerts(ctx context.Context, tx *db.Tx, before, p Payment) error {
	// cmp.Or runs all three. That is safe: after a failed statement, the transaction runs no other.
	return cmp.Or(raiseIncident(ctx, tx, before, p), syncKeyAlert(ctx, tx, before, p),
		syncProblemAlert(ctx, tx, before, p))
}

// raiseIncident raises the alerts that never clear by themselves, so a person must resolve them.
func raiseIncident(ctx context.Context, tx *db.Tx, before, p Payment) error {
	switch {
	case p.wronglyCharged() && !before.wronglyCharged():
		return alert.Raise(ctx, tx, causeWrongAmount, alert.High,
			"Toss approved %d for payment %s, whose order costs %d won. It is being refunded.",
			*p.approvedAmount, p.ID, p.Amount)
	case p.failedFor(event.MerchantError) && before.Status != Failed && !p.followUp.KeyRefused: // that has its own alert
		return alert.Raise(ctx, tx, causeMerchant, alert.Critical,
			"Toss refused payment %s with %s: %s. The fault is in the shop's contract or registration; "+
				"take it up with Toss.", p.ID, *p.TossCode, *p.TossMessage)
	case p.followUp.RefundedTwice && !before.followUp.RefundedTwice:
		return alert.Raise(ctx, tx, causeRefundedTwice, alert.High,
			"Payment %s of order %s (%d won) is refunded at Toss, and was also recorded as refunded another way. "+
				"The customer may have been paid twice.", p.ID, p.OrderID, p.Amount)
	}
	return nil
}

func syncKeyAlert(ctx context.Context, tx *db.Tx, before, p Payment) error {
	switch {
	case p.followUp.KeyRefused == before.followUp.KeyRefused:
		return nil
	case p.followUp.KeyRefused:
		return alert.Raise(ctx, tx, causeSecretKey, alert.Critical,
			"Toss refuses shop.toss_secret_key, or none is set. Payments and refunds, such as %s, "+
				"are held until it is mended; after 10 minutes a payment fails.", p.ID)
	}
	return alert.Resolve(ctx, tx, causeSecretKey)
}

// syncProblemAlert keeps one alert for each kind of problem, open while any payment has it.
func syncProblemAlert(ctx context.Context, tx *db.Tx, before, p Payment) error {
	if old := before.Problem; old != nil && !p.Has(*old) {
		err := alert.ResolveUnless(ctx, tx, old.cause(), "SELECT 1 FROM payments WHERE problem = ? LIMIT 1", *old)
		if err != nil {
			return err
		}
	}
	if p.Problem == nil || before.Has(*p.Problem) {
		return nil
	}
	return alert.Raise(ctx, tx, p.Problem.cause(), alert.Critical,
		"Payment %s of order %s (%d won) needs a person: %s. /api/v1/payments?needsPerson=true lists all that do.",
		p.ID, p.OrderID, p.Amount, p.problemInWords())
}
