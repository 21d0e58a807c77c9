package doctor

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/dates"
)

// FixUnreadable is for stored data that cannot be read.
const FixUnreadable = "mend what the checks database and schema say"

// Alerts reports the open alerts. A critical one is a failure.
func Alerts(ctx context.Context, d *db.DB) Result {
	const fix = "read them in the console, at /console/alerts; " +
		"each closes when its cause clears, or when an admin resolves it there"
	open, err := db.Value[int](ctx, d, "SELECT COUNT(*) FROM alerts WHERE open_cause IS NOT NULL")
	if err != nil {
		return Fail(FixUnreadable, err)
	}
	worst, err := db.One(ctx, d, func(a *alert.Alert) []any { return []any{&a.Severity, &a.Summary} },
		`SELECT severity, summary FROM alerts WHERE open_cause IS NOT NULL
		ORDER BY severity = ? DESC, severity = ? DESC, id DESC LIMIT 1`, alert.Critical, alert.High)
	switch found := fmt.Sprintf("%d open; the worst is %s: %.300s", open, worst.Severity, worst.Summary); {
	case errors.Is(err, db.ErrNotFound):
		return Pass("none is open")
	case err != nil:
		return Fail(FixUnreadable, err)
	case worst.Severity == alert.Critical:
		return Fail(fix, errors.New(found))
	default:
		return Warn(fix, "%s", found)
	}
}

// DeadLetters reports the dead letters. One that no replay will take up is a failure.
func DeadLetters(ctx context.Context, d *db.DB) Result {
	const fix = "`pabal dead list` shows why; mend that, then `pabal dead retry` or `pabal dead discard`"
	type counts struct{ all, permanent int }
	kept, err := db.One(ctx, d, func(c *counts) []any { return []any{&c.all, &c.permanent} },
		"SELECT COUNT(*), COUNT(CASE WHEN permanent THEN 1 END) FROM bus_dead_letters")
	switch {
	case err != nil:
		return Fail(FixUnreadable, err)
	case kept.permanent > 0:
		return Fail(fix, fmt.Errorf("%d kept, of which %d will not be replayed again", kept.all, kept.permanent))
	case kept.all > 0:
		return Warn(fix, "%d kept for the next replay", kept.all)
	}
	return Pass("none")
}

// idleAfter is longer than a live worker goes without a lease or a recorded success.
const idleAfter = 2 * time.Minute

// Backlog reports subscriptions whose messages are due while nothing works on them. That is only
// a warning, because it is also the state of a server that is about to be started.
func Backlog(ctx context.Context, d *db.DB) Result {
	waits, err := bus.Waits(ctx, d, idleAfter)
	if err != nil {
		return Fail(FixUnreadable, err)
	}
	var idle []string
	for _, wait := range waits {
		if wait.Overdue > idleAfter && !wait.Worked {
			overdue := dates.FormatDuration(wait.Overdue.Round(time.Minute))
			idle = append(idle, fmt.Sprintf("%s (due for %s)", wait.Subscription, overdue))
		}
	}
	if len(idle) == 0 {
		return Pass("no message is left waiting for a worker")
	}
	if len(idle) > 5 {
		idle = append(idle[:4], fmt.Sprintf("and %d more", len(idle)-4))
	}
	return Warn("start `pabal serve` with the role and settings of each, "+
		"or if one is gone for good, `pabal db unsubscribe NAME`", "nothing works on %s", strings.Join(idle, ", "))
}

// Proxy reports the proxies that a server has met, and that these settings do not trust.
func Proxy(ctx context.Context, d *db.DB, trusted web.Proxies) Result {
	reported, err := web.ReportedProxies(ctx, d)
	if err != nil {
		return Fail(FixUnreadable, err)
	}
	var untrusted []string
	for _, proxy := range reported {
		if !trusted.Contain(proxy) {
			untrusted = append(untrusted, proxy.String())
		}
	}
	switch names := strings.Join(untrusted, ","); {
	case len(untrusted) > 0:
		return Warn("if that is your proxy, add "+names+" to http.trusted_proxies",
			"requests come through %s, so all their senders share one limit on sign-ups and failed logins", names)
	case len(trusted) == 0:
		return Off("http.trusted_proxies is not set; behind a proxy, set it, or all customers share one limit on logins")
	}
	return Pass("no server has met an internal proxy outside http.trusted_proxies")
}
