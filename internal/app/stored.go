package app

import (
	"context"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/config"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// holdings are what a database holds before it is migrated.
type holdings struct {
	empty bool
	// roles are those whose tables it has.
	roles []string
	// split means that it has only some of the shop's services, and reaches the others over Kafka.
	split bool
}

func readHoldings(ctx context.Context, d *db.DB) (held holdings, err error) {
	// Subscriptions are registered after the last migration and read here before the tables, so a
	// database that another process is just creating is not taken for a split one. One that has no
	// bus yet has none.
	subscriptions, _ := bus.Registered(ctx, d)
	names, err := d.StoredSchemas(ctx)
	held.empty = len(names) == 0
	held.roles = slices.DeleteFunc(names, func(name string) bool {
		return !slices.ContainsFunc(roleSchemas(), func(s db.Schema) bool { return s.Name == name })
	})
	elsewhere := slices.DeleteFunc(config.ShopRoles(), func(role string) bool { return slices.Contains(held.roles, role) })
	held.split = slices.Contains(subscriptions, kafka.Subscription) && len(elsewhere) > 0 && len(elsewhere) < len(config.ShopRoles())
	return held, err
}

func (h holdings) refuse(reason string) error {
	return apperr.New(apperr.Invalid, "SET_UP_REFUSED", "this is the database of %s alone: %s", strings.Join(h.roles, ","), reason)
}
