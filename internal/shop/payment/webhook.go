package payment

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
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

// Anyone can post a webhook, so the calls that it prompts are bounded: for each payment, and the
// searches also for each process. Reconciliation finds whatever a dropped search would have.
const (
	hintsAtOnce, hintInterval         = 5, time.Minute
	searchesAtOnce, searchesPerSecond = 20, 1
	searchWorkers                     = 4
)

// admitHint gives a webhook its turn: a few go at once, and then one for each interval. It refuses
// a hint only while another is waiting, whose look-up will see all that this one could tell.
func (p *pursuit) admitHint(now time.Time) (wait time.Duration, admitted bool) {
	ahead := p.HintAt.Sub(now)
	if ahead > 0 && ahead <= hintInterval {
		return 0, false
	}
	turn := now.Add(-(hintsAtOnce - 1) * hintInterval)
	if next := p.HintAt.Add(hintInterval); next.After(turn) && ahead <= 0 { // further ahead, the clock has been put back
		turn = next
	}
	p.HintAt = turn
	return max(turn.Sub(now), 0), true
}

// takeHint believes nothing of a webhook, which is unsigned, but which payment to look up.
func (s *Service) takeHint(ctx context.Context, body json.RawMessage) error {
	type subject struct {
		OrderID    string `json:"orderId"`
		PaymentKey string `json:"paymentKey"`
	}
	var hint struct {
		subject
		Data subject `json:"data"`
	}
	_ = json.Unmarshal(body, &hint) // what has another shape names no payment
	orderID, _ := event.ParseID(cmp.Or(hint.Data.OrderID, hint.OrderID))
	key := cmp.Or(hint.Data.PaymentKey, hint.PaymentKey)
	clause, argument := "WHERE order_id = ?", orderID
	if orderID == "" && toss.CheckKey(key) == nil {
		clause, argument = "WHERE presented_key = ? ORDER BY payment_key IS NULL LIMIT 1", key // its proven owner first
	}
	p, err := payments.One(ctx, s.db, clause, argument)
	if errors.Is(err, db.ErrNotFound) {
		return nil
	}
	if _, admitted := p.pursuit.admitHint(s.db.Now()); err != nil || !admitted { // a flood takes no lock
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return s.queueHint(ctx, tx, p.ID) })
}

func (s *Service) queueHint(ctx context.Context, tx *db.Tx, paymentID string) error {
	p, err := lockPayment(ctx, tx, paymentID)
	if err != nil {
		return err
	}
	wait, admitted := p.pursuit.admitHint(tx.Now())
	if !admitted {
		return nil
	}
	if err := tx.Exec(ctx, "UPDATE payments SET pursuit = ? WHERE id = ?", db.JSON(&p.pursuit), p.ID); err != nil {
		return err
	}
	if wait > 0 {
		return hintDue.Publish(ctx, s.bus, tx, p.checkMessage(), bus.Meta{Subject: p.OrderID, Delay: wait})
	}
	return s.askToss(ctx, tx, p)
}

func (s *Service) followLateHint(ctx context.Context, tx *db.Tx, e checkMessage) error {
	p, err := lockPayment(ctx, tx, e.PaymentID)
	if err != nil {
		return err
	}
	return s.askToss(ctx, tx, p)
}

// askToss queues the look-ups that can show a change of a locked payment: by its key if that may
// hold money, and by its order if Pabal knows of no charge and expects none.
func (s *Service) askToss(ctx context.Context, tx *db.Tx, p Payment) error {
	if p.Pursued() || p.Status == Completed {
		if _, err := s.joinCheck(ctx, tx, p); err != nil {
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
		return func(ctx context.Context, tx *db.Tx) error { return s.takeCharge(ctx, tx, found, nil) }, nil
	}
	if ctx.Err() == nil && !toss.IsNotFound(err) {
		s.options.Log.Warn("an order could not be looked up at Toss; reconciliation covers it", "order", e.OrderID, "error", err)
	}
	return nil, ctx.Err()
}
