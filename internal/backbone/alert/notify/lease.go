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

// lease is one process's right to make one call to a channel. Leases never overlap, so the rate limit
// holds across processes and no resolve overtakes its trigger.
type lease struct {
	endpoint
	notice   notice
	holder   string
	failures int
}

// step sends a channel's next due message, and reports whether there was one.
func (n *Notifier) step(ctx context.Context, c Channel) (called bool, err error) {
	name := c.endpoint().name
	if err := n.createNotices(ctx, name); err != nil {
		return false, err
	}
	// Look without a lock first, so that an idle notifier writes nothing.
	pending, err := notices.All(ctx, n.db, wherePending, name, n.db.Now())
	if next, skipped := choose(c, pending, n.db.Now()); next == nil && len(skipped) == 0 {
		return false, err
	}

	// The deadline runs from before the lease, so a process that stalls makes no call after losing it.
	timed, cancel := context.WithTimeout(ctx, n.options.Timeout)
	defer cancel()
	take := func(ctx context.Context, tx *db.Tx) (*lease, error) { return n.takeLease(ctx, tx, c) }
	l, err := db.Returning(ctx, n.db, take)
	if err != nil || l == nil {
		return false, err
	}
	pause, failure := n.call(timed, c, l)
	return true, n.endLease(ctx, l, pause, failure)
}

// takeLease returns nil if another process was quicker.
func (n *Notifier) takeLease(ctx context.Context, tx *db.Tx, c Channel) (_ *lease, err error) {
	l := &lease{endpoint: c.endpoint(), holder: rand.Text()}
	l.failures, err = db.Value[int](ctx, tx, "SELECT failures FROM alert_channels WHERE name = ? FOR UPDATE", l.name)
	if err != nil {
		return nil, err
	}
	pending, err := notices.All(ctx, tx, wherePending, l.name, tx.Now())
	if err != nil {
		return nil, err
	}
	next, skipped := choose(c, pending, tx.Now())
	if err := markDone(ctx, tx, l.name, skipped); err != nil || next == nil {
		return nil, err
	}
	l.notice = *next
	const markTried = "UPDATE alert_notices SET tried_at = ? WHERE channel = ? AND alert_id = ?"
	if err := tx.Exec(ctx, markTried, tx.Now(), l.name, next.alertID); err != nil {
		return nil, err
	}
	until := tx.Now().Add(n.options.Timeout + storeGrace)
	return l, tx.Exec(ctx, "UPDATE alert_channels SET free_at = ?, holder = ? WHERE name = ?", until, l.holder, l.name)
}

// call sends the message. After a failure, pause is the channel's Retry-After.
func (n *Notifier) call(ctx context.Context, c Channel, l *lease) (pause time.Duration, err error) {
	body, err := c.encode(l.notice)
	if err != nil {
		return 0, err
	}
	reply, err := n.client.JSON(ctx, l.url, nil, body)
	if err != nil || reply.Status == l.success {
		return 0, err
	}
	return reply.RetryAfter(n.db.Now(), n.options.MaxPause), reply.Refusal()
}

// endLease stores the call's outcome. A failure raises no alert, as that could not be sent either.
func (n *Notifier) endLease(ctx context.Context, l *lease, pause time.Duration, failure error) error {
	outcome, failures, wait := sent, 0, l.interval
	if failure != nil {
		outcome, failures = failed, l.failures+1
		wait = max(wait, pause, backoff.Doubled(n.options.RetryDelay, failures-1, n.options.MaxRetryDelay))
		n.options.Log.Error("an alert was not sent",
			"channel", l.name, "alert", l.notice.alertID, "error", failure, "next_try_in", wait)
	}
	n.calls.WithLabelValues(l.name, outcome).Inc()

	// Retry through a database outage: a message that is not recorded as sent would be sent again.
	const release = "UPDATE alert_channels SET free_at = ?, holder = NULL, failures = ? WHERE name = ? AND holder = ?"
	for {
		storing, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeGrace)
		err := n.db.Write(storing, func(ctx context.Context, tx *db.Tx) error {
			held, err := tx.Affect(ctx, release, tx.Now().Add(wait), failures, l.name, l.holder)
			if err != nil || held == 0 || failure != nil {
				return err
			}
			return markTold(ctx, tx, l.name, l.notice)
		})
		outage := errors.Is(err, db.ErrUnavailable) || err != nil && storing.Err() != nil
		if cancel(); !outage || !bus.Pause(ctx, n.options.PollInterval) {
			return err
		}
	}
}
