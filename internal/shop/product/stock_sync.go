package product

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const syncStep = 500

// stockCount is a product's stock beside its ledger's sum. One statement reads both, so no sale comes between.
type stockCount struct {
	productID                string
	stock, ledger, movements int64
}

var stockCounts = db.Source[stockCount]{
	From:    "products p",
	Columns: "p.id, p.stock, (SELECT COALESCE(SUM(delta), 0) FROM stock_ledger WHERE product_id = p.id), p.movements",
	Fields:  func(c *stockCount) []any { return []any{&c.productID, &c.stock, &c.ledger, &c.movements} },
}

func walkCounts(ctx context.Context, q db.Querier, visit func([]stockCount) error) error {
	return db.Walk(ctx, q, stockCounts, db.Filter{}.And(notStaged), "p.id",
		func(c stockCount) string { return c.productID }, visit)
}

func idsOf(counted []stockCount) []string {
	return event.IDs(counted, func(c stockCount) string { return c.productID })
}

func (c stockCount) mismatch(cached string, action event.SyncAction, severity alert.Severity) event.StockMismatch {
	m := event.StockMismatch{ProductID: c.productID, DBStock: c.stock, LedgerStock: c.ledger}
	m.Action, m.Severity = action, severity
	if number, err := strconv.ParseInt(cached, 10, 64); err == nil {
		m.RedisStock = &number
	}
	return m
}

func (c stockCount) differsFrom(cached map[string]string) bool {
	value, held := cached[c.productID]
	return held && value != strconv.FormatInt(c.stock, 10)
}

func (s *Service) loadStock(ctx context.Context, ids []string) (map[string]string, error) {
	found, err := products.All(ctx, s.db, "WHERE id IN (?)", db.List[string](ids))
	stock := make(map[string]string, len(found))
	for _, p := range found {
		stock[p.ID] = strconv.FormatInt(p.Stock, 10)
	}
	return stock, err
}

// syncStock compares stock with the ledger and the cache. If Redis is down, it reports what it could check and fails.
func (s *Service) syncStock(ctx context.Context, _ cron.Slot) error {
	var (
		mismatches []event.StockMismatch
		suspects   []stockCount
		cacheErr   error
	)
	err := walkCounts(ctx, s.db, func(some []stockCount) error {
		cached, err := s.stock.Get(ctx, idsOf(some)...)
		var absent []string // not drift: the cache may have been flushed
		for _, c := range some {
			switch _, held := cached[c.productID]; {
			case c.stock != c.ledger:
				mismatches = append(mismatches, c.mismatch(cached[c.productID], event.NothingDone, alert.High))
			case c.differsFrom(cached):
				suspects = append(suspects, c)
			case !held:
				absent = append(absent, c.productID)
			}
		}
		if err == nil {
			err = s.stock.Refresh(ctx, absent)
		}
		cacheErr = cmp.Or(cacheErr, err)
		return nil
	})
	if err != nil {
		return err
	}
	run := event.StockSync{RunID: event.NewID(), LedgerMismatches: len(mismatches)}
	repaired, err := s.repairDrift(ctx, suspects)
	if cacheErr = errors.Join(cacheErr, err); cacheErr != nil {
		cacheErr = fmt.Errorf("the cache could not be checked: %w", cacheErr)
	}
	return errors.Join(s.reportSync(ctx, run, append(mismatches, repaired...)), cacheErr)
}

// repairDrift gives the cache time to catch up with sales in flight. What then still differs,
// though its stock has not moved meanwhile, has drifted.
func (s *Service) repairDrift(ctx context.Context, suspects []stockCount) (repaired []event.StockMismatch, err error) {
	if len(suspects) == 0 || !bus.Pause(ctx, s.options.CacheLag) {
		return nil, ctx.Err()
	}
	for some := range slices.Chunk(suspects, syncStep) {
		cached, err := s.stock.Get(ctx, idsOf(some)...)
		if err != nil {
			return repaired, err
		}
		again, err := stockCounts.All(ctx, s.db, "WHERE p.id IN (?)", db.List[string](idsOf(some)))
		if err != nil {
			return repaired, err
		}
		if err := s.stock.Refresh(ctx, idsOf(some)); err != nil {
			return repaired, err
		}
		for _, c := range again {
			if slices.Contains(some, c) && c.differsFrom(cached) {
				repaired = append(repaired, c.mismatch(cached[c.productID], event.CacheRepaired, alert.Warning))
			}
		}
	}
	return repaired, nil
}

func (s *Service) reportSync(ctx context.Context, run event.StockSync, mismatches []event.StockMismatch) error {
	run.Mismatches = len(mismatches)
	for some := range slices.Chunk(mismatches, syncStep) {
		err := s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			for _, m := range some {
				m.StockSync = run
				if err := event.Publish(ctx, s.bus, tx, event.StockSyncAlert, m); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return event.Publish(ctx, s.bus, tx, event.StockSyncFinished, run)
	})
}

// AddJobs adds the comparison of stock with its ledger and the cache.
func (s *Service) AddJobs(scheduler *cron.Scheduler) {
	scheduler.Add(cron.Job{Name: "stock-sync", Expression: s.options.StockSyncCron, Missed: cron.RunOnce, Run: s.syncStock})
}
