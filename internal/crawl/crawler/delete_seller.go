package crawler

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// DeleterSubscription removes the data of deleted sellers.
const DeleterSubscription = "crawl-deleter"

const sellerDeleted bus.Topic[deletion] = "crawl.seller.deleting"

// BriefWait is how long a request waits for a deletion, which is enough for a small seller.
const BriefWait = 5 * time.Second

type deletion struct {
	SellerID int64 `json:"sellerId"`
}

// DeleteSeller removes a seller with its schedules, runs, products and changes. The first transaction stops its
// crawling and queues the rest, so a deletion that is cut short is finished by a server. The rest is tried here too, for
// as long as wait says, or to the end if that is 0.
func (s *Service) DeleteSeller(ctx context.Context, id int64, wait time.Duration) error {
	err := s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		if _, err := sellers.Lock(ctx, tx, id); err != nil {
			return err
		}
		return errors.Join(
			tx.Exec(ctx, "UPDATE crawl_sellers SET status = ?, own = FALSE WHERE id = ?", sellers.Deleting, id),
			sellers.DeleteSchedules(ctx, tx, id),
			sellerDeleted.Publish(ctx, s.bus, tx, deletion{id}, bus.Meta{}))
	})
	if err != nil {
		return err
	}
	if wait > 0 {
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, wait)
		defer cancel()
	}
	if _, err = s.deleteData(ctx, nil, deletion{id}); wait > 0 && ctx.Err() != nil {
		return nil
	}
	return err
}

// deleteData works in small transactions, so that other work goes on meanwhile. Any number of callers may do it at once.
func (s *Service) deleteData(ctx context.Context, _ *bus.Lease, d deletion) (db.Work, error) {
	err := db.Walk(ctx, s.db, runs, db.Filter{}.And("seller_id = ?", d.SellerID), "id", runID, func(some []Run) error {
		for _, run := range some {
			if run.Status == RunRunning {
				_, err := s.CancelRun(ctx, run.ID)
				if err != nil && !apperr.Is(err, apperr.Conflict) && !apperr.Is(err, apperr.NotFound) {
					return err
				}
			}
			if err := s.pruneRun(ctx, run.ID); err != nil {
				return err
			}
		}
		return nil
	})
	for more := true; more && err == nil; {
		more, err = db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (bool, error) {
			return deleteSome(ctx, tx, d.SellerID)
		})
	}
	return nil, err
}

// deleteSome removes one batch of a seller's data, and with the last the seller itself.
func deleteSome(ctx context.Context, tx *db.Tx, sellerID int64) (more bool, err error) {
	for _, table := range []string{"crawl_pages", "crawl_item_numbers"} {
		ids, err := db.Values[int64](ctx, tx, "SELECT id FROM "+table+" WHERE seller_id = ? LIMIT ?", sellerID, batchSize)
		if err != nil || len(ids) > 0 {
			return true, errors.Join(err, tx.Exec(ctx, "DELETE FROM "+table+" WHERE id IN (?)", db.List[int64](ids)))
		}
	}
	if more, err = catalog.DeleteSome(ctx, tx, sellerID); err != nil || more {
		return more, err
	}
	gone := Run{SellerID: sellerID}
	return false, errors.Join(tx.Exec(ctx, "DELETE FROM crawl_sellers WHERE id = ?", sellerID), alert.Resolve(ctx, tx,
		gone.cause(causeStalled), gone.cause(causeEmpty), gone.cause(causeFailing), gone.cause(causeNotFound)))
}
