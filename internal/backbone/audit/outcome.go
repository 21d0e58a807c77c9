package audit

import (
	"context"
	"embed"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: "audit", Files: migrations} }

const maxKeptFindings = 100

// Outcome is what one check found when it last ran.
type Outcome struct {
	Check     string
	CheckedAt time.Time
	Total     int
	// Findings are the first hundred.
	Findings []Finding
}

var outcomes = db.Source[Outcome]{
	From: "audit_outcomes", Columns: "name, checked_at, total, findings",
	Fields: func(o *Outcome) []any { return []any{&o.Check, &o.CheckedAt, &o.Total, db.JSON(&o.Findings)} },
}

// Latest returns the outcome of every check that has run, those with findings first.
func Latest(ctx context.Context, q db.Querier) ([]Outcome, error) {
	return outcomes.All(ctx, q, "ORDER BY total DESC, name")
}

// Keep stores the report for Latest, and resolves the alerts of the checks that are clean.
func (r *Report) Keep(ctx context.Context, tx *db.Tx) error {
	var rows [][]any
	for _, check := range slices.Sorted(slices.Values(r.Checks)) {
		findings := r.findingsOf(check)
		rows = append(rows, []any{check, r.CheckedAt, r.counts[check], db.JSON(&findings)})
		if r.counts[check] > 0 {
			continue
		}
		if err := alert.Resolve(ctx, tx, causeOf(check)); err != nil {
			return err
		}
	}
	const set = "checked_at = excluded.checked_at, total = excluded.total, findings = excluded.findings"
	return tx.UpsertRows(ctx, "audit_outcomes ("+outcomes.Columns+")", rows, db.Upsert{Key: "name", Set: set})
}

// RaiseAlerts opens one alert for each check with findings, for an audit that nobody is watching.
func (r *Report) RaiseAlerts(ctx context.Context, tx *db.Tx) error {
	for _, check := range slices.Sorted(slices.Values(r.Checks)) {
		if r.counts[check] == 0 {
			continue
		}
		err := alert.Raise(ctx, tx, causeOf(check), alert.High,
			"Rows that break the invariant %s: %d. `pabal audit` names them.", check, r.counts[check])
		if err != nil {
			return err
		}
	}
	return nil
}

func causeOf(check string) string { return "audit " + check }

func (r *Report) findingsOf(check string) []Finding {
	findings := []Finding{}
	for _, finding := range r.Findings {
		if finding.Check == check && len(findings) < maxKeptFindings {
			findings = append(findings, finding)
		}
	}
	return findings
}
