package shop_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const (
	propertyMaxOrders = 6
	propertyChecks    = "payment.payment.check.requested"
)

func (r *propertyRun) begin() {
	for _, price := range []int64{1000, 35_000} {
		stock := 2 + r.random.Int64N(4)
		r.products = append(r.products, propertyProduct{id: r.AddProduct(r.storeID, price, stock), price: price, stock: stock})
		r.note("a product has %d units at %d won", stock, price)
	}
	r.Settle()
	r.place()
}

type propertyAction struct {
	weight int
	try    func() (done bool)
}

// step does one thing that is possible now, and checks the invariants.
func (r *propertyRun) step() {
	actions := []propertyAction{
		{100, r.deliver}, {5, r.place}, {20, r.request}, {2, r.complete}, {2, r.cancel}, {5, r.duplicate}, {2, r.slowDown},
		{8, r.wait}, {2, r.expire}, {3, r.webhook}, {1, r.audit},
		{5, r.breakToss}, {2, r.mendToss}, {2, r.finishLate}, {1, r.changeAtToss},
	}
	if r.trade != nil {
		actions = r.tradeActions()
	}
	total := 0
	for _, a := range actions {
		total += a.weight
	}
	for done := false; !done; {
		lot := r.random.IntN(total)
		for _, a := range actions {
			if lot -= a.weight; lot < 0 {
				done = a.try()
				break
			}
		}
	}
	r.checkAlways()
}

func (r *propertyRun) nameOf(orderID string) string {
	if i := slices.IndexFunc(r.orders, func(o *propertyOrder) bool { return o.id == orderID }); i >= 0 {
		return r.orders[i].name
	}
	return "the shop"
}

func (r *propertyRun) place() bool {
	if len(r.orders) == propertyMaxOrders {
		return false
	}
	o := &propertyOrder{name: fmt.Sprintf("order %d", len(r.orders)+1), customer: shoptest.Customer(), units: map[string]int64{}}
	var items []order.BasketItem
	for range propertyPick(r, 1, 1, 2) {
		p, qty := propertyPick(r, r.products...), propertyPick[int64](r, 1, 1, 1, 2)
		items = append(items, shoptest.Item(p.id, qty))
		o.units[p.id] += qty
		o.total += qty * p.price
	}
	o.id = r.Place(o.customer, r.storeID, items...)
	r.orders = append(r.orders, o)
	r.note("%s is placed, for %d won", o.name, o.total)
	return true
}

func (r *propertyRun) deliver() bool {
	due := slices.DeleteFunc(r.Due(), func(m shoptest.Message) bool { return m.Subscription == r.slow })
	if len(due) == 0 {
		return false
	}
	m := propertyPick(r, due...)
	r.note("%s gets its message about %s", m.Subscription, r.nameOf(m.Subject))
	if m.Subscription == propertyChecks && !r.inCall {
		r.check(m)
	} else {
		r.Deliver(m)
	}
	return true
}

// check delivers a check, and lets other steps happen while its calls are on their way to Toss.
// If they outlast its lease, another worker may take over, and the call then arrives late.
func (r *propertyRun) check(m shoptest.Message) {
	ctx := r.T.Context()
	calls, resume, ended := make(chan tossbox.Kind), make(chan struct{}), make(chan error, 1)
	pause := func(request tossbox.Request) {
		r.Toss.OnRequest(nil)
		select {
		case calls <- request.Kind:
		case <-ctx.Done():
		}
		select {
		case <-resume:
		case <-ctx.Done():
		}
	}
	r.Toss.OnRequest(pause)
	defer r.Toss.OnRequest(nil)
	dbtest.Exec(r.T, r.DB, "UPDATE bus_deliveries SET due_at = ? WHERE event_id = ? AND subscription = ?", time.Unix(1, 0), m.EventID, m.Subscription)
	go func() { ended <- r.Bus.Step(ctx, m.Subscription) }()
	for {
		select {
		case err := <-ended:
			require.NoError(r.T, err)
			return
		case kind := <-calls:
			r.note("  it calls Toss: %s", kind)
			r.inCall = true
			r.checkAlways()
			for range propertyPick(r, 0, 0, 0, 0, 0, 1, 2, 6) {
				r.step()
			}
			r.inCall = false
			r.Toss.OnRequest(pause)
			resume <- struct{}{}
		}
	}
}

func (r *propertyRun) duplicate() bool {
	o := propertyPick(r, r.orders...)
	type published struct {
		topic  bus.Topic[map[string]json.RawMessage]
		fields map[string]json.RawMessage
	}
	events, err := db.All(r.T.Context(), r.DB, func(e *published) []any { return []any{&e.topic, db.JSON(&e.fields)} },
		"SELECT topic, payload FROM bus_events WHERE subject = ? ORDER BY event_id", o.id)
	require.NoError(r.T, err)
	e := propertyPick(r, events...)
	for _, envelope := range []string{"eventId", "eventTimestamp"} {
		delete(e.fields, envelope)
	}
	r.note("%s of %s is published again", e.topic, o.name)
	require.NoError(r.T, r.DB.Write(r.T.Context(), func(ctx context.Context, tx *db.Tx) error {
		return e.topic.Publish(ctx, r.Bus, tx, e.fields, bus.Meta{Key: o.id, Subject: o.id})
	}))
	return true
}

func (r *propertyRun) slowDown() bool {
	r.slow = propertyPick(r, "", "", "", "product.order.created", "order.stock.reserved", "payment.order.confirmed", "order.payment.created",
		"order.payment.completed", "product.order.stock.confirmed", "payment.order.cancelled", "product.order.cancelled", propertyChecks)
	if r.trade != nil {
		r.slow = propertyPick(r, "", "", "payment.order.refund.requested", "order.payment.balance.changed", "order.payment.cancelled",
			"product.order.stock.returned", "product.order.cancelled", "payment.order.cancelled", propertyChecks)
	}
	r.note("the slow subscription is now %q", r.slow)
	return true
}

func (r *propertyRun) wait() bool {
	by := propertyPick(r, time.Second, time.Second, 10*time.Second, 20*time.Second, time.Minute, 2*time.Minute, 2*time.Minute)
	if r.oneIn(10) {
		by = propertyPick(r, 10*time.Minute, 29*time.Minute, 41*time.Minute)
	}
	r.Clock.Advance(by)
	r.note("%s have passed", by)
	return true
}

func (r *propertyRun) expire() bool {
	r.note("the expiry job runs")
	r.RunJob(order.ExpiryJob)
	return true
}

func (r *propertyRun) cancel() bool {
	o := propertyPick(r, r.orders[len(r.orders)-1], propertyPick(r, r.orders...))
	who := propertyPick(r, o.customer, r.owner)
	status := r.Call(who, "POST", "/orders/"+o.id+"/cancel", "").Code
	r.note("its %s cancels %s: %d", who.Role, o.name, status)
	require.Contains(r.T, []int{http.StatusOK, http.StatusForbidden}, status)
	return true
}

func (r *propertyRun) request() bool {
	o := propertyPick(r, r.orders...)
	p, exists := r.payments()[o.id]
	if !exists || (p.Status != payment.Waiting && !r.oneIn(10)) {
		return false
	}
	how := "the same key"
	if o.presented == "" || r.oneIn(2) {
		o.presented, how = r.keyFor(o)
	}
	status := r.Request(o.id, o.presented).Code
	r.note("%s is requested with %s: %d", o.name, how, status)
	r.checkAnswer(o, status)
	return true
}

func (r *propertyRun) complete() bool {
	o := propertyPick(r, r.orders...)
	if o.presented == "" {
		return false
	}
	status := r.Complete(o.id, propertyPick(r, o.presented, o.presented, "made-up")).Code
	r.note("%s is completed: %d", o.name, status)
	r.checkAnswer(o, status)
	return true
}
