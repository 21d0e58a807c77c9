package demo

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/shop"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
)

// sellOnce serves the API for one round of orders. It fires no schedule, so nothing else moves meanwhile.
func (d *demo) sellOnce(ctx context.Context) (sold sales, err error) {
	admin, err := d.Tokens.Create(ctx, "demo", token.Admin)
	if err != nil {
		return sold, err
	}
	listener, err := cli.Listen("127.0.0.1:0")
	if err != nil {
		return sold, err
	}
	defer listener.Close()
	defer d.Work(ctx, d.shopSubscriptions()...)()

	m := newMarket(listener, admin.Secret, d.sites.toss)
	serving, stop := context.WithCancel(ctx)
	var server errgroup.Group
	server.Go(func() error { return d.API().Serve(serving, listener, 0) })
	if err = m.playRound(ctx, d); err == nil {
		sold, err = m.sales(ctx)
	}
	m.close()
	stop()
	return sold, errors.Join(err, server.Wait())
}

func (d *demo) shopSubscriptions() []string {
	names := []string{cron.Subscription(order.ExpiryJob)}
	for _, service := range shop.Services() {
		names = append(names, d.Bus.SubscriptionsOf(service.Name)...)
	}
	return names
}

// playRound lets the abandoned orders expire first, so that the clock skips while no payment is under way.
func (m *market) playRound(ctx context.Context, d *demo) error {
	if err := m.open(ctx); err != nil {
		return err
	}
	if err := takePictures(ctx, m.sittings[:1]); err != nil {
		return err
	}
	var ids []string
	play := func(scenarios []scenario) error {
		for _, f := range scenarios {
			id, err := m.order(ctx, f)
			if err != nil {
				return err
			}
			ids = append(ids, id)
		}
		return awaitHandled(ctx, d, ids)
	}
	if err := play(slices.DeleteFunc(roundOfOrders(), func(f scenario) bool { return f != abandoned })); err != nil {
		return err
	}
	d.sites.clock.skip(d.shop.Options.Order.PaymentWindow)
	expiry, err := post[cron.Started](ctx, m.admin, "/ops/jobs/"+order.ExpiryJob+"/run", nil)
	if err != nil {
		return err
	}
	if _, err := d.Bus.Await(ctx, cron.Subscription(order.ExpiryJob), expiry.EventID); err != nil {
		return err
	}
	if err := play(slices.DeleteFunc(roundOfOrders(), func(f scenario) bool { return f == abandoned })); err != nil {
		return err
	}
	return m.payOut(ctx)
}

// awaitHandled waits until the orders have no pending event, apart from the timer that watches a declined payment.
func awaitHandled(ctx context.Context, d *demo, orderIDs []string) error {
	for _, id := range orderIDs {
		err := cli.PollUntil(ctx, d.App, func() (bool, error) {
			pending, err := bus.PendingFor(ctx, d.DB, id)
			return !slices.ContainsFunc(pending, func(name string) bool { return name != payment.TimerSubscription }), err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
