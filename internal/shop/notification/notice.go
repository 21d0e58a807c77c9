package notification

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Kind says what a notice tells.
type Kind string

// The kinds of notice for the buyer of an order.
const (
	OrderConfirmed    Kind = "ORDER_CONFIRMED"
	PaymentRequested  Kind = "PAYMENT_REQUESTED"
	PaymentCompleted  Kind = "PAYMENT_COMPLETED"
	PaymentFailed     Kind = "PAYMENT_FAILED"
	OrderCancelled    Kind = "ORDER_CANCELLED"
	OrderExpired      Kind = "ORDER_EXPIRED"
	Refunded          Kind = "REFUNDED"
	OrderShipped      Kind = "ORDER_SHIPPED"
	OrderDelivered    Kind = "ORDER_DELIVERED"
	OrderClosed       Kind = "ORDER_CLOSED"
	ReturnAccepted    Kind = "RETURN_ACCEPTED"
	ReturnRejected    Kind = "RETURN_REJECTED"
	PartiallyRefunded Kind = "PARTIALLY_REFUNDED"
)

// The kinds of notice for the seller of an order.
const (
	DispatchRequested Kind = "DISPATCH_REQUESTED"
	DispatchLate      Kind = "DISPATCH_LATE"
	DispatchCancelled Kind = "DISPATCH_CANCELLED"
	ReturnRequested   Kind = "RETURN_REQUESTED"
	ReturnWithdrawn   Kind = "RETURN_WITHDRAWN"
	ReturnOverruled   Kind = "RETURN_OVERRULED"
	RefundedByAdmin   Kind = "REFUNDED_BY_ADMIN"
)

// The kinds of notice that are about no order.
const (
	StoreDeleted        Kind = "STORE_DELETED"
	StoreSuspended      Kind = "STORE_SUSPENDED"
	StoreReleased       Kind = "STORE_RELEASED"
	PayoutRecorded      Kind = "PAYOUT_RECORDED"
	RepaymentRecorded   Kind = "REPAYMENT_RECORDED"
	ApplicationReceived Kind = "APPLICATION_RECEIVED"
	ApplicationApproved Kind = "APPLICATION_APPROVED"
	ApplicationRejected Kind = "APPLICATION_REJECTED"
	DailyReport         Kind = "DAILY_REPORT"
)

func (k Kind) isOneOf(kinds ...Kind) bool { return slices.Contains(kinds, k) }

// admins is the reader of notices that are for every current admin, the operator included.
const admins = "admins"

// notice is one notification. It is unique by kind and about, so a repeated event notifies nobody twice.
type notice struct {
	id, reader string
	kind       Kind
	// about is an id or a date. For a kind that can recur, "/" and the occasion follow it.
	about     string
	facts     facts
	createdAt time.Time
}

// numbered returns the about of an occasion that has a number, such as a version.
func numbered(id string, number int64) string { return fmt.Sprintf("%s/%d", id, number) }

// identified returns the about of an occasion that has an id of its own. Two whole ids would not fit the column.
func identified(id, occasionID string) string {
	sum := sha256.Sum256([]byte(occasionID))
	return id + "/" + hex.EncodeToString(sum[:12])
}

// facts fill the blanks in a kind's words.
type facts struct {
	// Name is that of the order or the store.
	Name          string              `json:"name,omitempty"`
	Amount        int64               `json:"amount,omitempty"`
	CancelReason  event.CancelReason  `json:"cancelReason,omitempty"`
	FailureReason event.FailureReason `json:"failureReason,omitempty"`
	Day           event.Day           `json:"day,omitzero"`
	Parcel        parcel              `json:"parcel,omitzero"`
	// Corrected means that the buyer was told of another parcel before.
	Corrected    bool               `json:"corrected,omitempty"`
	ReturnID     string             `json:"returnId,omitempty"`
	ReturnReason event.ReturnReason `json:"returnReason,omitempty"`
	ReturnFee    int64              `json:"returnFee,omitempty"`
	// Returned names the units of a return.
	Returned string `json:"returned,omitempty"`
}

// aboutID returns about without its occasion.
func (n notice) aboutID() string {
	id, _, _ := strings.Cut(n.about, "/")
	return id
}

func (n notice) orderID() string {
	if n.kind.isOneOf(StoreDeleted, StoreSuspended, StoreReleased, PayoutRecorded, RepaymentRecorded,
		ApplicationReceived, ApplicationApproved, ApplicationRejected, DailyReport) {
		return ""
	}
	return n.aboutID()
}

// maxNameBytes keeps a push well inside FCM's 4 KB.
const maxNameBytes = 600

// plainName keeps outside text from adding lines of its own to a notice.
func plainName(name string) string { return text.Name(text.Excerpt(name, maxNameBytes)) }
