package main

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"
)

// saleWarmUp lets a server open its connections and prepare its statements.
const saleWarmUp = time.Second

func sagaCases(s sizes) []benchCase {
	timed := rush{shoppers: shoppers, span: s.selling}
	work := fmt.Sprintf("orders placed and paid for %s, %d at once", s.selling, shoppers)
	rate := func(on engine) measurement { return shared("saga-"+string(on), saga{on: on, rush: timed}.rate) }
	shipping := func(on engine) measurement {
		return shared("shipping-"+string(on), saga{on: on, rush: timed, withTerms: true}.rate)
	}
	shop := func(name string, on engine, target float64) benchCase {
		return benchCase{
			name: name, work: work + ", with an address", unit: "orders/s", target: target,
			needs: on.need(), peersNeed: needNode,
			pabal: shipping(on), peers: []contender{{"vendure", vendureRate(on, timed)}},
		}
	}
	onServer := func(on engine, target float64) benchCase {
		return benchCase{
			name: "saga-" + string(on), work: work, unit: "orders/s", target: target, needs: on.need(),
			pabal: rate(on), baseline: &contender{"sqlite", rate(sqlite)},
		}
	}
	second := func(on engine) benchCase {
		return benchCase{
			name: "second-" + string(on), work: work + ", by two processes", unit: "orders/s", target: 0.9, needs: on.need(),
			pabal: saga{on: on, rush: timed, twoProcesses: true}.rate, baseline: &contender{"one-process", rate(on)},
		}
	}
	relayed := relayRate(sqlite, openPabal, s.producing)
	return inFamily("saga", s.rounds,
		benchCase{
			name: "saga", work: work, unit: "orders/s", target: 1,
			pabal: rate(sqlite), earlier: rate(sqlite).onEarlierBinary(),
			baseline: &contender{fmt.Sprint("relay/", messagesPerOrder), relayed.dividedBy(messagesPerOrder)},
		},
		bytesCase("order", "saga", rate(sqlite)),
		benchCase{
			name: "shipping-saga", work: work + ", with an address, a shipping fee and a commission",
			unit: "orders/s", target: flatTarget,
			pabal: shipping(sqlite), earlier: shipping(sqlite).onEarlierBinary(),
			baseline: &contender{"saga", rate(sqlite)},
		},
		shop("shop", sqlite, 10), shop("shop-postgres", postgres, 0),
		onServer(postgres, 0.7), second(postgres), onServer(mysql, 0.4), second(mysql))
}

// rush is a closed loop: each shopper buys again as soon as the last purchase is done. It ends after span, or if that
// is 0, after so many orders.
type rush struct {
	shoppers, orders int
	span             time.Duration
}

// run returns how many purchases were made, which are numbered from 0.
func (r rush) run(ctx context.Context, buy func(ctx context.Context, shopper, nth int) error) (int, error) {
	var taken, bought atomic.Int64
	end := time.Now().Add(r.span)
	err := inParallel(ctx, r.shoppers, r.shoppers, func(ctx context.Context, shopper int) error {
		for r.span == 0 || time.Now().Before(end) {
			nth := int(taken.Add(1)) - 1
			if r.span == 0 && nth >= r.orders {
				break
			}
			if err := buy(ctx, shopper, nth); err != nil {
				return err
			}
			bought.Add(1)
		}
		return nil
	})
	return int(bought.Load()), err
}

// sell is timed from the first order until the order service has the last one as paid.
func (s *sale) sell(ctx context.Context, paidBefore int, r rush) (rate float64, bought int, err error) {
	start := time.Now()
	bought, err = r.run(ctx, func(ctx context.Context, _, nth int) error {
		_, err := s.buy(ctx, nth)
		return err
	})
	if err == nil {
		err = s.awaitPaid(ctx, paidBefore+bought)
	}
	return perSecond(bought, time.Since(start)), bought, err
}

// saga is a way to run a sale.
type saga struct {
	on   engine
	rush rush
	// withTerms makes the store send its goods and pay a commission.
	withTerms    bool
	twoProcesses bool
}

func (g saga) rate(ctx context.Context, t *trial) (float64, error) {
	s, err := t.openSale(ctx, g.on, accounts)
	if err == nil && g.withTerms {
		err = s.setTerms(ctx)
	}
	if err == nil && g.twoProcesses {
		err = s.addProcess(ctx, t)
	}
	if err != nil {
		return 0, err
	}
	empty, err := s.database.storedBytes(ctx)
	if err != nil {
		return 0, err
	}
	_, early, err := s.sell(ctx, 0, rush{shoppers: g.rush.shoppers, span: saleWarmUp})
	if err != nil {
		return 0, err
	}
	rate, bought, err := s.sell(ctx, early, g.rush)
	if err != nil {
		return 0, err
	}
	failed := s.check(ctx, t, early+bought)
	filled, err := s.database.storedBytes(ctx)
	t.side.bytesEach = (filled - empty) / float64(early+bought)
	return rate, errors.Join(failed, err)
}

// addProcess starts another server with every role, and sends every other customer to it.
func (s *sale) addProcess(ctx context.Context, t *trial) error {
	second, err := t.serve(ctx, s.database, s.settings...)
	for i := 1; i < len(s.customers); i += 2 {
		s.customers[i] = second.as(s.customers[i].token)
	}
	return err
}
