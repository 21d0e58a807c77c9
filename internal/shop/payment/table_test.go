package payment_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// column is a state that a payment is brought into.
type column string

const (
	noRow      column = "no row"
	waiting    column = "waiting"
	requested  column = "requested" // its confirm is under way at Toss
	unwanted   column = "requested, cancel requested"
	completed  column = "completed"
	owing      column = "completed, cancel requested" // its first refund was lost
	unsettled  column = "failed, unsettled"           // timed out, with its confirm still under way
	settled    column = "failed, settled"
	cancelled  column = "cancelled"
	tombstoned column = "tombstone"
)

func (b *bill) reach(c column) {
	switch c {
	case waiting:
		b.open(tossbox.Good)
	case requested:
		b.open(tossbox.Good).fault(tossbox.Confirm, 1, tossbox.ActLate())
		b.pay()
	case unwanted:
		b.reach(requested)
		b.cancelOrder()
	case completed:
		b.open(tossbox.Good).pay()
	case owing:
		b.reach(completed)
		b.fault(tossbox.Cancel, 1, tossbox.Drop())
		b.cancelOrder()
	case unsettled:
		b.reach(requested)
		b.Pass(2 * time.Minute)
	case settled:
		b.reach(unsettled)
		b.Pass(40 * time.Minute)
	case cancelled:
		b.reach(waiting)
		b.cancelOrder()
	case tombstoned:
		b.cancelOrder()
	}
}

type cell struct {
	from                     column
	answer, state, published string
	atToss                   books
}

type row struct {
	input string
	tell  func(*bill)
	ask   func(*bill) webtest.Answer
	cells []cell
}

var cancellationCells = []cell{
	{noRow, "", "PAYMENT_CANCELLED", "", uncharged},
	{waiting, "", "PAYMENT_CANCELLED", "payment.cancelled", uncharged},
	{requested, "", "PAYMENT_REQUEST cancel-requested", "", uncharged},
	{completed, "", "PAYMENT_COMPLETED cancel-requested", "", charged},
	{unsettled, "", "PAYMENT_FAILED PG_TIMEOUT unsettled", "", uncharged},
	{cancelled, "", "PAYMENT_CANCELLED", "", uncharged},
}

func endedAtToss(status, reason string) row {
	return row{input: "Toss says " + status, tell: func(b *bill) { b.lookUpsSay(status); b.hint() }, cells: []cell{
		{requested, "", "PAYMENT_FAILED " + reason + " unsettled", "payment.failed", uncharged},
		{completed, "", "PAYMENT_COMPLETED", "", charged},
		{unsettled, "", "PAYMENT_FAILED PG_TIMEOUT unsettled", "", uncharged},
		{cancelled, "", "PAYMENT_CANCELLED", "", uncharged},
	}}
}

func unknownAtToss(what string, arrange func(*bill)) row {
	return row{input: "Toss says " + what, tell: func(b *bill) { arrange(b); b.hint() }, cells: []cell{
		{requested, "", "PAYMENT_REQUEST", "", uncharged},
		{owing, "", "PAYMENT_CANCELLED", "payment.cancelled", refunded},
		{unsettled, "", "PAYMENT_FAILED PG_TIMEOUT unsettled", "", uncharged},
		{cancelled, "", "PAYMENT_CANCELLED", "", uncharged},
	}}
}

var stateTable = []row{
	{input: "order.confirmed", tell: (*bill).confirmOrder, cells: []cell{
		{noRow, "", "PAYMENT_WAIT", "payment.created", uncharged},
		{waiting, "", "PAYMENT_WAIT", "", uncharged},
		{requested, "", "PAYMENT_REQUEST", "", uncharged},
		{completed, "", "PAYMENT_COMPLETED", "", charged},
		{unsettled, "", "PAYMENT_FAILED PG_TIMEOUT unsettled", "", uncharged},
		{cancelled, "", "PAYMENT_CANCELLED", "", uncharged},
		{tombstoned, "", "PAYMENT_CANCELLED", "", uncharged},
	}},
	{input: "order.cancelled", cells: cancellationCells, tell: func(b *bill) {
		shoptest.Publish(b.World, event.OrderCancelled, event.CancelledOrder{Order: b.order, Reason: event.Requested})
		b.Settle(checks)
	}},
	{input: "order.stock.confirm.failed", cells: cancellationCells, tell: func(b *bill) {
		shoptest.Publish(b.World, event.OrderStockConfirmFailed, event.UnconfirmedStock{Order: b.order, Reason: event.PaymentWithdrawn})
		b.Settle(checks)
	}},
	{input: "request", ask: (*bill).request, cells: []cell{
		{waiting, "202 PAYMENT_REQUEST", "PAYMENT_REQUEST", "", uncharged},
		{requested, "202 PAYMENT_REQUEST", "PAYMENT_REQUEST", "", uncharged},
		{completed, "200 COMPLETED", "PAYMENT_COMPLETED", "", charged},
		{unsettled, "409 PAYMENT_FAILED PG_TIMEOUT", "PAYMENT_FAILED PG_TIMEOUT unsettled", "", uncharged},
		{cancelled, "409 PAYMENT_CANCELLED", "PAYMENT_CANCELLED", "", uncharged},
	}},
	{input: "request past the window", ask: func(b *bill) webtest.Answer { b.Clock.Advance(30 * time.Minute); return b.request() }, cells: []cell{
		{waiting, "409 PAYMENT_EXPIRED", "PAYMENT_WAIT", "", uncharged},
		{completed, "200 COMPLETED", "PAYMENT_COMPLETED", "", charged},
	}},
	{input: "request with another key", ask: func(b *bill) webtest.Answer {
		return b.Request(b.order.OrderID, b.Window(b.order.OrderID, tossbox.Good))
	}, cells: []cell{
		{requested, "409 PAYMENT_ALREADY_REQUESTED", "PAYMENT_REQUEST", "", uncharged},
		{completed, "409 PAYMENT_ALREADY_REQUESTED", "PAYMENT_COMPLETED", "", charged},
		{unsettled, "409 PAYMENT_FAILED PG_TIMEOUT", "PAYMENT_FAILED PG_TIMEOUT unsettled", "", uncharged},
		{settled, "409 PAYMENT_FAILED PG_TIMEOUT", "PAYMENT_FAILED PG_TIMEOUT", "", uncharged},
	}},
	{input: "complete", ask: (*bill).complete, cells: []cell{
		{waiting, "409 PAYMENT_NOT_REQUESTED", "PAYMENT_WAIT", "", uncharged},
		{requested, "202 PAYMENT_REQUEST", "PAYMENT_REQUEST", "", uncharged},
		{completed, "200 COMPLETED", "PAYMENT_COMPLETED", "", charged},
		{unsettled, "400 PAYMENT_FAILED PG_TIMEOUT", "PAYMENT_FAILED PG_TIMEOUT unsettled", "", uncharged},
		{cancelled, "409 PAYMENT_CANCELLED", "PAYMENT_CANCELLED", "", uncharged},
	}},
	{input: "complete once Toss has approved", ask: func(b *bill) webtest.Answer {
		b.Toss.FinishLate()
		defer b.Settle()
		return b.complete()
	}, cells: []cell{
		{requested, "202 PAYMENT_REQUEST", "PAYMENT_COMPLETED", "payment.completed", charged},
	}},
	{input: "complete with a made-up number", ask: func(b *bill) webtest.Answer { return b.Complete(b.order.OrderID, "made-up") }, cells: []cell{
		{waiting, "409 PAYMENT_NOT_REQUESTED", "PAYMENT_WAIT", "", uncharged},
		{requested, "400 APPROVAL_NUMBER_MISMATCH", "PAYMENT_REQUEST", "", uncharged},
		{completed, "400 APPROVAL_NUMBER_MISMATCH", "PAYMENT_COMPLETED", "", charged},
	}},
	{input: "Toss says DONE", tell: func(b *bill) { b.Toss.FinishLate(); b.hint() }, cells: []cell{
		{requested, "", "PAYMENT_COMPLETED", "payment.completed", charged},
		{unwanted, "", "PAYMENT_CANCELLED", "payment.cancelled", refunded},
		{completed, "", "PAYMENT_COMPLETED", "", charged},
		{owing, "", "PAYMENT_CANCELLED", "payment.cancelled", refunded},
		{unsettled, "", "PAYMENT_FAILED PG_TIMEOUT", "payment.refunded", refunded},
		{settled, "", "PAYMENT_FAILED PG_TIMEOUT", "", uncharged},
		{cancelled, "", "PAYMENT_CANCELLED", "", uncharged},
	}},
	endedAtToss("ABORTED", "DECLINED"),
	endedAtToss("EXPIRED", "PG_SESSION_EXPIRED"),
	unknownAtToss("nothing", func(b *bill) { b.fault(tossbox.Find, 0, tossbox.Drop()) }),
	unknownAtToss("500", func(b *bill) { b.fault(tossbox.Find, 0, tossbox.Refuse(http.StatusInternalServerError, brokenToss)) }),
	unknownAtToss("404", func(b *bill) { b.fault(tossbox.Find, 0, tossbox.Refuse(http.StatusNotFound, "NOT_FOUND_PAYMENT")) }),
	unknownAtToss("IN_PROGRESS", func(b *bill) { b.lookUpsSay("IN_PROGRESS") }),
	{input: "two minutes pass", tell: func(b *bill) { b.Pass(2 * time.Minute) }, cells: []cell{
		{requested, "", "PAYMENT_FAILED PG_TIMEOUT unsettled", "payment.failed", uncharged},
		{unwanted, "", "PAYMENT_FAILED PG_TIMEOUT cancel-requested unsettled", "payment.failed", uncharged},
		{owing, "", "PAYMENT_CANCELLED", "payment.cancelled", refunded},
	}},
	{input: "a second less passes", tell: func(b *bill) { b.Pass(2*time.Minute - time.Second) }, cells: []cell{
		{requested, "", "PAYMENT_REQUEST", "", uncharged},
	}},
	{input: "Toss says CANCELED", tell: func(b *bill) { b.Toss.FinishLate(); b.refundAtToss(price); b.hint() }, cells: []cell{
		{requested, "", "PAYMENT_CANCELLED", "payment.cancelled", refunded},
		{completed, "", "PAYMENT_CANCELLED", "payment.cancelled", refunded},
		{owing, "", "PAYMENT_CANCELLED", "payment.cancelled", refunded},
		{unsettled, "", "PAYMENT_FAILED PG_TIMEOUT", "payment.refunded", refunded},
	}},
	{input: "Toss says CANCELED again", tell: func(b *bill) { b.lookUpsSay("CANCELED"); b.hint() }, cells: []cell{
		{cancelled, "", "PAYMENT_CANCELLED", "", uncharged},
	}},
}

func TestStateTable(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url, paymentAlone)
		for _, r := range stateTable {
			for _, want := range r.cells {
				scenario(t, w, r.input+"/"+string(want.from), func(t *testing.T, b *bill) {
					defer b.Settle()
					b.reach(want.from)
					got, earlier := cell{from: want.from}, len(b.published())
					if r.ask != nil {
						got.answer = gist(t, r.ask(b))
					} else {
						r.tell(b)
					}
					got.state, got.published, got.atToss = b.state(), strings.Join(b.published()[earlier:], " "), b.books()
					assert.Equal(t, want, got)
				})
			}
		}
	})
}
