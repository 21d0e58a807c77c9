// Package alert stores what a person should know about. A storm of one cause is one alert
// with a count, open until the cause clears.
package alert

import (
	"context"
	"embed"
	"fmt"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: "alert", Files: migrations} }

// Severity says how soon someone should act.
type Severity string

// The severities, mildest first.
const (
	Warning  Severity = "WARNING"
	High     Severity = "HIGH"
	Critical Severity = "CRITICAL"
)

// Rank orders the severities, from 1 for the mildest.
func (s Severity) Rank() int { return slices.Index(severities, s) + 1 }

// OfRank is the inverse of Rank.
func OfRank(rank int) Severity { return severities[rank-1] }

var severities = []Severity{Warning, High, Critical}

const maxSummaryBytes = 1024

// Alert is one cause, from its first occurrence until it clears.
type Alert struct {
	ID         int64      `json:"alertId"`
	Cause      string     `json:"cause"`
	Severity   Severity   `json:"severity" enum:"WARNING,HIGH,CRITICAL"`
	Status     Status     `json:"status" enum:"OPEN,RESOLVED"`
	Summary    string     `json:"summary" doc:"Describes the latest occurrence."`
	Count      int64      `json:"count"`
	FirstAt    time.Time  `json:"firstAt"`
	LastAt     time.Time  `json:"lastAt"`
	ResolvedAt *time.Time `json:"resolvedAt"`
}

var alerts = db.Source[Alert]{
	From: "alerts",
	Columns: "id, cause, severity, CASE WHEN open_cause IS NULL THEN 'RESOLVED' ELSE 'OPEN' END, " +
		"summary, occurrences, first_at, last_at, resolved_at",
	Fields: func(a *Alert) []any {
		return []any{&a.ID, &a.Cause, &a.Severity, &a.Status, &a.Summary, &a.Count, &a.FirstAt, &a.LastAt, &a.ResolvedAt}
	},
}

// Raise opens an alert for cause, or counts one more occurrence on the one that is open.
func Raise(ctx context.Context, tx *db.Tx, cause string, severity Severity, format string, args ...any) error {
	summary := text.Excerpt(fmt.Sprintf(format, args...), maxSummaryBytes)
	return tx.UpsertRows(ctx, "alerts (cause, open_cause, severity, worst_rank, summary, occurrences, first_at, last_at)",
		[][]any{{cause, cause, severity, severity.Rank(), summary, 1, tx.Now(), tx.Now()}},
		db.Upsert{Key: "open_cause", Set: `occurrences = alerts.occurrences + 1,
			worst_rank = CASE WHEN excluded.worst_rank > alerts.worst_rank
				THEN excluded.worst_rank ELSE alerts.worst_rank END,
			severity = excluded.severity, summary = excluded.summary, last_at = excluded.last_at`})
}

// Resolve closes the open alerts, if any, of causes that have cleared.
func Resolve(ctx context.Context, tx *db.Tx, causes ...string) error {
	return resolveWhere(ctx, tx, "open_cause IN (?)", db.List[string](causes))
}

func resolveWhere(ctx context.Context, tx *db.Tx, where string, args ...any) error {
	args = append([]any{tx.Now()}, args...)
	return tx.Exec(ctx, "UPDATE alerts SET open_cause = NULL, resolved_at = ? WHERE "+where, args...)
}

// ResolveEarlier closes the alerts whose cause is prefix followed by an id that sorts before this
// one: those of the earlier runs of a check.
func ResolveEarlier(ctx context.Context, tx *db.Tx, prefix, id string) error {
	return resolveWhere(ctx, tx, "open_cause >= ? AND open_cause < ?", prefix, prefix+id)
}

// Dismiss closes an alert whose cause a person has dealt with. If it occurs again, a new one opens.
func Dismiss(ctx context.Context, tx *db.Tx, id int64) (Alert, error) {
	if err := resolveWhere(ctx, tx, "id = ? AND open_cause IS NOT NULL", id); err != nil {
		return Alert{}, err
	}
	dismissed, err := alerts.One(ctx, tx, "WHERE id = ?", id)
	return dismissed, db.IfMissing(err, apperr.New(apperr.NotFound, "ALERT_NOT_FOUND", "there is no alert %d", id))
}

// ResolveUnless closes the alert of cause unless the query finds a row that still causes it.
// It asks under the alert's lock, so of two transactions that each remove one of the last two
// such rows, the later sees both gone.
func ResolveUnless(ctx context.Context, tx *db.Tx, cause, query string, args ...any) error {
	open, err := db.Values[int64](ctx, tx, "SELECT id FROM alerts WHERE open_cause = ? FOR UPDATE", cause)
	if err != nil || len(open) == 0 {
		return err
	}
	remaining, err := db.Values[int64](ctx, tx, query, args...)
	if err != nil || len(remaining) > 0 {
		return err
	}
	return Resolve(ctx, tx, cause)
}

// ResolveIfQuiet closes the alert of a cause that has not occurred for the given time. It writes only if
// there is one to close, so it can be called every few seconds.
func ResolveIfQuiet(ctx context.Context, d *db.DB, cause string, quiet time.Duration) error {
	// An occurrence that lies as far in the future was recorded by a clock that has been corrected since.
	const isQuiet = "open_cause = ? AND (last_at <= ? OR last_at >= ?)"
	before, after := d.Now().Add(-quiet), d.Now().Add(quiet)
	open, err := db.Value[int](ctx, d, "SELECT COUNT(*) FROM alerts WHERE "+isQuiet, cause, before, after)
	if err != nil || open == 0 {
		return err
	}
	return d.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return resolveWhere(ctx, tx, isQuiet, cause, before, after)
	})
}

// Prune removes the alerts that were resolved before a time, unless a channel has yet to be told so.
func Prune(ctx context.Context, d *db.DB, before time.Time) error {
	err := db.Prune[int64](ctx, d, "alerts", "id", "resolved_at < ? AND "+
		"NOT EXISTS (SELECT 1 FROM alert_notices n WHERE n.alert_id = alerts.id AND n.done = FALSE)", before)
	if err != nil {
		return err
	}
	// These go second: an alert left without its notices would be sent again.
	return db.Prune[int64](ctx, d, "alert_notices", "alert_id",
		"NOT EXISTS (SELECT 1 FROM alerts a WHERE a.id = alert_notices.alert_id)")
}

// Status says whether an alert's cause has cleared.
type Status string

// The statuses. In a list, "" selects both.
const (
	Open     Status = "OPEN"
	Resolved Status = "RESOLVED"
)

// Filter selects alerts; a zero field matches all.
type Filter struct {
	Status   Status   `query:"status" enum:"OPEN,RESOLVED"`
	Severity Severity `query:"severity" enum:"WARNING,HIGH,CRITICAL"`
	Words    string   `query:"q" maxLength:"200" doc:"Each word must occur in the cause or the summary."`
	// Causes, unless it is nil, leaves all others out.
	Causes *db.Patterns
}

// Search returns a page of alerts, newest first.
func Search(ctx context.Context, q db.Querier, f Filter, paging db.Paging) (db.Page[Alert], error) {
	filter := db.Filter{}.AndIf(f.Status == Open, "open_cause IS NOT NULL").
		AndIf(f.Status == Resolved, "open_cause IS NULL").AndIf(f.Severity != "", "severity = ?", f.Severity).
		AndSearch(f.Words, "cause", "summary").AndMatches("cause", f.Causes)
	return alerts.Page(ctx, q, filter, "id DESC", paging)
}

// List is Search by status alone.
func List(ctx context.Context, q db.Querier, status Status, paging db.Paging) (db.Page[Alert], error) {
	return Search(ctx, q, Filter{Status: status}, paging)
}

// FailingChannels returns the names of the channels whose latest call failed. One whose next try is
// over a minute late is left out, as no server has its settings any longer.
func FailingChannels(ctx context.Context, d *db.DB) ([]string, error) {
	const query = "SELECT name FROM alert_channels WHERE failures > 0 AND free_at > ? ORDER BY name"
	return db.Values[string](ctx, d, query, d.Now().Add(-time.Minute))
}
