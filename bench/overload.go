package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	overloadFactor = 3
	// crowdAccounts are more than the server stores orders at once, since one customer's orders take turns.
	crowdAccounts = 40
	// maxCrowd bounds the shoppers under way. A server that lets that many pile up fails the case.
	maxCrowd = 15_000

	probeInterval, probeLimit = 250 * time.Millisecond, 5 * time.Second
)

// overloadShare finds how many orders a second get paid at best, offers overloadFactor times as many for span,
// and returns those that were paid meanwhile, in percent of what that capacity would have allowed.
func overloadShare(on engine, finding, span time.Duration) measurement {
	return func(ctx context.Context, t *trial) (float64, error) {
		s, err := t.openSale(ctx, on, crowdAccounts)
		if err != nil {
			return 0, err
		}
		capacity, bought, err := s.findCapacity(ctx, finding)
		if err != nil {
			return 0, err
		}

		// A limit on connections would close the loop: shoppers would wait in the client for earlier ones.
		unlimited := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: maxCrowd}, Timeout: s.admin.client.Timeout}
		defer unlimited.CloseIdleConnections()
		for i := range s.customers {
			s.customers[i].client = unlimited
		}
		c := &crowd{sale: s}
		var paid int
		probing, stopProbing := context.WithCancel(ctx)
		defer stopProbing()
		probed := make(chan error, 1)
		go func() { probed <- probe(probing, s.admin) }()
		err = c.arrive(ctx, overloadFactor*capacity, span, func() (err error) {
			paid, err = s.paid(ctx)
			return err
		})
		stopProbing()
		if err := errors.Join(err, <-probed); err != nil {
			return 0, err
		}
		if len(c.untilPayable) == 0 {
			return 0, errors.New("no order was accepted")
		}

		rate := perSecond(paid-bought, span)
		fmt.Fprintf(os.Stderr, "  capacity %.0f a second; offered %.0f, paid %.0f; %d accepted, %d refused\n",
			capacity, overloadFactor*capacity, rate, len(c.untilPayable), c.refused)
		fmt.Fprintf(os.Stderr, "  from arriving until payable: median %s, p99 %s\n",
			percentile(c.untilPayable, 50).Round(time.Millisecond), percentile(c.untilPayable, 99).Round(time.Millisecond))
		return 100 * rate / capacity, errors.Join(s.check(ctx, t, bought+len(c.untilPayable)), c.awaitAlert(ctx))
	}
}

// findCapacity returns the best rate of closed loops of several sizes, and how many orders they bought.
func (s *sale) findCapacity(ctx context.Context, each time.Duration) (capacity float64, total int, err error) {
	for _, size := range []int{shoppers, 4 * shoppers} {
		rate, bought, err := s.sell(ctx, total, rush{shoppers: size, span: each})
		if err != nil {
			return 0, 0, err
		}
		capacity, total = max(capacity, rate), total+bought
	}
	return capacity, total, nil
}

// crowd is an open loop of shoppers: none waits for another, and one who is refused goes away.
type crowd struct {
	*sale
	mu           sync.Mutex
	refused      int
	untilPayable []time.Duration
}

// arrive calls atEnd when span has passed, and returns when every accepted order has been sent to be paid.
func (c *crowd) arrive(ctx context.Context, rate float64, span time.Duration, atEnd func() error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(maxCrowd)
	start := time.Now()
	group.Go(func() error {
		if err := pause(ctx, span); err != nil {
			return err
		}
		return atEnd()
	})
	for nth := 0; nth < int(rate*span.Seconds()) && ctx.Err() == nil; nth++ {
		due := start.Add(time.Duration(float64(nth) / rate * float64(time.Second)))
		time.Sleep(time.Until(due))
		if !group.TryGo(func() error { return c.shop(ctx, nth, due) }) {
			return errors.Join(fmt.Errorf("%d shoppers are waiting at once", maxCrowd), group.Wait())
		}
	}
	return group.Wait()
}

func (c *crowd) shop(ctx context.Context, nth int, due time.Time) error {
	o, err := c.order(ctx, nth)
	c.mu.Lock()
	if _, refused := errors.AsType[tooManyOrders](err); refused {
		c.refused++
		c.mu.Unlock()
		return nil
	}
	c.untilPayable = append(c.untilPayable, time.Since(due))
	c.mu.Unlock()
	if err != nil {
		return err
	}
	return c.pay(ctx, nth, o)
}

// awaitAlert fails unless refusals have raised their alert, which a server does within seconds.
func (c *crowd) awaitAlert(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	return until(ctx, "the refusals have raised an alert", func() (bool, error) {
		alerts, err := c.database.count(ctx, "alerts WHERE cause = 'orders-refused'")
		return alerts > 0 || c.refused == 0, err
	})
}

// probe asks the probes and the metrics in turn until ctx ends, over connections of its own. It fails if one
// did not answer 200 within probeLimit.
func probe(ctx context.Context, admin server) error {
	admin.client = &http.Client{Transport: &http.Transport{}, Timeout: probeLimit}
	defer admin.client.CloseIdleConnections()
	var (
		asked, failed int
		slowest       time.Duration
		failure       error
	)
	for pause(ctx, probeInterval) == nil {
		for _, path := range []string{"/healthz", "/readyz", "/metrics"} {
			start := time.Now()
			status, _, err := admin.send(context.WithoutCancel(ctx), http.MethodGet, path, "")
			asked, slowest = asked+1, max(slowest, time.Since(start))
			if err != nil || status != http.StatusOK {
				failed, failure = failed+1, errors.Join(fmt.Errorf("%s did not answer under overload: status %d", path, status), err)
			}
		}
	}
	fmt.Fprintf(os.Stderr, "  /healthz, /readyz and /metrics: %d of %d answered, the slowest in %s\n", asked-failed, asked, slowest.Round(time.Millisecond))
	return failure
}
