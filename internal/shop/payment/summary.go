package payment

import (
	"context"
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Summary says at a glance how paying goes.
type Summary struct {
	// Enabled means that there is a secret key, and Held that Toss refuses it.
	Enabled, Held bool
	NeedPerson    int64
	// RefundsLate counts those of the pending refunds that Toss has been asked for in vain, or that are a minute old.
	RefundsPending, RefundsLate int64
	// UnknownCharges counts those that nobody has dismissed.
	UnknownCharges int64
	Reconciliation
}

// Ailing reports whether a person should look at the payments.
func (s Summary) Ailing() bool {
	return s.Held || s.NeedPerson > 0 || s.RefundsLate > 0 || s.UnknownCharges > 0
}

// Enabled reports whether there is a secret key.
func (s *Service) Enabled() bool { return s.options.Toss.SecretKey != "" }

// Summarise reads the Summary.
func (s *Service) Summarise(ctx context.Context) (Summary, error) { return s.summarise(ctx, s.db) }

func (s *Service) summarise(ctx context.Context, q db.Querier) (Summary, error) {
	undismissed, err := undismissedCharges(ctx, q)
	if err != nil {
		return Summary{}, err
	}
	summary, err := db.One(ctx, q, func(s *Summary) []any {
		return []any{&s.NeedPerson, &s.RefundsPending, &s.RefundsLate, &s.UnknownCharges}
	},
		`SELECT (SELECT COUNT(*) FROM payments WHERE problem > ''), (SELECT COUNT(*) FROM payments WHERE refund_late_at IS NOT NULL),
		(SELECT COUNT(*) FROM payments WHERE refund_late_at <= ?), (SELECT COUNT(*) FROM payment_unknown_charges`+undismissed.Where()+")",
		append([]any{s.db.Now()}, undismissed.Args()...)...)
	if err != nil {
		return summary, err
	}
	mark, err := s.findMark(ctx, q)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return summary, err
	}
	refusal, err := openAlertID(ctx, q, causeSecretKey)
	summary.Enabled, summary.Held, summary.Reconciliation = s.Enabled(), refusal != 0, mark.Reconciliation
	return summary, err
}
