package notification

import (
	"time"

	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Kind says what a notice tells.
type Kind string

// The kinds of notice.
const (
	OrderConfirmed   Kind = "ORDER_CONFIRMED"
	PaymentRequested Kind = "PAYMENT_REQUESTED"
	PaymentCompleted Kind = "PAYMENT_COMPLETED"
	PaymentFailed    Kind = "PAYMENT_FAILED"
	OrderCancelled   Kind = "ORDER_CANCELLED"
	OrderExpired     Kind = "ORDER_EXPIRED"
	Refunded         Kind = "REFUNDED"
	StoreDeleted     Kind = "STORE_DELETED"
	DailyReport      Kind = "DAILY_REPORT"
)

// stage is how far an order is known to have come. It only grows, so events may come in any order.
type stage int

const (
	unpaid stage = iota
	paid
	ended
)

// stage returns the stage that a notice of this kind proves.
func (k Kind) stage() stage {
	switch k {
	case PaymentCompleted:
		return paid
	case PaymentFailed, OrderCancelled, OrderExpired, Refunded:
		return ended
	default:
		return unpaid
	}
}

// outdatedAt reports whether a notice of this kind would mislead once its order has reached a stage.
func (k Kind) outdatedAt(reached stage) bool {
	return k == PaymentRequested && reached >= paid || k == OrderConfirmed && reached == ended
}

// admins is the reader of notices that are for every current admin, the operator included.
const admins = "admins"

// notice is one notification. It is unique by kind and about, so a repeated event notifies nobody twice.
type notice struct {
	id, reader string
	kind       Kind
	about      string
	facts      facts
	createdAt  time.Time
}

// facts fill the blanks in a kind's words.
type facts struct {
	// Name is that of the order or the store.
	Name          string              `json:"name,omitempty"`
	Amount        int64               `json:"amount,omitempty"`
	CancelReason  event.CancelReason  `json:"cancelReason,omitempty"`
	FailureReason event.FailureReason `json:"failureReason,omitempty"`
	Day           event.Day           `json:"day,omitzero"`
}

func (n notice) orderID() string {
	if n.kind == StoreDeleted || n.kind == DailyReport {
		return ""
	}
	return n.about
}

// maxNameBytes keeps a push well inside FCM's 4 KB.
const maxNameBytes = 600

// plainName keeps outside text from adding lines of its own to a notice.
func plainName(name string) string { return text.Name(text.Excerpt(name, maxNameBytes)) }
