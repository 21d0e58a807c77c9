package watch

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

// stored is a watch's row. Unlike a Watch, it holds secrets.
type stored struct {
	id, lastBatch              int64
	kind, name, filter, secret string
	language                   lang.Code
	digestCron                 *string
	status                     Status
	gatheredAt, createdAt      time.Time
}

var storedWatches = db.Source[stored]{
	From:    "watches",
	Columns: "id, kind, name, filter_json, language, digest_cron, status, secret, last_batch, gathered_at, created_at",
	Fields: func(w *stored) []any {
		return []any{&w.id, &w.kind, &w.name, &w.filter, &w.language, &w.digestCron, &w.status, &w.secret,
			&w.lastBatch, &w.gatheredAt, &w.createdAt}
	},
}

func (ws *Watches[F]) find(ctx context.Context, q db.Querier, id int64) (stored, error) {
	w, err := storedWatches.One(ctx, q, "WHERE id = ? AND kind = ?", id, ws.kind.Name)
	return w, db.IfMissing(err, notFound(id))
}

// lock returns db.ErrNotFound for a watch that has been deleted.
func (ws *Watches[F]) lock(ctx context.Context, tx *db.Tx, id int64) (stored, error) {
	return storedWatches.One(ctx, tx, "WHERE id = ? AND kind = ? FOR UPDATE", id, ws.kind.Name)
}

// outlet is one channel of one watch. The migration explains its columns.
type outlet struct {
	watchID, toldBatch            int64
	channel                       Channel
	address                       string
	streak, failures              int
	toldUntil, nextAt             time.Time
	eventID, messageID, lastError *string
	lastSentAt                    *time.Time
}

var outlets = db.Source[outlet]{
	From: "watch_channels",
	Columns: "watch_id, channel, address, told_batch, told_until, streak, next_at, event_id, message_id, failures, " +
		"last_error, last_sent_at",
	Fields: func(o *outlet) []any {
		return []any{&o.watchID, &o.channel, &o.address, &o.toldBatch, &o.toldUntil, &o.streak, &o.nextAt,
			&o.eventID, &o.messageID, &o.failures, &o.lastError, &o.lastSentAt}
	},
}

func outletsOf(ctx context.Context, q db.Querier, watchIDs ...int64) ([]outlet, error) {
	return outlets.All(ctx, q, "WHERE watch_id IN (?) ORDER BY watch_id, channel", db.List[int64](watchIDs))
}

func (o outlet) save(ctx context.Context, tx *db.Tx) error {
	return tx.Exec(ctx, `UPDATE watch_channels SET address = ?, told_batch = ?, told_until = ?, streak = ?, next_at = ?,
		event_id = ?, message_id = ?, failures = ?, last_error = ?, last_sent_at = ? WHERE watch_id = ? AND channel = ?`,
		o.address, o.toldBatch, o.toldUntil, o.streak, o.nextAt,
		o.eventID, o.messageID, o.failures, o.lastError, o.lastSentAt, o.watchID, o.channel)
}

// Active returns the watches that are switched on, in the order of their ids. It is one query, for callers that match
// in a transaction, so it leaves out the addresses, Pending, LastError and LastSentAt.
func (ws *Watches[F]) Active(ctx context.Context, q db.Querier) ([]Watch[F], error) {
	rows, err := storedWatches.All(ctx, q, "WHERE kind = ? AND status = ? ORDER BY id", ws.kind.Name, Active)
	if err != nil {
		return nil, err
	}
	return decode[F](rows)
}

func decode[F any](rows []stored) ([]Watch[F], error) {
	all := make([]Watch[F], len(rows))
	for i, w := range rows {
		all[i] = Watch[F]{
			ID: w.id, Name: w.name, Language: w.language, DigestCron: w.digestCron, Status: w.status, CreatedAt: w.createdAt,
		}
		if err := json.Unmarshal([]byte(w.filter), &all[i].Filter); err != nil {
			return nil, fmt.Errorf("the filter of watch %d: %w", w.id, err)
		}
	}
	return all, nil
}

// show returns watches with all that may be shown of them.
func (ws *Watches[F]) show(ctx context.Context, q db.Querier, rows ...stored) ([]Watch[F], error) {
	all, err := decode[F](rows)
	for i := 0; i < len(all) && err == nil; i++ {
		err = all[i].describe(ctx, q)
	}
	return all, err
}

func (ws *Watches[F]) showOne(ctx context.Context, q db.Querier, w stored) (Watch[F], error) {
	all, err := ws.show(ctx, q, w)
	if err != nil {
		return Watch[F]{}, err
	}
	return all[0], nil
}

// describe fills in the fields that follow from the watch's channels and matches.
func (w *Watch[F]) describe(ctx context.Context, q db.Querier) error {
	all, err := outletsOf(ctx, q, w.ID)
	if err != nil || len(all) == 0 { // deleted a moment ago
		return err
	}
	addresses := map[Channel]**string{Slack: &w.SlackURL, Email: &w.Email, Webhook: &w.WebhookURL}
	var failures []string
	for _, o := range all {
		*addresses[o.channel] = new(o.channel.shown(o.address))
		if o.lastError != nil {
			failures = append(failures, o.channel.word()+": "+*o.lastError)
		}
		if o.lastSentAt != nil && (w.LastSentAt == nil || o.lastSentAt.After(*w.LastSentAt)) {
			w.LastSentAt = o.lastSentAt
		}
	}
	w.LastError = db.NullIfZero(strings.Join(failures, "; "))
	w.Pending, err = db.Value[int64](ctx, q,
		"SELECT COUNT(DISTINCT match_key) FROM watch_matches WHERE watch_id = ? AND (batch = 0 OR batch > ?)",
		w.ID, furthestBehind(all).toldBatch)
	return err
}

func furthestBehind(all []outlet) outlet {
	return slices.MinFunc(all, func(a, b outlet) int { return int(a.toldBatch - b.toldBatch) })
}

// Get returns one watch.
func (ws *Watches[F]) Get(ctx context.Context, id int64) (Watch[F], error) {
	w, err := ws.find(ctx, ws.db, id)
	if err != nil {
		return Watch[F]{}, err
	}
	return ws.showOne(ctx, ws.db, w)
}

// List returns a page of watches, newest first.
func (ws *Watches[F]) List(ctx context.Context, paging db.Paging) (db.Page[Watch[F]], error) {
	page, err := storedWatches.Page(ctx, ws.db, db.Filter{}.And("kind = ?", ws.kind.Name), "id DESC", paging)
	if err != nil {
		return db.Page[Watch[F]]{}, err
	}
	shown, err := ws.show(ctx, ws.db, page.Content...)
	return db.WithContent(page, shown), err
}

var sentMessages = db.Source[Sent]{
	From: "watch_messages", Columns: "id, sent_at, channel, match_count, content",
	Fields: func(m *Sent) []any { return []any{&m.ID, &m.SentAt, &m.Channel, &m.Count, &m.Text} },
}

// Sent returns a page of the messages that a watch has sent, newest first.
func (ws *Watches[F]) Sent(ctx context.Context, id int64, paging db.Paging) (db.Page[Sent], error) {
	if _, err := ws.find(ctx, ws.db, id); err != nil {
		return db.Page[Sent]{}, err
	}
	filter := db.Filter{}.And("watch_id = ? AND sent_at IS NOT NULL", id)
	return sentMessages.Page(ctx, ws.db, filter, "sent_at DESC, id DESC", paging)
}
