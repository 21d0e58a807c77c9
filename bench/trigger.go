package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

const (
	triggerLimit = 200 * time.Millisecond
	// The search's first rate and its bounds, in triggers a second.
	firstRate, lowestRate, highestRate = 1000, 30, 16_000
	// refused is the latency of a trigger that was turned away.
	refused = time.Duration(math.MaxInt64)
)

// searchRate doubles or halves the rate until one holds and its double does not, and then bisects.
// It returns the highest rate that it saw hold, or 0.
func searchRate(bisections int, holds func(rate int) (bool, error)) (int, error) {
	var good, bad int
	for rate := firstRate; lowestRate <= rate && rate <= highestRate; {
		held, err := holds(rate)
		if err != nil {
			return 0, err
		}
		if held {
			good = rate
		} else {
			bad = rate
		}
		switch {
		case bad == 0:
			rate *= 2
		case good == 0:
			rate /= 2
		case bisections == 0:
			return good, nil
		default:
			rate, bisections = (good+bad)/2, bisections-1
		}
	}
	return good, nil
}

func triggerRate(probe time.Duration, bisections int) measurement {
	return func(ctx context.Context, t *trial) (float64, error) {
		template, err := t.newDatabase(ctx, sqlite)
		if err != nil {
			return 0, err
		}
		s := &sellers{trial: t, template: template, site: mustitbox.New()}
		rate, err := searchRate(bisections, func(rate int) (bool, error) {
			p95, err := s.probe(ctx, rate, int(float64(rate)*probe.Seconds()))
			return p95 < triggerLimit, err
		})
		return float64(rate), err
	}
}

// sellers keeps a database in which no seller has a run yet, since a seller can have only one.
type sellers struct {
	*trial
	template  database
	site      *mustitbox.Site
	schedules []int64
}

func (s *sellers) growTo(ctx context.Context, count int) error {
	known := len(s.schedules)
	if count <= known {
		return nil
	}
	admin, err := s.serve(ctx, s.template)
	if err != nil {
		return err
	}
	s.schedules = append(s.schedules, make([]int64, count-known)...)
	err = inParallel(ctx, 32, count-known, func(ctx context.Context, nth int) error {
		login := fmt.Sprint("seller-", known+nth)
		s.site.AddShop(login, 1)
		schedule, err := addSeller(ctx, admin, login)
		s.schedules[known+nth] = schedule
		return err
	})
	return errors.Join(err, admin.stop())
}

func addSeller(ctx context.Context, admin server, login string) (scheduleID int64, err error) {
	seller, err := call[struct{ Data struct{ SellerID int64 } }](ctx, admin, http.MethodPost, "/crawl/sellers",
		fmt.Sprintf(`{"mustItSellerName": %q}`, login))
	if err != nil {
		return 0, err
	}
	schedule, err := call[struct {
		Data struct{ CrawlScheduleID int64 }
	}](ctx, admin, http.MethodPost, "/crawl/schedules", fmt.Sprintf(`{"sellerId": %d}`, seller.Data.SellerID))
	return schedule.Data.CrawlScheduleID, err
}

// probe triggers a new server on a copy of the template, and returns the p95.
func (s *sellers) probe(ctx context.Context, rate, count int) (time.Duration, error) {
	if err := s.growTo(ctx, count); err != nil {
		return 0, err
	}
	d, err := s.sqliteFile(s.path(fmt.Sprintf("probe-%d.db", rate)))
	if err != nil {
		return 0, err
	}
	if err := succeed(s.pabal(ctx, s.template, nil, "db", "backup", d.address)); err != nil {
		return 0, err
	}
	admin, err := s.serve(ctx, d, "PABAL_CRAWL_BASE_URL="+s.serveOnLoopback(s.site))
	if err != nil {
		return 0, err
	}
	latencies, accepted, err := triggerSteadily(ctx, admin, s.schedules[:count], rate)
	if err := errors.Join(err, admin.stop()); err != nil {
		return 0, err
	}
	p95 := percentile(latencies, 95)
	fmt.Fprintf(os.Stderr, "  at %d a second: p95 under the limit: %t, %d of %d accepted\n", rate, p95 < triggerLimit, accepted, count)
	return p95, errors.Join(
		d.expect(ctx, accepted, "runs", "crawl_runs"),
		d.expect(ctx, accepted, "first tasks", "crawl_tasks WHERE task_type = 'META'"))
}

// triggerSteadily is an open loop: no trigger waits for another, and each is timed from when it
// was due, so a stall counts against every trigger that it delays.
func triggerSteadily(ctx context.Context, admin server, schedules []int64, rate int) (latencies []time.Duration, accepted int, err error) {
	latencies = make([]time.Duration, len(schedules))
	var created atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	start := time.Now()
	for nth := 0; nth < len(schedules) && ctx.Err() == nil; nth++ {
		due := start.Add(time.Duration(nth) * time.Second / time.Duration(rate))
		time.Sleep(time.Until(due))
		group.Go(func() error {
			status, reply, err := admin.send(ctx, http.MethodPost, "/api/v1/crawl/tasks/trigger", fmt.Sprintf(`{"crawlScheduleId": %d}`, schedules[nth]))
			switch {
			case err != nil:
				return err
			case status == http.StatusCreated:
				latencies[nth] = time.Since(due)
				created.Add(1)
			case status == http.StatusTooManyRequests, status == http.StatusServiceUnavailable:
				latencies[nth] = refused
			default:
				return fmt.Errorf("a trigger got status %d: %s", status, reply)
			}
			return nil
		})
	}
	err = group.Wait()
	return latencies, int(created.Load()), err
}
