package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// steadyRate is in orders a second, and far below the capacity.
	steadyRate = 50
	// busyFactor is how many times the idle server's p99 bulk work may cause.
	busyFactor = 3
	// maxUnderWay is below the server's limit on requests. Further orders wait in the client, with their clocks running.
	maxUnderWay = 400
	// maxLatency ends a trial on a machine that cannot keep up with steadyRate.
	maxLatency = 30 * time.Second
)

func busyCases(s sizes) []benchCase {
	idle := shared("idle", paidLatency(noWork, s.steady))
	beside := func(name, what string, work func() bulkWork) benchCase {
		return benchCase{
			name: "busy-" + name, unit: "ms", lowerIsBetter: true, target: 1.0 / busyFactor,
			work:  fmt.Sprintf("p99 from order to paid at %d a second, beside %s", steadyRate, what),
			pabal: paidLatency(work, s.steady), baseline: &contender{"idle", idle},
		}
	}
	cases := inFamily("busy", s.rounds,
		beside("backfill", fmt.Sprintf("a backfill of %d articles", archiveArticles), backfillWork),
		beside("collect", "the same by a command", collectWork),
		beside("backup", fmt.Sprintf("backups of %d MB", ballastRows*ballastRowBytes/1_000_000), backupWork(s.steady)),
		beside("crawl", fmt.Sprintf("an unpaced crawl of %d items", shopItems), crawlWork),
		beside("import", fmt.Sprintf("an import of %d new products", importedRows), importWork),
		beside("reprice", fmt.Sprintf("an import that changes %d prices", importedRows), repriceWork))
	cases[len(cases)-1].rounds = 1 // It takes two imports.
	return cases
}

// paidLatency is the p99 from order to paid, from the start of the work until it has ended and span has passed.
func paidLatency(newWork func() bulkWork, span time.Duration) measurement {
	return func(ctx context.Context, t *trial) (float64, error) {
		work := newWork()
		s, err := t.openSale(ctx, sqlite, accounts, work.settings(t)...)
		if err != nil {
			return 0, err
		}
		s.database.SetMaxOpenConns(4)
		s.database.SetMaxIdleConns(4)
		if err := work.prepare(ctx, t, s); err != nil {
			return 0, err
		}
		early, err := s.sellSteadily(ctx, func(ctx context.Context) error { return pause(ctx, saleWarmUp) })
		if err != nil {
			return 0, err
		}
		var took time.Duration
		latencies, err := s.sellSteadily(ctx, func(ctx context.Context) error {
			start := time.Now()
			if err := work.run(ctx, t, s); err != nil {
				return err
			}
			took = time.Since(start)
			return pause(ctx, span-took)
		})
		if err != nil {
			return 0, err
		}
		fmt.Fprintf(os.Stderr, "  the work took %.1fs; of %d orders, the median took %s and the slowest %s\n",
			took.Seconds(), len(latencies),
			percentile(latencies, 50).Round(time.Millisecond), percentile(latencies, 100).Round(time.Millisecond))
		return percentile(latencies, 99).Seconds() * 1000,
			errors.Join(s.check(ctx, t, len(early)+len(latencies)), work.check(ctx, t, s))
	}
}

// sellSteadily is an open loop that lasts as long as meanwhile does. An order is timed from when it was due until it is
// stored as paid, so a stall counts against every order that it delays. One that is refused is sent again.
func (s *sale) sellSteadily(ctx context.Context, meanwhile func(context.Context) error) ([]time.Duration, error) {
	var (
		mu        sync.Mutex
		latencies []time.Duration
		underWay  = make(chan struct{}, maxUnderWay)
	)
	group, ctx := errgroup.WithContext(ctx)
	selling, stop := context.WithCancel(ctx)
	defer stop()
	group.Go(func() error { defer stop(); return meanwhile(ctx) })
	for nth, due := 0, time.Now(); pause(selling, time.Until(due)) == nil; nth++ {
		arrived := due
		due = due.Add(time.Second / steadyRate)
		group.Go(func() error {
			ctx, cancel := context.WithDeadlineCause(ctx, arrived.Add(maxLatency),
				fmt.Errorf("an order was not paid within %s", maxLatency))
			defer cancel()
			underWay <- struct{}{}
			err := s.buyUntilPaid(ctx, nth)
			<-underWay
			mu.Lock()
			defer mu.Unlock()
			latencies = append(latencies, time.Since(arrived))
			return err
		})
	}
	err := group.Wait()
	return latencies, err
}

func (s *sale) buyUntilPaid(ctx context.Context, nth int) error {
	id, err := s.buy(ctx, nth)
	if err != nil {
		return err
	}
	return until(ctx, "an order is paid", func() (bool, error) {
		paid, err := s.database.count(ctx, "orders WHERE id = ? AND status = 'PAYMENT_COMPLETED'", id)
		return paid == 1, err
	})
}
