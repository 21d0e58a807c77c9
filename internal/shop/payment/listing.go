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

// ListPayments returns a page of every customer's payments, newest first. Those that need a person are sorted by
// problem instead, and pending refunds by how late they are.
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
	order := "id DESC"
	if f.NeedsPerson { // the order of their index; otherwise every payment would be read to find the few
		order = "problem, id DESC"
	} else if f.RefundPending {
		order = "refund_late_at, id"
	}
	return payments.Page(ctx, s.db, filter, order, paging)
}
