package payment

import (
	"context"
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Summary is the health of payments at a glance.
type Summary struct {
	// Enabled means that there is a secret key, and KeyRefused that Toss refuses it.
	Enabled, KeyRefused bool
	NeedPerson          int64
	// RefundsLate counts the pending refunds that have failed once, or are a minute old.
	RefundsPending, RefundsLate int64
	// UnknownCharges counts those that nobody has dismissed.
	UnknownCharges int64
	Reconciliation
}

// NeedsAttention reports whether a person should look at the payments.
func (s Summary) NeedsAttention() bool {
	return s.KeyRefused || s.NeedPerson > 0 || s.RefundsLate > 0 || s.UnknownCharges > 0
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
	}, `SELECT (SELECT COUNT(*) FROM payments WHERE problem > ''),
		(SELECT COUNT(*) FROM payments WHERE refund_late_at IS NOT NULL),
		(SELECT COUNT(*) FROM payments WHERE refund_late_at <= ?),
		(SELECT COUNT(*) FROM payment_unknown_charges`+undismissed.Where()+")",
		append([]any{s.db.Now()}, undismissed.Args()...)...)
	if err != nil {
		return summary, err
	}
	compared, err := s.findCheckpoint(ctx, q)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return summary, err
	}
	refusal, err := openAlertID(ctx, q, causeSecretKey)
	summary.Enabled, summary.KeyRefused, summary.Reconciliation = s.Enabled(), refusal != 0, compared.Reconciliation
	return summary, err
}
