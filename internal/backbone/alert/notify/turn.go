package notify

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/backoff"
)

// storeGrace is how long a lease outlasts its call's deadline, for the outcome to be stored.
const storeGrace = 2 * time.Second

// turn is one process's lease on a channel, for one call. Since turns never overlap, the pace
// holds over all processes and no resolve overtakes its trigger.
type turn struct {
	endpoint
	notice   notice
	holder   string
	failures int
}

// step makes the next call that a channel is owed, and reports whether there was one.
func (n *Notifier) step(ctx context.Context, c Channel) (called bool, err error) {
	name := c.endpoint().name
	if err := n.adopt(ctx, name); err != nil {
		return false, err
	}
	// A look without a lock spares an idle database every write.
	owed, err := notices.All(ctx, n.db, whereOwed, name, n.db.Now())
	if next, needless := choose(c, owed, n.db.Now()); next == nil && len(needless) == 0 {
		return false, err
	}

	// The deadline runs from before the lease, so a process that stalls makes no call after losing it.
	timed, cancel := context.WithTimeout(ctx, n.options.Timeout)
	defer cancel()
	t, err := db.Returning(ctx, n.db, func(ctx context.Context, tx *db.Tx) (*turn, error) { return n.takeTurn(ctx, tx, c) })
	if err != nil || t == nil {
		return false, err
	}
	pause, failure := n.call(timed, c, t)
	return true, n.endTurn(ctx, t, pause, failure)
}

// takeTurn returns nil if another process was quicker.
func (n *Notifier) takeTurn(ctx context.Context, tx *db.Tx, c Channel) (_ *turn, err error) {
	t := &turn{endpoint: c.endpoint(), holder: rand.Text()}
	if t.failures, err = db.Value[int](ctx, tx, "SELECT failures FROM alert_channels WHERE name = ? FOR UPDATE", t.name); err != nil {
		return nil, err
	}
	owed, err := notices.All(ctx, tx, whereOwed, t.name, tx.Now())
	if err != nil {
		return nil, err
	}
	next, needless := choose(c, owed, tx.Now())
	if err := markDone(ctx, tx, t.name, needless); err != nil || next == nil {
		return nil, err
	}
	t.notice = *next
	if err := tx.Exec(ctx, "UPDATE alert_notices SET tried_at = ? WHERE channel = ? AND alert_id = ?", tx.Now(), t.name, next.alertID); err != nil {
		return nil, err
	}
	return t, tx.Exec(ctx, "UPDATE alert_channels SET free_at = ?, holder = ? WHERE name = ?", tx.Now().Add(n.options.Timeout+storeGrace), t.holder, t.name)
}

// call returns with a failure the wait that the channel asked for.
func (n *Notifier) call(ctx context.Context, c Channel, t *turn) (pause time.Duration, err error) {
	body, err := c.encode(t.notice)
	if err != nil {
		return 0, err
	}
	reply, err := n.client.JSON(ctx, t.url, nil, body)
	if err != nil || reply.Status == t.success {
		return 0, err
	}
	return reply.RetryAfter(n.db.Now(), n.options.MaxPause), reply.Refusal()
}

// endTurn raises no alert for a failure, which would only be one more that cannot be sent.
func (n *Notifier) endTurn(ctx context.Context, t *turn, pause time.Duration, failure error) error {
	outcome, failures, rest := sent, 0, t.interval
	if failure != nil {
		outcome, failures = failed, t.failures+1
		rest = max(rest, pause, backoff.Doubled(n.options.RetryDelay, failures-1, n.options.MaxRetryDelay))
		n.options.Log.Error("an alert was not sent", "channel", t.name, "alert", t.notice.alertID, "error", failure, "next_try_in", rest)
	}
	n.calls.WithLabelValues(t.name, outcome).Inc()

	// An outage of the database is waited out, so that a message that was sent is not sent again for want of it.
	for {
		storing, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeGrace)
		err := n.db.Write(storing, func(ctx context.Context, tx *db.Tx) error {
			held, err := tx.Affect(ctx, "UPDATE alert_channels SET free_at = ?, holder = NULL, failures = ? WHERE name = ? AND holder = ?",
				tx.Now().Add(rest), failures, t.name, t.holder)
			if err != nil || held == 0 || failure != nil {
				return err
			}
			return markTold(ctx, tx, t.name, t.notice)
		})
		outage := errors.Is(err, db.ErrUnavailable) || err != nil && storing.Err() != nil
		if cancel(); !outage || !bus.Pause(ctx, n.options.PollInterval) {
			return err
		}
	}
}
