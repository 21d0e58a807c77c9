package payment

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/payment/toss"
)

const (
	// hintDue is a webhook that came too soon after others, and has waited for its turn.
	hintDue bus.Topic[checkMessage] = "payment.check.hinted"
	// searchRequested looks an order up by its id, for a charge under a key that the payment does not hold.
	searchRequested bus.Topic[checkMessage] = "payment.check.search"
)

// A webhook is unsigned and anyone can post one, so it is only a hint to look a payment up. The calls that it prompts
// are limited per payment, and searches also per process. Reconciliation finds what a dropped search would have.
const (
	hintsAtOnce, hintInterval         = 5, time.Minute
	searchesAtOnce, searchesPerSecond = 20, 1
	searchWorkers                     = 4
)

// admitHint rate-limits a payment's webhooks: a burst of hintsAtOnce, then one per hintInterval. It drops a hint only
// while another is waiting, whose look-up will see the same change.
func (p *followUp) admitHint(now time.Time) (wait time.Duration, admitted bool) {
	ahead := p.HintAt.Sub(now)
	if ahead > 0 && ahead <= hintInterval {
		return 0, false
	}
	turn := now.Add(-(hintsAtOnce - 1) * hintInterval)
	// If HintAt is still ahead here, the clock has been put back, so HintAt is ignored.
	if next := p.HintAt.Add(hintInterval); next.After(turn) && ahead <= 0 {
		turn = next
	}
	p.HintAt = turn
	return max(turn.Sub(now), 0), true
}

// receiveWebhook takes nothing from a webhook except which payment to look up.
func (s *Service) receiveWebhook(ctx context.Context, body json.RawMessage) error {
	type subject struct {
		OrderID    string `json:"orderId"`
		PaymentKey string `json:"paymentKey"`
	}
	var hint struct {
		subject
		Data subject `json:"data"`
	}
	_ = json.Unmarshal(body, &hint) // any other shape names no payment
	orderID, _ := event.ParseID(cmp.Or(hint.Data.OrderID, hint.OrderID))
	key := cmp.Or(hint.Data.PaymentKey, hint.PaymentKey)
	clause, argument := "WHERE order_id = ?", orderID
	if orderID == "" && toss.CheckKey(key) == nil {
		clause, argument = "WHERE presented_key = ? ORDER BY payment_key IS NULL LIMIT 1", key // a verified key first
	}
	p, err := payments.One(ctx, s.db, clause, argument)
	if err != nil {
		return db.IfMissing(err, nil)
	}
	if _, admitted := p.followUp.admitHint(s.db.Now()); !admitted { // checked early, so that a flood takes no lock
		return nil
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return s.queueHint(ctx, tx, p.ID) })
}

func (s *Service) queueHint(ctx context.Context, tx *db.Tx, paymentID string) error {
	p, err := lockPayment(ctx, tx, paymentID)
	if err != nil {
		return err
	}
	wait, admitted := p.followUp.admitHint(tx.Now())
	if !admitted {
		return nil
	}
	if err := tx.Exec(ctx, "UPDATE payments SET pursuit = ? WHERE id = ?", db.JSON(&p.followUp), p.ID); err != nil {
		return err
	}
	if wait > 0 {
		return hintDue.Publish(ctx, s.bus, tx, p.checkMessage(), bus.Meta{Subject: p.OrderID, Delay: wait})
	}
	return s.queueLookUps(ctx, tx, p)
}

// askToss locks a payment and queues its look-ups.
func (s *Service) askToss(ctx context.Context, tx *db.Tx, e checkMessage) error {
	p, err := lockPayment(ctx, tx, e.PaymentID)
	if err != nil {
		return err
	}
	return s.queueLookUps(ctx, tx, p)
}

// queueLookUps looks a locked payment up by its key if that may hold money, and by its order if no charge is known or
// expected.
func (s *Service) queueLookUps(ctx context.Context, tx *db.Tx, p Payment) error {
	if p.NeedsFollowUp() || p.Status == Completed {
		if err := s.ensureCheck(ctx, tx, &p); err != nil {
			return err
		}
	}
	if p.Status == Requested || p.ApprovedAt != nil || !s.Enabled() {
		return nil
	}
	return event.Publish(ctx, s.bus, tx, searchRequested, p.checkMessage())
}

// search is tried once, or anybody could fill the queue with retries while Toss is down.
func (s *Service) search(ctx context.Context, _ *bus.Lease, e checkMessage) (db.Work, error) {
	if !s.searches.AllowN(s.db.Now(), 1) {
		return nil, nil
	}
	found, err := s.toss.FindByOrder(ctx, e.OrderID)
	if err == nil {
		return func(ctx context.Context, tx *db.Tx) error { return s.recordCharge(ctx, tx, found, nil) }, nil
	}
	if ctx.Err() == nil && !toss.IsNotFound(err) {
		s.options.Log.Warn("an order could not be looked up at Toss; reconciliation covers it",
			"order", e.OrderID, "error", err)
	}
	return nil, ctx.Err()
}
