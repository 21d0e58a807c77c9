package pages

import (
	"cmp"
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
)

func (p pages) addToday() { p.Page("shop/today", console.Gather(order.Name, "shop-today", p.today)) }

// orderTasks is Order's part of what an admin looks at first.
type orderTasks struct {
	order.Today
	Held, HasOrders        bool
	Unshipped, OpenReturns int64
}

func (s Services) orderTasks(ctx context.Context, _ none) (orderTasks, error) {
	today, badToday := s.Order.Today(ctx)
	hold, badHold := s.Order.Books(ctx)
	work, badWork := s.Order.Workload(ctx)
	return orderTasks{today, hold.Held, work.HasOrders, work.Unshipped, work.OpenReturns}, cmp.Or(badToday, badHold, badWork)
}

// task is something that waits, with the way to its list.
type task struct{ Text, URL string }

type todayView struct {
	orderTasks
	Tasks []task
	// Partial means that a service did not answer, so more may be waiting.
	Partial          bool
	CanPay, HasSites bool
}

func (p pages) today(v *console.Visit) (view todayView, err error) {
	if view.orderTasks, err = p.ask.orderTasks(v, none{}); err != nil {
		return view, err
	}
	payments, badPayments := p.ask.payments(v, none{})
	pending := listOf(v, event.ApplicationPending)
	pending.Paging = db.Paging{Size: 1}
	applications, badApplications := p.ask.applications(v, pending)
	for _, err := range []error{badPayments, badApplications} {
		view.Partial = view.Partial || err != nil && !console.RunsNowhere(err)
	}
	view.CanPay, view.HasSites = payments.Enabled, p.HasSites
	if view.Held {
		view.Tasks = []task{{v.Say("The books are held after a restore"), "reconciliation"}}
	}
	add := func(count int64, words console.Phrase, url string) {
		if count > 0 {
			view.Tasks = append(view.Tasks, task{v.Say(words, count), url})
		}
	}
	add(payments.NeedPerson, console.Phrase("Payments that need a person: %d"), "payments?show=person")
	add(payments.RefundsLate, console.Phrase("Refunds that are stuck: %d"), "payments?show=refund")
	add(payments.UnknownCharges, console.Phrase("Charges at Toss that belong to no order: %d"), "reconciliation")
	add(applications.TotalElements, console.Phrase("Applications to sell: %d"), "applications?status=PENDING")
	add(view.OpenReturns, console.Phrase("Returns that await an answer: %d"), "returns?status=REQUESTED")
	add(view.Unshipped, console.Phrase("Orders that sellers have yet to send: %d"), "orders?show=UNSHIPPED")
	return view, nil
}
