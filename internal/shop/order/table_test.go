package order_test

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// state is a column of the table: a status, with or without the flag.
type state struct {
	status    order.Status
	refunding bool
}

var (
	created            = state{status: order.Created}
	confirmed          = state{status: order.Confirmed}
	waiting            = state{status: order.Waiting}
	confirmedRefunding = state{order.Confirmed, true}
	waitingRefunding   = state{order.Waiting, true}
	paid               = state{status: order.Paid}
	cancelled          = state{status: order.Cancelled}

	columns = [7]state{created, confirmed, waiting, confirmedRefunding, waitingRefunding, paid, cancelled}
)

func (s state) String() string {
	if s.refunding {
		return string(s.status) + " refunding"
	}
	return string(s.status)
}

// cell is what an input does. Its zero value does nothing.
type cell struct {
	becomes     state
	reason      event.CancelReason
	publishes   string
	dead, alert int
}

func cancels(reason event.CancelReason) cell {
	return cell{becomes: cancelled, reason: reason, publishes: "order.cancelled"}
}

// sale is an order for 2 of 5 units at 1,000 won. Product has reserved them, whatever Order knows.
type sale struct {
	market
	productID string
	payment   event.Payment
}

func (m market) saleIn(s state) sale {
	customer, productID := shoptest.Customer(), m.AddProduct(m.storeID, 1000, 5)
	ref := event.Order{OrderID: m.Place(customer, m.storeID, shoptest.Item(productID, 2)), UserID: customer.ID}
	made := sale{m, productID, event.Payment{Order: ref, PaymentID: event.NewID(), TotalAmount: 2000}}
	if s == created {
		m.Settle("order.stock.reserved")
		m.Lose("order.stock.reserved")
	}
	m.Settle()
	if s.status == order.Waiting {
		made.paymentCreated()
		m.Settle()
	}
	switch {
	case s.refunding:
		made.underpaid()
	case s == paid:
		made.paidInFull()
	case s == cancelled:
		made.ownerCancels()
	}
	m.Settle()
	return made
}

func (s sale) stockReserved() {
	line := event.Line{Item: event.Item{ProductID: s.productID, Qty: 2}, Name: "모직 코트", Price: 1000}
	shoptest.Publish(s.World, event.StockReserved, event.Reservation{Order: s.payment.Order, ReservedItems: []event.Line{line}})
}

func (s sale) stockRefused() {
	shoptest.Publish(s.World, event.StockReservationFailed, event.RefusedReservation{Order: s.payment.Order, Reason: event.OutOfStock})
}

func (s sale) paymentCreated() { shoptest.Publish(s.World, event.PaymentCreated, s.payment) }

func (s sale) paidInFull() { shoptest.Publish(s.World, event.PaymentCompleted, s.payment) }

func (s sale) underpaid() {
	s.payment.TotalAmount--
	s.paidInFull()
}

func (s sale) paidForOtherLines() {
	dbtest.Exec(s.T, s.DB, "UPDATE order_lines SET qty = 1, price = 2000 WHERE order_id = ?", s.payment.OrderID)
	s.paidInFull()
}

func (s sale) paymentFailed() {
	shoptest.Publish(s.World, event.PaymentFailed, event.FailedPayment{Payment: s.payment, FailureReason: event.Declined})
}

func (s sale) paymentCancelled() {
	shoptest.Publish(s.World, event.PaymentCancelled, event.CancelledPayment{Payment: s.payment})
}

func (s sale) ownerCancels() {
	webtest.Decode[order.WholeOrder](s.cancel(s.owner, s.payment.OrderID), http.StatusOK)
}

func (s sale) expires() {
	s.Clock.Advance(s.Config.Shop.Order.PaymentWindow)
	s.RunJob(order.ExpiryJob)
}

func TestEveryCellOfTheOrderTable(t *testing.T) {
	var (
		nothing   cell
		dead      = cell{dead: 1}
		pays      = cell{becomes: paid, publishes: "order.stock.confirmed"}
		refund    = cell{publishes: "order.stock.confirm.failed"}
		flagsC    = cell{becomes: confirmedRefunding, publishes: "order.stock.confirm.failed"}
		flagsW    = cell{becomes: waitingRefunding, publishes: "order.stock.confirm.failed"}
		failed    = cancels(event.FailedToPay)
		withdrawn = cancels(event.PaymentWithdrawn)
		requested = cancels(event.Requested)
		expired   = cell{becomes: cancelled, reason: event.PaymentExpired, publishes: "order.cancelled order.expiration.notification"}
	)
	table := []struct {
		input string
		send  func(sale)
		cells [len(columns)]cell
	}{
		{"expiry", sale.expires, [...]cell{expired, expired, expired, withdrawn, withdrawn, nothing, nothing}},
		{"stock.reserved", sale.stockReserved, [...]cell{{becomes: confirmed, publishes: "order.confirmed"}, nothing, nothing, nothing, nothing, nothing, nothing}},
		{"stock.reservation.failed", sale.stockRefused, [...]cell{cancels(event.OutOfStock), nothing, nothing, nothing, nothing, nothing, nothing}},
		{"payment.created", sale.paymentCreated, [...]cell{dead, {becomes: waiting}, nothing, {becomes: waitingRefunding}, nothing, nothing, nothing}},
		{"payment.completed", sale.paidInFull, [...]cell{dead, pays, pays, nothing, nothing, nothing, refund}},
		{"payment.completed for another amount", sale.underpaid, [...]cell{dead, flagsC, flagsW, nothing, nothing, nothing, refund}},
		{"payment.completed for other lines", sale.paidForOtherLines, [...]cell{dead, flagsC, flagsW, nothing, nothing, nothing, refund}},
		{"payment.failed", sale.paymentFailed, [...]cell{failed, failed, failed, failed, failed, {alert: 1}, nothing}},
		{"payment.cancelled", sale.paymentCancelled, [...]cell{withdrawn, withdrawn, withdrawn, withdrawn, withdrawn, withdrawn, nothing}},
		{"a person cancels", sale.ownerCancels, [...]cell{requested, requested, requested, requested, requested, requested, nothing}},
	}
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		m := newMarket(t, url)
		for _, row := range table {
			for i, from := range columns {
				m.run(t, row.input+" in "+from.String(), func(t *testing.T, m market) {
					s, want := m.saleIn(from), row.cells[i]
					id := s.payment.OrderID
					before, earlier := m.Order(id), len(m.TopicsAbout(id))
					require.Equal(t, from, state{before.Status, before.Refunding})

					row.send(s)
					m.Settle()

					after, to := m.Order(id), cmp.Or(want.becomes, from)
					assert.Equal(t, to, state{after.Status, after.Refunding})
					if want.reason != "" {
						before.CancelledReason = &want.reason
					}
					assert.Equal(t, before.CancelledReason, after.CancelledReason)
					assert.Equal(t, to == from, len(after.History) == len(before.History), "the history tells of every change, and only of those")
					published := slices.DeleteFunc(m.TopicsAbout(id)[earlier:], func(topic string) bool { return !strings.HasPrefix(topic, "order.") })
					assert.Equal(t, want.publishes, strings.Join(published, " "))
					assert.Equal(t, map[bool]int64{true: 5, false: 3}[to == cancelled], m.Product(s.productID).Stock)
					assert.Equal(t, want.dead, m.DeadAbout(id), "dead letters")
					assert.Equal(t, want.alert, dbtest.Count(t, m.DB, "alerts WHERE severity = ? AND summary LIKE ?", alert.Critical, "Order "+id+"%"), "alerts")
					if row.input == "payment.created" && want != dead {
						assert.Equal(t, &s.payment.PaymentID, after.PaymentID)
					}
				})
			}
		}
	})
}
