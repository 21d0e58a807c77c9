package watch

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// message is what one channel is sent. The migration explains its columns.
type message struct {
	id, content, payload, attachmentType string
	lastBatch, count                     int64
	from, to, createdAt                  time.Time
	attachmentName                       *string
	attachment                           []byte
}

var messages = db.Source[message]{
	From: "watch_messages",
	Columns: "id, last_batch, match_count, period_start, period_end, content, payload, attachment_name, " +
		"attachment_type, attachment, created_at",
	Fields: func(m *message) []any {
		return []any{&m.id, &m.lastBatch, &m.count, &m.from, &m.to, &m.content, &m.payload, &m.attachmentName,
			&m.attachmentType, &m.attachment, &m.createdAt}
	},
}

func (m *message) insert(ctx context.Context, tx *db.Tx, o outlet) error {
	return tx.Exec(ctx, `INSERT INTO watch_messages (id, watch_id, channel, last_batch, match_count, period_start,
		period_end, content, payload, attachment_name, attachment_type, created_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '', ?)`,
		m.id, o.watchID, o.channel, m.lastBatch, m.count, m.from, m.to, m.content, m.payload, m.attachmentName, m.createdAt)
}

func (m *message) saveAttachment(ctx context.Context, tx *db.Tx) error {
	return tx.Exec(ctx, `UPDATE watch_messages SET content = ?, attachment_name = ?, attachment_type = ?, attachment = ?
		WHERE id = ? AND attachment_name IS NULL`, m.content, m.attachmentName, m.attachmentType, m.attachment, m.id)
}

const (
	// listedForPeople and listedForWebhooks are how many matches a message lists. Its count is of all.
	listedForPeople   = 10
	listedForWebhooks = 100
)

// report is what a message says, before it has a channel's form.
type report struct {
	id            string
	watch         stored
	count         int64
	largest       []Match
	from, to, now time.Time
	isTest        bool
}

// readReport reads all that a channel has yet to be told.
func readReport(ctx context.Context, tx *db.Tx, t turn) (r report, err error) {
	r = report{id: bus.NewEventID(), watch: t.watch, from: t.outlet.toldUntil, to: t.watch.gatheredAt, now: tx.Now()}
	untold := db.Filter{}.And("watch_id = ? AND batch > ?", t.watch.id, t.outlet.toldBatch)
	r.count, err = db.Value[int64](ctx, tx, "SELECT COUNT(*) FROM watch_matches"+untold.Where(), untold.Args()...)
	if err != nil {
		return r, err
	}
	r.largest, err = db.All(ctx, tx,
		func(m *Match) []any { return []any{&m.Key, &m.Rank, &m.Title, &m.Detail, &m.URL, db.JSON(&m.Data)} },
		"SELECT match_key, match_rank, title, detail, url, data_json FROM watch_matches"+untold.Where()+
			" ORDER BY match_rank DESC, id LIMIT ?", untold.Args(listedForWebhooks)...)
	return r, err
}
