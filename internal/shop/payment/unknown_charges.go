package payment

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

const (
	causeUnknownCharge = "payment-unknown-charge"
	chargesNamed       = 5
	mayHoldMoney       = "(held_amount IS NULL OR held_amount > 0)"
)

// UnknownCharge is money at Toss that belongs to no payment here. Pabal never refunds it, because
// the secret key may also serve another system.
type UnknownCharge struct {
	PaymentKey string    `json:"paymentKey"`
	OrderID    string    `json:"orderId"`
	HeldAmount *int64    `json:"heldAmount" doc:"What is charged and not refunded. Null if Toss gives no amount in won."`
	Dismissed  bool      `json:"dismissed" doc:"A person has resolved the alert that told of it."`
	FoundAt    time.Time `json:"foundAt"`

	transactions transactionKeys
	alertID      int64
}

var unknownCharges = db.Source[UnknownCharge]{
	From:    "payment_unknown_charges",
	Columns: "payment_key, order_id, held_amount, transactions, COALESCE(alert_id, 0), found_at",
	Fields: func(u *UnknownCharge) []any {
		return []any{&u.PaymentKey, &u.OrderID, &u.HeldAmount, &u.transactions, &u.alertID, &u.FoundAt}
	},
}

func (u UnknownCharge) describe() string {
	if u.HeldAmount == nil {
		return u.OrderID + " (amount unknown)"
	}
	return fmt.Sprintf("%s (%d won)", u.OrderID, *u.HeldAmount)
}

// ListUnknownCharges returns a page of those that are not refunded, the latest found first.
func (s *Service) ListUnknownCharges(ctx context.Context, paging db.Paging) (none db.Page[UnknownCharge], _ error) {
	open, err := openAlertID(ctx, s.db, causeUnknownCharge)
	if err != nil {
		return none, err
	}
	page, err := unknownCharges.Page(ctx, s.db, db.Filter{}.And(mayHoldMoney), "found_at DESC, payment_key", paging)
	for i, u := range page.Content {
		page.Content[i].Dismissed = u.alertID != open
	}
	return page, err
}

// openAlertID returns 0 if the cause has no open alert.
func openAlertID(ctx context.Context, q db.Querier, cause string) (int64, error) {
	open, err := alert.Search(ctx, q, alert.Filter{Status: alert.Open, Causes: &db.Patterns{cause}}, db.Paging{Size: 1})
	if len(open.Content) > 0 {
		return open.Content[0].ID, err
	}
	return 0, err
}

// undismissedCharges selects the unknown charges that belong to the open alert.
func undismissedCharges(ctx context.Context, q db.Querier) (db.Filter, error) {
	open, err := openAlertID(ctx, q, causeUnknownCharge)
	return db.Filter{}.And("alert_id = ? AND "+mayHoldMoney, open), err
}

// chargesToRevisit returns the unknown charges that another look-up may explain: Toss gave no amount, or the order has
// a payment by now, as when a restored backup had it still queued.
func chargesToRevisit(ctx context.Context, q db.Querier) ([]UnknownCharge, error) {
	open, err := openAlertID(ctx, q, causeUnknownCharge)
	if err != nil {
		return nil, err
	}
	return unknownCharges.All(ctx, q, "WHERE "+mayHoldMoney+` AND ((held_amount IS NULL AND alert_id = ?)
		OR EXISTS (SELECT 1 FROM payments p WHERE p.order_id = payment_unknown_charges.order_id))`, open)
}

// noteUnknownCharge stores a charge, and raises the alert the first time that it may hold money.
func noteUnknownCharge(ctx context.Context, tx *db.Tx, l unmatched, held *int64) error {
	err := tx.UpsertRows(ctx, "payment_unknown_charges (payment_key, order_id, held_amount, transactions, found_at)",
		[][]any{{l.paymentKey, l.orderID, held, "", tx.Now()}}, db.Upsert{
			Key: "payment_key", Set: "held_amount = COALESCE(excluded.held_amount, payment_unknown_charges.held_amount)",
		})
	if err != nil {
		return err
	}
	u, err := unknownCharges.One(ctx, tx, "WHERE payment_key = ?", l.paymentKey)
	if err != nil {
		return err
	}
	holdsMoney := u.HeldAmount == nil || *u.HeldAmount > 0
	if holdsMoney && u.alertID == 0 {
		if u.alertID, err = raiseUnknownCharge(ctx, tx, u); err != nil {
			return err
		}
	}
	err = tx.Exec(ctx, "UPDATE payment_unknown_charges SET transactions = ?, alert_id = ? WHERE payment_key = ?",
		string(u.transactions.with(l.transactions...)), db.NullIfZero(u.alertID), u.PaymentKey)
	if err != nil || holdsMoney {
		return err
	}
	return resolveUnlessChargesRemain(ctx, tx)
}

// raiseUnknownCharge keeps one alert for all of them, so that a restore which lost 500 orders pages once.
func raiseUnknownCharge(ctx context.Context, tx *db.Tx, u UnknownCharge) (alertID int64, err error) {
	undismissed, err := undismissedCharges(ctx, tx)
	if err != nil {
		return 0, err
	}
	others, err := unknownCharges.Page(ctx, tx, undismissed, "found_at DESC, payment_key", db.Paging{Size: chargesNamed - 1})
	if err != nil {
		return 0, err
	}
	named := []string{u.describe()}
	for _, other := range others.Content {
		named = append(named, other.describe())
	}
	err = alert.Raise(ctx, tx, causeUnknownCharge, alert.High,
		"Toss has charges that belong to no payment here: %d in all, the latest for the orders %s. "+
			"Pabal does not refund them. /api/v1/payments/unknown-charges lists them; resolve this alert to dismiss them.",
		others.TotalElements+1, strings.Join(named, ", "))
	if err != nil {
		return 0, err
	}
	return openAlertID(ctx, tx, causeUnknownCharge)
}

// forgetUnknownCharge removes a charge that now belongs to a payment, if it was ever unknown.
func forgetUnknownCharge(ctx context.Context, tx *db.Tx, paymentKey string) error {
	if _, err := unknownCharges.One(ctx, tx, "WHERE payment_key = ?", paymentKey); err != nil {
		return db.IfMissing(err, nil)
	}
	if err := tx.Exec(ctx, "DELETE FROM payment_unknown_charges WHERE payment_key = ?", paymentKey); err != nil {
		return err
	}
	return resolveUnlessChargesRemain(ctx, tx)
}

func resolveUnlessChargesRemain(ctx context.Context, tx *db.Tx) error {
	undismissed, err := undismissedCharges(ctx, tx)
	if err != nil {
		return err
	}
	return alert.ResolveUnless(ctx, tx, causeUnknownCharge,
		"SELECT 1 FROM payment_unknown_charges"+undismissed.Where()+" LIMIT 1", undismissed.Args()...)
}

// DismissUnknownCharges resolves their alert, and so dismisses those that were found so far.
func (s *Service) DismissUnknownCharges(ctx context.Context) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		open, err := openAlertID(ctx, tx, causeUnknownCharge)
		if err == nil && open != 0 {
			_, err = alert.Dismiss(ctx, tx, open)
		}
		return err
	})
}
