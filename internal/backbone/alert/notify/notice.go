package notify

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// notice is an alert, with what one channel knows of it.
type notice struct {
	alertID         int64
	cause, summary  string
	worstRank       int
	count           int64
	firstAt, lastAt time.Time
	resolved        bool

	dedupKey        string
	triedAt, toldAt time.Time // zero if never
	toldRank        int
	toldCount       int64

	// folded are earlier alerts of the cause that this one's message covers too.
	folded      []int64
	foldedCount int64
}

func (n notice) severity() alert.Severity { return alert.OfRank(n.worstRank) }

func (n notice) told() bool { return !n.toldAt.IsZero() }

// choose returns the one notice to send next. What has just been tried goes last, so a message that
// the channel refuses holds up no other cause.
func choose(c Channel, pending []notice, now time.Time) (next *notice, skipped []int64) {
	causes := map[string][]notice{}
	for _, n := range pending {
		causes[n.cause] = append(causes[n.cause], n)
	}
	var candidates []*notice
	for _, cause := range causes {
		due, skip := c.plan(cause, now)
		if skipped = append(skipped, skip...); due != nil {
			candidates = append(candidates, due)
		}
	}
	if len(candidates) == 0 {
		return nil, skipped
	}
	return slices.MinFunc(candidates, func(a, b *notice) int {
		return cmp.Or(a.triedAt.Compare(b.triedAt), cmp.Compare(b.worstRank, a.worstRank), cmp.Compare(a.alertID, b.alertID))
	}), skipped
}

// createNotices gives a channel a notice for each alert that is open, or was while this notifier ran. From
// then on its messages stay pending through outages, restarts and pruning.
func (n *Notifier) createNotices(ctx context.Context, channel string) error {
	since := n.listeningSince()
	ids, err := db.Values[int64](ctx, n.db, `SELECT a.id FROM alerts a WHERE (a.resolved_at IS NULL OR a.resolved_at >= ?)
		AND NOT EXISTS (SELECT 1 FROM alert_notices n WHERE n.alert_id = a.id AND n.channel = ?)
		ORDER BY a.id`, since, channel)
	if err != nil || len(ids) == 0 {
		return err
	}
	rows := make([][]any, len(ids))
	for i, id := range ids {
		rows[i] = []any{id, channel, "pabal-" + rand.Text()}
	}
	return n.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		// The first failure aborts the transaction, and is what it returns.
		_, _ = tx.InsertIfNew(ctx, "INSERT INTO alert_channels (name, free_at) VALUES (?, ?)", channel, since)
		return tx.UpsertRows(ctx, "alert_notices (alert_id, channel, dedup_key)", rows,
			db.Upsert{Key: "alert_id, channel", Set: "done = alert_notices.done"})
	})
}

var notices = db.Source[notice]{
	From: "alert_notices n JOIN alerts a ON a.id = n.alert_id JOIN alert_channels c ON c.name = n.channel",
	Columns: `a.id, a.cause, a.summary, a.worst_rank, a.occurrences, a.first_at, a.last_at, a.resolved_at IS NOT NULL,
		n.dedup_key, n.tried_at, n.told_at, n.told_rank, n.told_count`,
	Fields: func(n *notice) []any {
		return []any{
			&n.alertID, &n.cause, &n.summary, &n.worstRank, &n.count, &n.firstAt, &n.lastAt, &n.resolved,
			&n.dedupKey, &n.triedAt, &n.toldAt, &n.toldRank, &n.toldCount,
		}
	},
}

// wherePending finds nothing while the channel is leased, or must wait before its next call.
const wherePending = "WHERE n.channel = ? AND n.done = FALSE AND c.free_at <= ? ORDER BY a.id"

func markDone(ctx context.Context, tx *db.Tx, channel string, alertIDs db.List[int64]) error {
	if len(alertIDs) == 0 {
		return nil
	}
	return tx.Exec(ctx, "UPDATE alert_notices SET done = TRUE WHERE channel = ? AND alert_id IN (?)", channel, alertIDs)
}

// markTold stores what the message said, not what the alert has become since.
func markTold(ctx context.Context, tx *db.Tx, channel string, told notice) error {
	err := tx.Exec(ctx, "UPDATE alert_notices SET told_at = ?, told_rank = ?, told_count = ?, done = ? "+
		"WHERE channel = ? AND alert_id = ?", tx.Now(), told.worstRank, told.count, told.resolved, channel, told.alertID)
	if err != nil {
		return err
	}
	return markDone(ctx, tx, channel, told.folded)
}
