package payment

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/payment/toss"
)

// ReconcileJob compares the payments with Toss's list of transactions. It finds the changes for which no check was
// queued: a webhook was lost, a backup was restored, or another merchant's key was set.
const ReconcileJob = "payment-reconcile"

const (
	reconcileCron = "17 * * * *"
	// overlap is how far back each run reads again. It covers rows that Toss lists late, and the nine hours by which
	// the list would be off if Toss read our times as UTC, which its manual leaves open.
	overlap = 12 * time.Hour
	// workAtOnce ends an attempt well inside a job's time limit. The next goes on from there.
	workAtOnce = 30 * time.Minute
	// maxFailedLookUps lets a run get past a few payments that Toss fails on, and stops it in an outage.
	maxFailedLookUps = 10
	// A rate limit is waited out a minute at a time, for up to a day.
	rateLimitPause, rateLimitPatience = time.Minute, 24 * time.Hour
	transactionsAtOnce                = 500
)

var errMoreToRead = errors.New("there are more transactions to compare")

// AddJobs adds the service's jobs.
func (s *Service) AddJobs(scheduler *cron.Scheduler) {
	scheduler.Add(cron.Job{Name: ReconcileJob, Expression: reconcileCron, Missed: cron.RunOnce, Run: s.runReconcileJob})
}

func (s *Service) runReconcileJob(ctx context.Context, slot cron.Slot) error {
	if !s.Enabled() {
		return nil
	}
	err := s.reconcile(ctx)
	switch {
	case errors.Is(err, errMoreToRead):
		return bus.Snooze(s.db.Now(), err)
	case toss.IsRateLimited(err) && s.db.Now().Sub(slot.Time) < rateLimitPatience:
		return bus.Snooze(s.db.Now().Add(rateLimitPause), err)
	}
	return err
}

// comparison is one attempt of the job. It makes one call at a time, so that even years of transactions do not slow
// down the customers who are paying.
type comparison struct {
	*Service
	checkpoint checkpoint
	beganAt    time.Time
	// failures are the look-ups that gave no answer. After the first, the checkpoint moves no further.
	failures []error
}

func (s *Service) reconcile(ctx context.Context) (err error) {
	c := &comparison{Service: s, beganAt: s.db.Now()}
	if c.checkpoint, err = db.Returning(ctx, s.db, s.openCheckpoint); err != nil {
		return err
	}
	if err := c.revisitUnknownCharges(ctx); err != nil {
		return err
	}
	for from := c.checkpoint.readUpTo.Add(-overlap); !from.After(c.beganAt); from = toss.EndOfDay(from).Add(time.Second) {
		if err := c.compareDay(ctx, from); err != nil {
			return err
		}
	}
	if len(c.failures) > 0 {
		return errors.Join(c.failures...)
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return s.noteCompared(ctx, tx, c.beganAt) })
}

func (c *comparison) compareDay(ctx context.Context, from time.Time) error {
	to := toss.EndOfDay(from)
	if to.After(c.beganAt) {
		to = c.beganAt
	}
	err := c.toss.WalkTransactions(ctx, from, to, func(page []toss.Transaction) error {
		for some := range slices.Chunk(page, transactionsAtOnce) {
			if err := c.compare(ctx, some); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil || len(c.failures) > 0 {
		return err
	}
	return c.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return c.advanceCheckpoint(ctx, tx, to) })
}

// unmatched is a payment at Toss that must be looked up, with its transactions that are not recorded here.
type unmatched struct {
	paymentKey, orderID string
	transactions        []string
}

// compare looks up each payment that has a transaction which is not recorded.
func (c *comparison) compare(ctx context.Context, listed []toss.Transaction) error {
	var orderIDs, paymentKeys []string
	for _, t := range listed {
		orderIDs, paymentKeys = append(orderIDs, t.OrderID), append(paymentKeys, t.PaymentKey)
	}
	ours, err := OfOrders(ctx, c.db, orderIDs)
	if err != nil {
		return err
	}
	unknown, err := unknownCharges.All(ctx, c.db, "WHERE payment_key IN (?)", db.List[string](paymentKeys))
	if err != nil {
		return err
	}
	ofOrder, ofKey := map[string]transactionKeys{}, map[string]transactionKeys{}
	for _, p := range ours {
		ofOrder[p.OrderID] = p.followUp.Transactions
	}
	for _, u := range unknown {
		ofKey[u.PaymentKey] = u.transactions
	}

	var list []unmatched
	for _, t := range listed {
		recorded, isOurs := ofOrder[t.OrderID]
		beforePabal := !isOurs && !t.At.IsZero() && t.At.Before(c.checkpoint.beganAt.Truncate(time.Second))
		if beforePabal || recorded.has(t.Key) || ofKey[t.PaymentKey].has(t.Key) {
			continue
		}
		i := slices.IndexFunc(list, func(u unmatched) bool { return u.paymentKey == t.PaymentKey })
		if i < 0 {
			i, list = len(list), append(list, unmatched{paymentKey: t.PaymentKey, orderID: t.OrderID})
		}
		list[i].transactions = append(list[i].transactions, t.Key)
	}
	return c.lookUpAll(ctx, list)
}

func (c *comparison) revisitUnknownCharges(ctx context.Context) error {
	charges, err := chargesToRevisit(ctx, c.db)
	if err != nil {
		return err
	}
	list := make([]unmatched, len(charges))
	for i, u := range charges {
		list[i] = unmatched{paymentKey: u.PaymentKey, orderID: u.OrderID}
	}
	return c.lookUpAll(ctx, list)
}

func (c *comparison) lookUpAll(ctx context.Context, list []unmatched) error {
	for _, u := range list {
		if c.db.Now().Sub(c.beganAt) > workAtOnce {
			return errMoreToRead
		}
		found, err := c.toss.Find(ctx, u.paymentKey)
		switch {
		case err == nil:
			err = c.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
				return c.recordCharge(ctx, tx, found, u.transactions)
			})
		case toss.IsNotFound(err) || toss.IsUnreadable(err): // asking again is unlikely to help, so a person is told
			err = c.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return noteUnknownCharge(ctx, tx, u, nil) })
		case !toss.IsRateLimited(err):
			c.failures, err = append(c.failures, fmt.Errorf("look up the payment of order %s: %w", u.orderID, err)), nil
			if len(c.failures) == maxFailedLookUps {
				err = errors.Join(c.failures...)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// recordCharge updates a payment from what Toss holds of it, or else records an unknown charge. It stores the
// transactions in the same commit, so that restoring a backup forgets both or neither.
func (s *Service) recordCharge(ctx context.Context, tx *db.Tx, found toss.Payment, transactions []string) error {
	before, err := payments.One(ctx, tx, "WHERE order_id = ? FOR UPDATE", found.OrderID)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return err
	}
	p := before
	if err != nil || !p.applyCharge(found, tx.Now()) {
		return noteUnknownCharge(ctx, tx, unmatched{found.PaymentKey, found.OrderID, transactions}, found.Held())
	}
	if found.Accepted() {
		p.followUp.Transactions = p.followUp.Transactions.with(transactions...)
	}
	if !p.same(before) && p.NeedsFollowUp() {
		err = s.saveAndCheck(ctx, tx, before, &p)
	} else {
		err = s.save(ctx, tx, before, p)
	}
	if err != nil {
		return err
	}
	return forgetUnknownCharge(ctx, tx, found.PaymentKey)
}
