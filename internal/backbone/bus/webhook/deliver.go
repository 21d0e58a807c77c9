package webhook

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook/post"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// earlyAttempts bounds how often other events' successes bring one event's retry forward. Without
// it, one that the receiver always refuses would be sent again after each of them.
const earlyAttempts = 5

// alertAfter is how old an event must be for its failure to alert, so that a receiver's restart does not.
const alertAfter = 15 * time.Minute

type body struct {
	Type      string          `json:"type"`
	Timestamp time.Time       `json:"timestamp"`
	Data      json.RawMessage `json:"data"`
}

type receiver struct {
	name        *string
	url, secret string
}

func (r receiver) label() string { return labelOf(r.name, post.ShownURL(r.url)) }

func (s *Service) isReady(ctx context.Context, id int64) (bool, error) {
	return db.Value[bool](ctx, s.db, `SELECT COUNT(*) > 0 FROM webhooks
		WHERE id = ? AND status = ? AND (paused_until IS NULL OR paused_until <= ?)`, id, Active, s.db.Now())
}

func (s *Service) deliver(ctx context.Context, id int64, e bus.Published) (db.Work, error) {
	to, err := db.One(ctx, s.db, func(r *receiver) []any { return []any{&r.name, &r.url, &r.secret} },
		"SELECT name, url, secret FROM webhooks WHERE id = ?", id)
	if errors.Is(err, db.ErrNotFound) { // deleted a moment ago
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	reply, err := s.send(ctx, to, e)
	switch {
	case err != nil && ctx.Err() != nil: // a shutdown says nothing about the receiver
		return nil, err
	case err != nil:
		return failed(id, to, e, err, 0), err
	case reply.Status/100 == 2:
		return s.succeeded(id), nil
	}
	refusal := reply.Refusal()
	if reply.Status == http.StatusGone {
		return gone(id, to, refusal), bus.Snooze(e.At, refusal)
	}
	return failed(id, to, e, refusal, reply.RetryAfter(s.db.Now(), s.options.MaxPause)), refusal
}

// send signs each attempt anew, since receivers refuse an old timestamp. The id and the body stay the same.
func (s *Service) send(ctx context.Context, to receiver, e bus.Published) (post.Reply, error) {
	payload, err := json.Marshal(body{Type: e.Topic, Timestamp: e.At, Data: e.Payload})
	if err != nil {
		return post.Reply{}, err
	}
	header, err := post.Sign(to.secret, e.EventID, s.db.Now(), payload)
	if err != nil {
		return post.Reply{}, err
	}
	return s.client.JSON(ctx, to.url, header, payload)
}

// succeeded records a success. One that follows a failure means that the receiver is back, so the events that wait for
// a retry are made due now.
func (s *Service) succeeded(id int64) db.Work {
	return func(ctx context.Context, tx *db.Tx) error {
		recovered, err := tx.Affect(ctx, `UPDATE webhooks SET last_error = NULL, last_success_at = ?
			WHERE id = ? AND last_error IS NOT NULL`, tx.Now(), id)
		if err != nil {
			return err
		}
		if recovered > 0 {
			return cmp.Or(alert.Resolve(ctx, tx, failingCause(id)), s.subscriptions.RetryNow(ctx, tx, id, earlyAttempts))
		}
		// At most once a second, or a busy hook's commits would all queue for its row.
		return tx.Exec(ctx, `UPDATE webhooks SET last_success_at = ?
			WHERE id = ? AND (last_success_at IS NULL OR last_success_at < ?)`, tx.Now(), id, tx.Now().Add(-time.Second))
	}
}

// failed records a failure. A Retry-After pauses the whole hook, because it is about the receiver and not one event.
func failed(id int64, to receiver, e bus.Published, cause error, pause time.Duration) db.Work {
	return func(ctx context.Context, tx *db.Tx) error {
		err := tx.Exec(ctx, "UPDATE webhooks SET last_error = ? WHERE id = ?", cause.Error(), id)
		if err == nil && tx.Now().Sub(e.At) >= alertAfter {
			err = alert.Raise(ctx, tx, failingCause(id), alert.Warning,
				"Webhook %d (%s) is not taking its events, which are kept and tried again: %v", id, to.label(), cause)
		}
		if err != nil || pause == 0 {
			return err
		}
		until := tx.Now().Add(pause)
		return tx.Exec(ctx, `UPDATE webhooks SET paused_until = ?
			WHERE id = ? AND (paused_until IS NULL OR paused_until < ?)`, until, id, until)
	}
}

func failingCause(id int64) string { return "webhook-failing:" + strconv.FormatInt(id, 10) }

func goneCause(id int64) string { return "webhook-gone:" + strconv.FormatInt(id, 10) }

func gone(id int64, to receiver, cause error) db.Work {
	return func(ctx context.Context, tx *db.Tx) error {
		switched, err := tx.Affect(ctx, "UPDATE webhooks SET status = ?, last_error = ? WHERE id = ? AND status = ?",
			Disabled, cause.Error(), id, Active)
		if err != nil || switched == 0 {
			return err
		}
		return alert.Raise(ctx, tx, goneCause(id), alert.High,
			"Webhook %d (%s) answered 410 Gone and is switched off. Its events pile up until you enable or delete it.",
			id, to.label())
	}
}
