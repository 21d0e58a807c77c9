package order

import (
	"cmp"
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

	CancelledReason *event.CancelReason `json:"cancelledReason" doc:"OUT_OF_STOCK, PRODUCT_UNAVAILABLE, PAYMENT_FAILED, PAYMENT_EXPIRED, PAYMENT_CANCELLED, PRICE_CHANGED, PURCHASE_LIMIT or REQUESTED."`
	History         []Step              `json:"history" nullable:"false"`
	CreatedAt       time.Time           `json:"createdAt"`
	UpdatedAt       time.Time           `json:"updatedAt"`

	storeOwnerID string
	asked        []event.Item
	// charged is what the customer paid. It is known once a refund is due or made, and 0 before.
	charged int64
	// refunded is how much of that has gone back.
	refunded int64

	placement placement
	// fulfilment is "" unless the order is paid.
	fulfilment event.Fulfilment
	// dueAt is when the seller is reminded to send the order, or when it closes by itself.
	dueAt *time.Time
	sale  sale
}

// placement is what is fixed while an order is placed and priced, so that no later change of its store affects it.
type placement struct {
	event.Terms
	StoreName     string `json:"storeName,omitempty"`
	HasAddress    bool   `json:"hasAddress,omitempty"`
	Remote        bool   `json:"remote,omitempty"`
	ExpectedTotal *int64 `json:"expectedTotal,omitempty"`
	Carriage      int64  `json:"carriage,omitempty"`
	// FailedProductID is the line for which no stock could be reserved.
	FailedProductID string `json:"failedProductId,omitempty"`
}

// sale is what an order gains once it is paid.
type sale struct {
	PaymentKey string   `json:"paymentKey,omitempty"`
	Parcel     Parcel   `json:"parcel,omitzero"`
	Refunds    []Refund `json:"refunds,omitempty"`
	// Booked is what the store's ledger holds of the order. It is nil for one that was paid before there was a ledger.
	Booked *Share `json:"booked,omitempty"`
}

// Step is one change of an order.
type Step struct {
	Status     Status           `json:"status"`
	Fulfilment event.Fulfilment `json:"fulfilment,omitempty" doc:"Set in the steps of a paid order that has an address."`
	Cause      string           `json:"cause" doc:"An event's topic, expiry, time, or who asked: customer, store or admin."`
	By         string           `json:"by,omitempty" doc:"The user or token that asked, such as 'token 3 (refund desk)'. Only for admins."`
	At         time.Time        `json:"at"`
}

func (o Order) ref() event.Order { return event.Order{OrderID: o.ID, UserID: o.UserID} }

func (o Order) parties() event.Sale {
	return event.Sale{Order: o.ref(), StoreID: o.StoreID, StoreOwnerID: o.storeOwnerID, StoreName: o.placement.StoreName}
}

// Unpaid reports whether the order is neither paid nor cancelled.
func (o Order) Unpaid() bool { return o.Status != Paid && o.Status != Cancelled }

// awaitsRefund reports whether the customer is owed money that has not gone back yet.
func (o Order) awaitsRefund() bool {
	return o.Refunding || (o.Status == Cancelled && o.charged > o.refunded) ||
		(o.Status == Paid && o.PendingRefunds() > 0)
}

func (o *Order) become(status Status, cause string, now time.Time) {
	o.addStep(Step{Status: status, Cause: cause, At: now})
}

func (o *Order) addStep(step Step) {
	o.Status, o.UpdatedAt = step.Status, step.At
	o.History = append(o.History, step)
}

// seenBy hides who changed the order from everybody but admins.
func (o Order) seenBy(viewer token.User) Order {
	if !viewer.IsAdmin() {
		o.History = slices.Clone(o.History)
		for i := range o.History {
			o.History[i].By = ""
		}
		o.sale.Refunds = slices.Clone(o.sale.Refunds)
		for i := range o.sale.Refunds {
			o.sale.Refunds[i].By = ""
		}
	}
	return o
}

// Goods returns a priced order's total without its shipping fee.
func (o Order) Goods() int64 { return *o.TotalAmount - o.placement.Carriage }

// price fixes the total, and reports whether it is the one that the buyer expected.
func (o *Order) price(lines []event.Line) (asExpected bool) {
	goods := event.Total(lines)
	o.placement.Carriage = o.placement.ShippingFee(goods, o.placement.Remote)
	o.TotalAmount = new(goods + o.placement.Carriage)
	return o.placement.ExpectedTotal == nil || *o.placement.ExpectedTotal == *o.TotalAmount
}

// matches reports whether reserved lines are those that were asked for, and add up to the total.
func (o Order) matches(lines []event.Line) bool {
	return o.TotalAmount != nil && o.Goods() == event.Total(lines) && len(lines) == len(o.asked) &&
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

// The roles in which somebody changes an order. They are the causes of its steps.
const (
	asCustomer = "customer"
	asStore    = "store"
	asAdmin    = "admin"
)

// roleOf returns the first of the allowed roles that user has in the order.
func (o Order) roleOf(user token.User, allowed ...string) (string, error) {
	has := map[string]bool{asCustomer: user.ID == o.UserID, asStore: user.OwnerID() == o.storeOwnerID, asAdmin: user.IsAdmin()}
	if i := slices.IndexFunc(allowed, func(role string) bool { return has[role] }); i >= 0 {
		return allowed[i], nil
	}
	why := apperr.Say("ONLY_THE_STORE", "only the order's store may do this")
	if slices.Contains(allowed, asCustomer) {
		why = apperr.Say("ONLY_THE_CUSTOMER", "only the order's customer may do this")
	}
	return "", cmp.Or[error](o.checkViewer(user), apperr.Because(apperr.Forbidden, "FORBIDDEN", why))
}

// canceller decides who may cancel the order, and so have a paid one refunded. It returns the role in which user may.
func (o Order) canceller(user token.User) (string, error) {
	switch err := o.checkViewer(user); {
	case err != nil:
		return "", err
	case o.HasShipped():
		return "", apperr.New(apperr.Conflict, "ORDER_SHIPPED",
			"this order has been sent, so it cannot be cancelled; its customer can ask for a return, and its store can refund")
	case o.fulfilment != event.Closed:
		return o.roleOf(user, asCustomer, asStore, asAdmin)
	case !user.Manages(o.storeOwnerID):
		return "", apperr.New(apperr.Forbidden, "ORDER_ALREADY_PAID",
			"this order is paid, so only its store or an admin can cancel and refund it")
	}
	return o.roleOf(user, asStore, asAdmin)
}

// Actor is who asks for a change.
type Actor struct {
	token.User
	// Name is that of the user or the token, for the record.
	Name string
}

// maxOrderName is the most characters that Toss's payment window takes.
const maxOrderName = 100

// orderName is what the payment window calls the order, as in "모직 코트 외 2건".
func orderName(lines []event.Line, language lang.Code) string {
	more := event.AndMore(len(lines)-1, language)
	first := []rune(lines[0].Name)
	if room := maxOrderName - len([]rune(more)); len(first) > room {
		first = append(first[:room-1], '…')
	}
	return strings.TrimSpace(string(first) + more)
}
