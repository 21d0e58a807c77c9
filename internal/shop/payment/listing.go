package payment

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Filter selects payments; a zero field matches all.
type Filter struct {
	Status        Status `query:"status" enum:"PAYMENT_WAIT,PAYMENT_REQUEST,PAYMENT_COMPLETED,PAYMENT_FAILED,PAYMENT_CANCELLED"`
	NeedsPerson   bool   `query:"needsPerson"`
	RefundPending bool   `query:"refundPending"`
	Words         string `query:"q" maxLength:"200" doc:"The id of the payment or its order; eight or more characters of the order's id; or words of the order's name or Toss's code."`
}

// ListPayments returns a page of every customer's payments, newest first; those that need a person by
// their problem, and pending refunds by how long they have been late.
func (s *Service) ListPayments(ctx context.Context, f Filter, paging db.Paging) (db.Page[Payment], error) {
	filter := db.Filter{}.AndIf(f.Status != "", "status = ?", f.Status).AndIf(f.NeedsPerson, "problem > ''").
		AndIf(f.RefundPending, "refund_late_at IS NOT NULL")
	if id, isID := event.ParseID(text.Name(f.Words)); isID {
		filter = filter.And("id = ? OR order_id = ?", id, id)
	} else if part, isPart := event.ParsePartOfID(text.Name(f.Words)); isPart {
		filter = filter.AndContains("order_id", part)
	} else {
		filter = filter.AndSearch(f.Words, "order_name", "toss_code")
	}
	if f.NeedsPerson { // in the order of their index, or every payment would be read to find the few
		return payments.Page(ctx, s.db, filter, "problem, id DESC", paging)
	}
	if f.RefundPending {
		return payments.Page(ctx, s.db, filter, "refund_late_at, id", paging)
	}
	return payments.Page(ctx, s.db, filter, "id DESC", paging)
}
