package alert

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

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
