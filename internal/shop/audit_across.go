package shop

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

// auditAcross compares services that have separate databases. If only some of the four that it needs are among them,
// it compares nothing, and its note names the others.
func (m *Module) auditAcross(ctx context.Context, opened []*app.App, report *audit.Report) (note string, err error) {
	var (
		missing   []string
		b         books
		databases []*db.DB
	)
	needed := map[string]*db.Querier{store.Name: &b.store, product.Name: &b.product, order.Name: &b.order, payment.Name: &b.payment}
	for _, service := range slices.Sorted(maps.Keys(needed)) {
		holders := slices.DeleteFunc(slices.Clone(opened), func(a *app.App) bool { return !a.Config.HasRole(service) })
		switch {
		case len(holders) == 0:
			missing = append(missing, service)
			continue
		case len(holders) > 1:
			return "", apperr.New(apperr.Invalid, apperr.ValidationFailed, "%d of these databases hold the tables of %s; name each service's database once", len(holders), service)
		case !slices.Contains(databases, holders[0].DB):
			databases = append(databases, holders[0].DB)
		}
		*needed[service] = holders[0].DB
	}
	if len(missing) > 0 && len(databases) > 0 {
		return "Orders, payments and stock were not compared: that also needs the database of " + strings.Join(missing, ", ") +
			". Name every service's database as an argument.", nil
	}
	if len(databases) < 2 { // no shop, or one database, whose own checks compare them
		return "", nil
	}

	since := databases[0].Now().Add(-m.Options.Order.OverdueAfter)
	b.inFlight = func(ctx context.Context, subject string) (bool, error) {
		return underWay(ctx, databases, subject, since)
	}
	for _, name := range slices.Sorted(maps.Keys(b.checks())) {
		if err := report.Add(name, func(found audit.Found) error { return b.checks()[name](ctx, found) }); err != nil {
			return "", err
		}
	}
	return "", nil
}

// underWay reports whether an event about subject is owed in one database, or has left one since
// a time and not reached a service that reads it in another.
func underWay(ctx context.Context, databases []*db.DB, subject string, since time.Time) (bool, error) {
	events, owed, err := journeys(ctx, databases, subject, since)
	if owed || err != nil {
		return owed, err
	}
	for eventID, topic := range events {
		for _, d := range databases {
			awaiting, err := bus.Awaiting(ctx, d, topic, eventID)
			if err != nil || slices.ContainsFunc(awaiting, decidesOutcomes) {
				return err == nil, err
			}
		}
	}
	// One that was handled just now may have caused another, in a database that had been read already.
	later, owed, err := journeys(ctx, databases, subject, since)
	return owed || len(later) > len(events), err
}

// journeys maps the ids of a subject's events to their topics, unless a service still owes one.
func journeys(ctx context.Context, databases []*db.DB, subject string, since time.Time) (events map[string]string, owed bool, err error) {
	events = map[string]string{}
	for _, d := range databases {
		journey, err := bus.JourneyOf(ctx, d, subject, since)
		if err != nil || slices.ContainsFunc(journey.Pending, decidesOutcomes) {
			return nil, err == nil, err
		}
		maps.Copy(events, journey.Events)
	}
	return events, false, nil
}
