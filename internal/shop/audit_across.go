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

// auditAcross compares services that have separate databases. It needs Store, Product, Order and Payment. If only some
// of them were opened, it compares nothing and returns a note that names the missing ones.
func (m *Module) auditAcross(ctx context.Context, opened []*app.App, report *audit.Report) (note string, err error) {
	var (
		missing   []string
		b         auditor
		databases []*db.DB
	)
	needed := map[string]*db.Querier{
		store.Name: &b.store, product.Name: &b.product, order.Name: &b.order, payment.Name: &b.payment,
	}
	for _, service := range slices.Sorted(maps.Keys(needed)) {
		holders := slices.DeleteFunc(slices.Clone(opened), func(a *app.App) bool { return !a.Config.HasRole(service) })
		switch {
		case len(holders) == 0:
			missing = append(missing, service)
			continue
		case len(holders) > 1:
			return "", apperr.New(apperr.Invalid, apperr.ValidationFailed,
				"%d of these databases hold the tables of %s; name each service's database once", len(holders), service)
		case !slices.Contains(databases, holders[0].DB):
			databases = append(databases, holders[0].DB)
		}
		*needed[service] = holders[0].DB
	}
	if len(missing) > 0 && len(databases) > 0 {
		return "Orders, payments and stock were not compared: that also needs the database of " +
			strings.Join(missing, ", ") + ". Name every service's database as an argument.", nil
	}
	if len(databases) < 2 { // no shop, or one database, whose own checks compare them
		return "", nil
	}

	since := databases[0].Now().Add(-m.Options.Order.OverdueAfter)
	b.inFlight = func(ctx context.Context, subject string) (bool, error) {
		return inFlightAcross(ctx, databases, subject, since)
	}
	for _, name := range slices.Sorted(maps.Keys(b.checks())) {
		if err := report.Add(name, func(found audit.Found) error { return b.checks()[name](ctx, found) }); err != nil {
			return "", err
		}
	}
	return "", nil
}

// inFlightAcross reports whether an event about subject is pending in one database, or was published in one after since
// and has not yet reached a subscriber in another.
func inFlightAcross(ctx context.Context, databases []*db.DB, subject string, since time.Time) (bool, error) {
	events, pending, err := eventsAbout(ctx, databases, subject, since)
	if pending || err != nil {
		return pending, err
	}
	for eventID, topic := range events {
		for _, d := range databases {
			awaiting, err := bus.PendingFromBroker(ctx, d, topic, eventID)
			if err != nil || slices.ContainsFunc(awaiting, decidesOutcomes) {
				return err == nil, err
			}
		}
	}
	// An event that was handled just now may have caused another, in a database that had been read already.
	later, pending, err := eventsAbout(ctx, databases, subject, since)
	return pending || len(later) > len(events), err
}

// eventsAbout maps the ids of a subject's events to their topics, or reports that one of them is still pending.
func eventsAbout(ctx context.Context, databases []*db.DB, subject string, since time.Time) (map[string]string, bool, error) {
	events := map[string]string{}
	for _, d := range databases {
		journey, err := bus.JourneyOf(ctx, d, subject, since)
		if err != nil || slices.ContainsFunc(journey.Pending, decidesOutcomes) {
			return nil, err == nil, err
		}
		maps.Copy(events, journey.Events)
	}
	return events, false, nil
}
