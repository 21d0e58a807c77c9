package payment

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// ExportedPayment is a payment for an accountant, who compares it with Toss's own statement.
type ExportedPayment struct {
	ID             string  `json:"paymentId"`
	OrderID        string  `json:"orderId"`
	OrderName      string  `json:"orderName"`
	Status         Status  `json:"status"`
	Method         *string `json:"method"`
	ApprovalNumber *string `json:"pgApprovalNumber"`
	Amount         int64   `json:"amount"`
	ChargedAmount  int64   `json:"chargedAmount"`
	RefundedAmount int64   `json:"refundedAmount"`
	KeptAmount     int64   `json:"keptAmount"`
	// RefundNotes say how refunds went back that Toss refused, and that its statement therefore lacks.
	RefundNotes string     `json:"refundNotes"`
	CreatedAt   time.Time  `json:"createdAt"`
	ApprovedAt  *time.Time `json:"approvedAt"`
	RefundedAt  *time.Time `json:"refundedAt"`
}

// WalkPayments visits every matching payment, a few at a time, oldest first.
func (s *Service) WalkPayments(ctx context.Context, f Filter, visit func([]ExportedPayment) error) error {
	filter, err := s.sqlFilter(f)
	if err != nil {
		return err
	}
	return db.Walk(ctx, s.db, payments, filter, "id", func(p Payment) string { return p.ID }, func(some []Payment) error {
		rows := make([]ExportedPayment, len(some))
		for i, p := range some {
			charged := *cmp.Or(p.approvedAmount, new(int64))
			rows[i] = ExportedPayment{
				ID: p.ID, OrderID: p.OrderID, OrderName: p.OrderName, Status: p.Status, Method: p.Method,
				ApprovalNumber: s.whole(p).ApprovalNumber, Amount: p.Amount, ChargedAmount: charged,
				RefundedAmount: p.RefundedAmount, KeptAmount: charged - p.RefundedAmount,
				RefundNotes: p.refundNotes(),
				CreatedAt:   p.CreatedAt, ApprovedAt: p.ApprovedAt, RefundedAt: p.RefundedAt,
			}
		}
		return visit(rows)
	})
}

func (p Payment) refundNotes() string {
	var notes []string
	for _, r := range p.partials {
		if r.Note != "" {
			notes = append(notes, fmt.Sprintf("%d: %s", r.Amount, r.Note))
		}
	}
	if p.RefundNote != nil {
		notes = append(notes, *p.RefundNote)
	}
	return strings.Join(notes, "; ")
}
