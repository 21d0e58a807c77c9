package order

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Status is where an order stands.
type Status string

// The statuses. Nothing leaves Cancelled.
const (
	Created   Status = "ORDER_CREATED"
	Confirmed Status = "ORDER_CONFIRMED"
	Waiting   Status = "PAYMENT_WAIT"
	Paid      Status = "PAYMENT_COMPLETED"
	Cancelled Status = "ORDER_CANCELLED"
)

// answered reports whether an order has got past reserving its stock: it can be paid, or has ended.
func (s Status) answered() bool { return s != Created && s != Confirmed }

// Order is one purchase from one store.
type Order struct {
	ID          string  `json:"orderId"`
	UserID      string  `json:"userId"`
	StoreID     string  `json:"storeId"`
	Status      Status  `json:"status" enum:"ORDER_CREATED,ORDER_CONFIRMED,PAYMENT_WAIT,PAYMENT_COMPLETED,ORDER_CANCELLED"`
	Refunding   bool    `json:"refunding" doc:"Its payment did not match it, and is being refunded."`
	TotalAmount *int64  `json:"totalAmount" doc:"Null until stock is reserved."`
	PaymentID   *string `json:"paymentId"`

	CancelledReason *event.CancelReason `json:"cancelledReason" doc:"OUT_OF_STOCK, PRODUCT_UNAVAILABLE, PAYMENT_FAILED, PAYMENT_EXPIRED, PAYMENT_CANCELLED or REQUESTED."`
	History         []Step              `json:"history" nullable:"false"`
	CreatedAt       time.Time           `json:"createdAt"`
	UpdatedAt       time.Time           `json:"updatedAt"`

	storeOwnerID string
	asked        []event.Item
	// charged is what the customer paid. It is known once a refund is due or made, and 0 before.
	charged int64
	// refunded is how much of that has gone back.
	refunded int64
}

// Step is one change of an order.
type Step struct {
	Status Status    `json:"status"`
	Cause  string    `json:"cause" doc:"An event's topic, expiry, or who asked: customer, store or admin."`
	By     string    `json:"by,omitempty" doc:"The user or token that cancelled it, such as 'token 3 (refund desk)'. Only for admins."`
	At     time.Time `json:"at"`
}

func (o Order) ref() event.Order { return event.Order{OrderID: o.ID, UserID: o.UserID} }

// Unpaid reports whether the order is neither paid nor cancelled.
func (o Order) Unpaid() bool { return o.Status != Paid && o.Status != Cancelled }

// awaitsRefund reports whether the customer has paid for an order that they will not get, and is not fully refunded.
func (o Order) awaitsRefund() bool {
	return o.Refunding || (o.Status == Cancelled && o.charged > o.refunded)
}

func (o *Order) become(status Status, cause string, now time.Time) {
	o.addStep(Step{Status: status, Cause: cause, At: now})
}

func (o *Order) addStep(step Step) {
	o.Status, o.UpdatedAt = step.Status, step.At
	o.History = append(o.History, step)
}

// seenBy hides who cancelled the order from everybody but admins.
func (o Order) seenBy(viewer token.User) Order {
	if !viewer.IsAdmin() {
		o.History = slices.Clone(o.History)
		for i := range o.History {
			o.History[i].By = ""
		}
	}
	return o
}

// matches reports whether reserved lines are those that were asked for, and add up to the total.
func (o Order) matches(lines []event.Line) bool {
	return o.TotalAmount != nil && *o.TotalAmount == event.Total(lines) && len(lines) == len(o.asked) &&
		!slices.ContainsFunc(o.asked, func(item event.Item) bool {
			return !slices.ContainsFunc(lines, func(line event.Line) bool { return line.Item == item })
		})
}

func (o Order) checkViewer(user token.User) error {
	if !user.ActsFor(o.UserID) && !user.Manages(o.storeOwnerID) {
		return apperr.New(apperr.Forbidden, "FORBIDDEN", "this order belongs to another customer")
	}
	return nil
}

// canceller decides who may cancel the order, and so have a paid one refunded. It returns the role in which user may.
func (o Order) canceller(user token.User) (string, error) {
	switch {
	case user.ID == o.UserID && o.Status != Paid:
		return "customer", nil
	case user.OwnerID() == o.storeOwnerID:
		return "store", nil
	case user.IsAdmin():
		return "admin", nil
	case user.ID == o.UserID:
		return "", apperr.New(apperr.Forbidden, "ORDER_ALREADY_PAID",
			"this order is paid, so only its store or an admin can cancel and refund it")
	}
	return "", o.checkViewer(user)
}

// maxOrderName is the most characters that Toss's payment window takes.
const maxOrderName = 100

// orderName is what the payment window calls the order, as in "모직 코트 외 2건".
func orderName(lines []event.Line, language lang.Code) string {
	var more string
	if others := len(lines) - 1; others > 0 && language == lang.English {
		more = fmt.Sprintf(" and %d more", others)
	} else if others > 0 {
		more = fmt.Sprintf(" 외 %d건", others)
	}
	first := []rune(lines[0].Name)
	if room := maxOrderName - len([]rune(more)); len(first) > room {
		first = append(first[:room-1], '…')
	}
	return strings.TrimSpace(string(first) + more)
}
