// Package audit checks the stored data against the invariants that each package declares.
package audit

import (
	"context"
	"embed"
	"fmt"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// maxFindings bounds a report's memory when a whole table is damaged.
const maxFindings = 10_000

// Found names a row that breaks an invariant, and says how.
type Found func(row, format string, args ...any)

// Check is one invariant. Work in flight must not be a finding.
type Check struct {
	Name string
	Run  func(ctx context.Context, tx *db.Tx, found Found) error
}

// Finding is one row that breaks an invariant.
type Finding struct {
	Check   string `json:"check"`
	Row     string `json:"row"`
	Problem string `json:"problem"`
}

// Report is the outcome of an audit.
type Report struct {
	Clean         bool      `json:"clean"`
	CheckedAt     time.Time `json:"checkedAt"`
	Checks        []string  `json:"checks" nullable:"false"`
	TotalFindings int       `json:"totalFindings"`
	Findings      []Finding `json:"findings" nullable:"false" doc:"The first 10,000."`

	// counts holds each check's findings, also those past the first 10,000.
	counts map[string]int
}

// Run gives each check a snapshot of its own, so it is safe beside running servers.
func Run(ctx context.Context, d *db.DB, checks []Check) (Report, error) {
	report := Report{Clean: true, CheckedAt: d.Now(), Checks: []string{}, Findings: []Finding{}}
	err := report.Extend(ctx, d, checks)
	return report, err
}

// Extend adds the checks of another database.
func (r *Report) Extend(ctx context.Context, d *db.DB, checks []Check) error {
	for _, check := range checks {
		err := r.Add(check.Name, func(found Found) error {
			return d.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error { return check.Run(ctx, tx, found) })
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Add runs one check that opens its own transactions, and adds its findings.
func (r *Report) Add(name string, check func(Found) error) error {
	err := check(func(row, format string, args ...any) {
		if r.counts == nil {
			r.counts = map[string]int{}
		}
		r.counts[name]++
		if r.Clean, r.TotalFindings = false, r.TotalFindings+1; r.TotalFindings <= maxFindings {
			r.Findings = append(r.Findings, Finding{Check: name, Row: row, Problem: fmt.Sprintf(format, args...)})
		}
	})
	if err != nil {
		r.Clean = false
		return fmt.Errorf("check %s: %w", name, err)
	}
	if !slices.Contains(r.Checks, name) {
		r.Checks = append(r.Checks, name)
	}
	return nil
}

// Query returns a check whose query selects the id of each row of table that has the problem.
func Query(name, table, problem, query string) Check {
	return Check{Name: name, Run: func(ctx context.Context, tx *db.Tx, found Found) error {
		ids, err := db.Values[string](ctx, tx, query)
		for _, id := range ids {
			found(table+" "+id, "%s", problem)
		}
		return err
	}}
}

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

// Save stores the report for Latest, and resolves the alerts of the checks that are clean.
func (r *Report) Save(ctx context.Context, tx *db.Tx) error {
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
