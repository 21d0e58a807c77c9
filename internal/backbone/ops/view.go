package ops

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

// Allowlist is an allowlist of the records that hold no data about a customer, order or payment. All others count as
// personal, so a new topic, alert or check is hidden from read tokens until somebody adds it.
type Allowlist struct {
	// Topics cover events, their dead letters and the errors of jobs.
	Topics db.Patterns
	// Causes cover alerts, and Checks the findings of the audit.
	Causes, Checks db.Patterns
}

// NamedAfter lists every record whose name starts with that of an application.
func NamedAfter(application string) Allowlist {
	i := Allowlist{
		Topics: db.Patterns{application + ".*", "cron." + application + "-*"}, Checks: db.Patterns{application + ".*"},
	}
	for _, kind := range []string{"", "dead-letter:", "permanent-failure:", "dead-letter:job.", "permanent-failure:job."} {
		i.Causes = append(i.Causes, kind+application+"-*")
	}
	return i
}

// Add lists another's records too.
func (i *Allowlist) Add(other Allowlist) {
	i.Topics, i.Causes = append(i.Topics, other.Topics...), append(i.Causes, other.Causes...)
	i.Checks = append(i.Checks, other.Checks...)
}

// withheld stands for a text that the viewer may not read.
const withheld = "(shown only to an admin)"

// View is the backbone's records as one viewer may see them. An admin sees all. Anybody else sees only
// impersonal events. Of other dead letters, alerts, findings and failed jobs they see that they exist, so
// that no trouble is hidden, but none of their text.
type View struct {
	Backbone
	redacts bool
}

// ViewFor returns the view of an operator's scope.
func (b Backbone) ViewFor(scope token.Scope) View {
	return View{Backbone: b, redacts: scope != token.Admin}
}

// viewOf returns the view of a request's sender. A peer counts as an admin, and says when it asks for less.
func (b Backbone) viewOf(ctx context.Context, redact bool) View {
	return View{Backbone: b, redacts: redact || !web.UserOf(ctx).IsAdmin()}
}

func (v View) hides(listed db.Patterns, name string) bool { return v.redacts && !listed.Match(name) }

// allowed returns the names that a query is restricted to, or nil for an admin.
func (v View) allowed(listed db.Patterns) *db.Patterns {
	if !v.redacts {
		return nil
	}
	return &listed
}

// searchable is allowed for a list that shows the other rows redacted. A search must leave those rows out, or its
// matches would reveal their text.
func (v View) searchable(words string, listed db.Patterns) *db.Patterns {
	if words == "" {
		return nil
	}
	return v.allowed(listed)
}

// LatestEvents returns a page of the newest events of this database.
func (v View) LatestEvents(ctx context.Context, topic, words string, depth int,
	paging db.Paging) (db.Page[bus.TracedEvent], error) {
	return v.Bus.LatestEvents(ctx, v.allowed(v.Allowlist.Topics), topic, words, depth, paging)
}

// Alerts returns a page of this database's alerts, newest first.
func (v View) Alerts(ctx context.Context, filter alert.Filter, paging db.Paging) (db.Page[alert.Alert], error) {
	filter.Causes = v.searchable(filter.Words, v.Allowlist.Causes)
	page, err := alert.Search(ctx, v.DB, filter, paging)
	for i := range page.Content {
		if a := &page.Content[i]; v.hides(v.Allowlist.Causes, a.Cause) {
			a.Cause, a.Summary = kindOf(a.Cause), withheld
		}
	}
	return page, err
}

// kindOf returns a cause without the id that may follow it. A subscription's name is no secret, and stays.
func kindOf(cause string) string {
	if (db.Patterns{"dead-letter:*", "permanent-failure:*"}).Match(cause) {
		return cause
	}
	if end := strings.IndexAny(cause, ": 0123456789"); end >= 0 {
		return cause[:end]
	}
	return cause
}

// Jobs returns a page of this database's schedules, by name.
func (v View) Jobs(ctx context.Context, filter cron.Filter, paging db.Paging) (db.Page[cron.State], error) {
	page, err := v.Cron.List(ctx, filter, paging)
	for i := range page.Content {
		if job := &page.Content[i]; job.LastError != nil && v.hides(v.Allowlist.Topics, "cron."+job.Job) {
			job.LastError = new(withheld)
		}
	}
	return page, err
}

// Audit runs this process's checks.
func (v View) Audit(ctx context.Context) (audit.Report, error) {
	report, err := v.Backbone.Audit(ctx)
	v.redactFindings(report.Findings)
	return report, err
}

// LatestAudit returns what each check found when it last ran.
func (v View) LatestAudit(ctx context.Context) ([]audit.Outcome, error) {
	outcomes, err := audit.Latest(ctx, v.DB)
	for _, outcome := range outcomes {
		v.redactFindings(outcome.Findings)
	}
	return outcomes, err
}

func (v View) redactFindings(findings []audit.Finding) {
	for i, finding := range findings {
		if v.hides(v.Allowlist.Checks, finding.Check) {
			findings[i] = audit.Finding{Check: finding.Check, Row: "***", Problem: withheld}
		}
	}
}

func (v View) redactLetter(letter *bus.DeadLetter) {
	if v.hides(v.Allowlist.Topics, letter.Topic) {
		letter.Key, letter.LastError = "", withheld
	}
}

func (v View) redactWholeLetter(letter *bus.WholeDeadLetter) {
	if !v.hides(v.Allowlist.Topics, letter.Topic) {
		return
	}
	v.redactLetter(&letter.DeadLetter)
	letter.Payload = json.RawMessage("null")
	for i := range letter.Attempts {
		if attempt := &letter.Attempts[i]; attempt.Error != nil {
			attempt.Error = new(withheld)
		}
	}
}
