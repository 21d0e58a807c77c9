package watch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/backoff"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	firstRetry    = 5 * time.Second
	longestRetry  = 10 * time.Minute
	maxRetryAfter = 24 * time.Hour
	// alertAfter is how old a message must be for its failure to alert, so that a receiver's restart does not.
	alertAfter    = 15 * time.Minute
	maxErrorBytes = 500
	// attachAttempts is how often a mail waits for an attachment that cannot be made, before it goes without.
	attachAttempts = 3
	// maxAttachmentBytes stays, once encoded, under the 10 MB that many mail servers take.
	maxAttachmentBytes = 7 << 20
)

// turn is one event's right to send on one channel.
type turn struct {
	watch  stored
	outlet outlet
}

// inTurn returns work that locks the watch and calls step, unless the watch or the channel is gone, or a newer event
// has taken this one's place.
func (ws *Watches[F]) inTurn(eventID string, id int64, c Channel,
	step func(context.Context, *db.Tx, turn) error) db.Work {
	return func(ctx context.Context, tx *db.Tx) error {
		w, err := ws.lock(ctx, tx, id)
		if err != nil {
			return db.IfMissing(err, nil)
		}
		o, err := outlets.One(ctx, tx, "WHERE watch_id = ? AND channel = ? AND event_id = ?", id, c, eventID)
		if err != nil {
			return db.IfMissing(err, nil)
		}
		return step(ctx, tx, turn{watch: w, outlet: o})
	}
}

// deliver sends a channel's next message. A failure is snoozed and so never becomes a dead letter: the one message
// waits out the outage, and all that comes meanwhile makes one more.
func (ws *Watches[F]) deliver(ctx context.Context, lease *bus.Lease, id int64, c Channel) (db.Work, error) {
	var t turn
	var m *message
	err := lease.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		m = nil // the transaction may run again
		return ws.inTurn(lease.EventID(), id, c, func(ctx context.Context, tx *db.Tx, own turn) (err error) {
			t = own
			m, err = ws.nextMessage(ctx, tx, own)
			return err
		})(ctx, tx)
	})
	if err != nil || m == nil {
		return nil, err
	}
	var pause time.Duration
	if err = ws.attach(ctx, lease, t, m); err == nil {
		pause, err = ws.service.send(ctx, t, *m)
	}
	switch {
	case err == nil:
		return ws.inTurn(lease.EventID(), id, c, ws.sent(*m)), nil
	case ctx.Err() != nil: // a shutdown says nothing about the receiver
		return nil, err
	}
	wait := max(pause, backoff.Doubled(firstRetry, t.outlet.failures, longestRetry))
	return ws.inTurn(lease.EventID(), id, c, ws.failed(*m, err)), bus.Snooze(ws.db.Now().Add(wait), err)
}

// nextMessage returns the message that is under way, or else writes one. It returns nil if there is nothing to send.
func (ws *Watches[F]) nextMessage(ctx context.Context, tx *db.Tx, t turn) (*message, error) {
	w, o := t.watch, t.outlet
	if w.status != Active || o.toldBatch >= w.lastBatch {
		o.eventID = nil
		return nil, o.save(ctx, tx)
	}
	if o.messageID != nil {
		m, err := messages.One(ctx, tx, "WHERE id = ?", *o.messageID)
		return &m, err
	}
	r, err := readReport(ctx, tx, t)
	if err != nil {
		return nil, err
	}
	m, err := r.compose(o.channel, ws.service.options.Zone)
	if o.channel == Email && w.digestCron != nil && ws.kind.Attach != nil {
		m.attachmentName = nil
	}
	o.messageID = &m.id
	return &m, cmp.Or(err, m.insert(ctx, tx, o), o.save(ctx, tx))
}

// attach makes and stores a message's attachment, if it is still to be made.
func (ws *Watches[F]) attach(ctx context.Context, lease *bus.Lease, t turn, m *message) error {
	if m.attachmentName != nil || ws.kind.Attach == nil {
		return nil
	}
	w, err := ws.showOne(ctx, ws.db, t.watch)
	if err != nil {
		return err
	}
	making, cancel := context.WithTimeout(ctx, sendTimeout/2)
	defer cancel()
	file, err := ws.kind.Attach(making, w, m.from, m.to)
	switch {
	case err != nil && (ctx.Err() != nil || t.outlet.failures+1 < attachAttempts):
		ws.service.options.Log.Warn("a digest's attachment could not be made", "watch", w.ID, "error", err)
		return errors.New("the attachment could not be made; the log says why")
	case err != nil || len(file.Content) > maxAttachmentBytes:
		ws.service.options.Log.Warn("a digest goes without its attachment",
			"watch", w.ID, "bytes", len(file.Content), "error", err)
		m.attachmentName, m.content = new(""), m.content+"\n\n"+wordsOf(w.Language).noAttachment
	default:
		m.attachmentName = new(text.Clean(file.Name))
		m.attachmentType, m.attachment = text.Clean(file.ContentType), file.Content
	}
	return lease.Write(ctx, m.saveAttachment)
}

func (ws *Watches[F]) sent(m message) func(context.Context, *db.Tx, turn) error {
	return func(ctx context.Context, tx *db.Tx, t turn) error {
		o := t.outlet
		gap := gaps[min(o.streak, len(gaps)-1)]
		if o.failures > 0 { // what came during the outage has waited long enough
			gap = gaps[0]
			_ = alert.Resolve(ctx, tx, failingCause(o.watchID, o.channel)) // the next statement returns its error
		}
		o.toldBatch, o.toldUntil, o.streak, o.nextAt = m.lastBatch, m.to, o.streak+1, tx.Now().Add(gap)
		o.messageID, o.failures, o.lastError, o.lastSentAt = nil, 0, nil, new(tx.Now())
		err := ws.wake(ctx, tx, t.watch, &o)
		return cmp.Or(err, o.save(ctx, tx),
			tx.Exec(ctx, "UPDATE watch_messages SET sent_at = ?, payload = '', attachment = NULL WHERE id = ?",
				tx.Now(), m.id))
	}
}

func (ws *Watches[F]) failed(m message, cause error) func(context.Context, *db.Tx, turn) error {
	return func(ctx context.Context, tx *db.Tx, t turn) error {
		o := t.outlet
		o.failures, o.lastError = o.failures+1, new(text.Excerpt(cause.Error(), maxErrorBytes))
		if err := o.save(ctx, tx); err != nil || tx.Now().Sub(m.createdAt) < alertAfter {
			return err
		}
		return alert.Raise(ctx, tx, failingCause(o.watchID, o.channel), alert.Warning,
			"The %s watch %d cannot reach its %s. Its matches are kept and tried again: %s",
			t.watch.kind, o.watchID, o.channel.field(), *o.lastError)
	}
}

func failingCause(id int64, c Channel) string {
	return fmt.Sprintf("watch-failing:%d:%s", id, c.word())
}
