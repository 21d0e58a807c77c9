package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
)

// sellOnce serves the API for one round of orders. It fires no schedule, so nothing else moves meanwhile.
func sellOnce(ctx context.Context, a *app.App, sites sandboxes) (sales demoSales, err error) {
	admin, err := a.Tokens.Create(ctx, "demo", token.Admin)
	if err != nil {
		return sales, err
	}
	listener, err := listen("127.0.0.1:0")
	if err != nil {
		return sales, err
	}
	defer listener.Close()
	defer a.Work(ctx, shopSubscriptions(a)...)()

	m := newMarket(listener, admin.Secret, sites.toss)
	serving, stop := context.WithCancel(ctx)
	var server errgroup.Group
	server.Go(func() error { return a.API().Serve(serving, listener, 0) })
	if err = m.playRound(ctx, a, sites.clock); err == nil {
		sales, err = m.sales(ctx)
	}
	m.close()
	stop()
	return sales, errors.Join(err, server.Wait())
}

func shopSubscriptions(a *app.App) []string {
	names := []string{cron.Subscription(order.ExpiryJob)}
	for _, service := range shop.Schemas() {
		for _, name := range a.Bus.Subscriptions() {
			if strings.HasPrefix(name, service.Name+".") {
				names = append(names, name)
			}
		}
	}
	return names
}

// playRound lets the abandoned orders expire first, so that the clock skips while no payment is under way.
func (m *market) playRound(ctx context.Context, a *app.App, clock *demoClock) error {
	if err := m.open(ctx); err != nil {
		return err
	}
	var ids []string
	play := func(fates []fate) error {
		for _, f := range fates {
			id, err := m.order(ctx, f)
			if err != nil {
				return err
			}
			ids = append(ids, id)
		}
		return awaitRest(ctx, a, ids)
	}
	if err := play(slices.DeleteFunc(demoFates(), func(f fate) bool { return f != abandoned })); err != nil {
		return err
	}
	clock.skip(a.Config.Shop.PaymentWindow)
	expiry, err := demoPost[cron.Started](ctx, m.admin, "/ops/jobs/"+order.ExpiryJob+"/run", noBody{})
	if err != nil {
		return err
	}
	if _, err := a.Bus.Await(ctx, cron.Subscription(order.ExpiryJob), expiry.EventID); err != nil {
		return err
	}
	return play(slices.DeleteFunc(demoFates(), func(f fate) bool { return f == abandoned }))
}

// awaitRest waits until no event of the orders is left to handle. The timer that keeps watch on a declined payment is none.
func awaitRest(ctx context.Context, a *app.App, orderIDs []string) error {
	for _, id := range orderIDs {
		err := pollUntil(ctx, a, func() (bool, error) {
			pending, err := bus.PendingFor(ctx, a.DB, id)
			return !slices.ContainsFunc(pending, func(name string) bool { return name != payment.TimerSubscription }), err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
