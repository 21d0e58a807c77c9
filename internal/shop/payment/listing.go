package payment

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Filter selects payments; a zero field matches all.
type Filter struct {
	Status        Status `query:"status" enum:"PAYMENT_WAIT,PAYMENT_REQUEST,PAYMENT_COMPLETED,PAYMENT_FAILED,PAYMENT_CANCELLED"`
	NeedsPerson   bool   `query:"needsPerson"`
	RefundPending bool   `query:"refundPending"`
	Words         string `query:"q" maxLength:"200" doc:"The id of the payment or its order; eight or more characters of the order's id; or words of the order's name or Toss's code; or Toss's key."`
	// Period selects by the day of Toss's approval or, for a payment that has none, of its creation.
	web.Period
	// Since selects those that changed then or later.
	Since time.Time
}

func (s *Service) sqlFilter(f Filter) (db.Filter, error) {
	filter := db.Filter{}.AndIf(f.Status != "", "status = ?", f.Status).AndIf(f.NeedsPerson, "problem > ''").
		AndIf(f.RefundPending, "refund_late_at IS NOT NULL").AndIf(!f.Since.IsZero(), "updated_at >= ?", f.Since)
	if id, isID := event.ParseID(text.Name(f.Words)); isID {
		filter = filter.And("id = ? OR order_id = ?", id, id)
	} else if part, isPart := event.ParsePartOfID(text.Name(f.Words)); isPart {
		filter = filter.AndContains("order_id", part)
	} else {
		filter = filter.AndSearch(f.Words, "order_name", "toss_code", "payment_key")
	}
	return f.Narrow(filter, "COALESCE(approved_at, created_at)", s.db.Now(), s.options.Zone)
}

// ListPayments returns a page of every customer's payments, newest first. Those that need a person are sorted by
// problem instead, and pending refunds by how late they are.
func (s *Service) ListPayments(ctx context.Context, f Filter, paging db.Paging) (db.Page[Payment], error) {
	filter, err := s.sqlFilter(f)
	if err != nil {
		return db.Page[Payment]{}, err
	}
	order := "id DESC"
	if f.NeedsPerson { // the order of their index; otherwise every payment would be read to find the few
		order = "problem, id DESC"
	} else if f.RefundPending {
		order = "refund_late_at, id"
	}
	return payments.Page(ctx, s.db, filter, order, paging)
}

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
